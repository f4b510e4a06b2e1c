package text

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
)

func testLanguage(t testing.TB) *Language {
	catalogue, err := ParseCatalogue(`
		plain = Your turn.
		wins = {name} wins!
		moves[one] = {n} move
		moves[other] = {n} moves
		corner = élan's corner
		good = {^cell} is good, as {cell} = {cell}.
		played = Played on {date}
		text.join = {first} {second}
		text.list = {first}, {second}
		text.name = {text}`)
	if err != nil {
		t.Fatal(err)
	}
	return &Language{"", catalogue, englishPlural, englishNumber, func(d Date) string { return "day " + strconv.Itoa(int(d)) }}
}

func TestSay(t *testing.T) {
	language, long := testLanguage(t), strings.Repeat("é", 300)
	for _, c := range []struct {
		msg  Msg
		want string
	}{
		{Msg{}, ""},
		{M("plain"), "Your turn."},
		{M("wins", "name", "ann", "unused", 1), "ann wins!"},
		{M("wins", "name", Name("{name}")), "{name} wins!"},
		{M("wins", "name", Verbatim("{H8}")), "{H8} wins!"},
		{M("wins", "name", long), long + " wins!"},
		{M("moves", "n", 0), "0 moves"},
		{M("moves", "n", 1), "1 move"},
		{M("moves", "n", 1234567), "1,234,567 moves"},
		{M("moves", "n", -123), "-123 moves"},
		{M("good", "cell", M("corner")), "Élan's corner is good, as élan's corner = élan's corner."},
		{M("good", "cell", Msg{}), " is good, as  = ."},
		{M("played", "date", Date(7)), "Played on day 7"},
		{Join(Msg{}, M("plain"), Msg{}, M("wins", "name", "X")), "Your turn. X wins!"},
		{List(Verbatim("A1"), Verbatim(""), Verbatim("B2"), Name("c")), "A1, B2, c"},

		{M("nothing"), "⟦nothing⟧"},
		{M("moves"), "⟦moves⟧"},
		{M("wins"), "⟦name⟧ wins!"},
		{M("wins", "name"), "⟦name⟧ wins!"},
		{M("wins", "name", 1.5), "⟦name⟧ wins!"},
	} {
		if got := language.Say(c.msg); got != c.want {
			t.Errorf("%v says %q, want %q", c.msg.ID, got, c.want)
		}
	}
}

func TestNothingAddsNothing(t *testing.T) {
	for i, m := range []Msg{Join(), List(Msg{}, Msg{}), Verbatim(""), Name("")} {
		if !m.IsZero() {
			t.Errorf("message %d is %#v", i, m)
		}
	}
	if one := M("wins", "name", "X"); !reflect.DeepEqual(Join(Msg{}, one, Msg{}), one) {
		t.Error("joining one sentence changed it")
	}
}

func TestUseChangesWhatAMessageSays(t *testing.T) {
	list := List(Verbatim("A1"), Verbatim("B2"))
	Use(&Language{Catalogue: Catalogue{"text.list": "{first}、{second}"}})
	other := list.String()
	Use(English)
	if other != "A1、B2" || list.String() != "A1, B2" {
		t.Errorf("got %q, then %q", other, list)
	}
}

func TestCatalogueAsSavedOnWindows(t *testing.T) {
	got, err := ParseCatalogue("\uFEFF# note\r\n\r\na=One.\r\nb\t=  Two. ")
	if want := (Catalogue{"a": "One.", "b": "Two."}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadLinesAreNamed(t *testing.T) {
	got, err := ParseCatalogue("a = One.\nwrapped text\na = Again.\nb = {open\nc =\nd = Four.")
	want := "line 2: it is not \"id = text\"\nline 3: a is there twice\nline 4: its { and } do not pair up\nline 5: it is not \"id = text\""
	if err == nil || err.Error() != want || !reflect.DeepEqual(got, Catalogue{"a": "One.", "d": "Four."}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSayAllocatesOnlyItsResult(t *testing.T) {
	language, m := testLanguage(t), List(Verbatim("H8"), M("moves", "n", 2), M("plain"))
	if n := testing.AllocsPerRun(10, func() { language.Say(m) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}

func TestAMissingFormOrEntryFallsBack(t *testing.T) {
	spanish := &Language{Catalogue: Catalogue{"moves[other]": "{n} jugadas"}, Plural: func(int) string { return "many" }, Number: strconv.Itoa}
	if got := spanish.Say(List(M("moves", "n", 1000000), M("site.try-again"))); got != "1000000 jugadas, Try again" {
		t.Errorf("got %q", got)
	}
}

func TestNamesAreIsolatedWhereDirectionsMeet(t *testing.T) {
	english, arabic := testLanguage(t), testLanguage(t)
	arabic.Catalogue["language.direction"] = "rtl"
	for _, c := range []struct {
		language *Language
		name     Msg
		want     string
	}{
		{english, Name("Ann"), "Ann wins!"},
		{english, Name("ليلى"), "\u2068ليلى\u2069 wins!"},
		{arabic, Name("Ann!"), "\u2068Ann!\u2069 wins!"},
		{arabic, Verbatim("H8"), "\u2068H8\u2069 wins!"},
	} {
		if got := c.language.Say(M("wins", "name", c.name)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

package store

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func checkVersion1(t *testing.T, save Save) {
	t.Helper()
	names := Players{Names: [2]string{"Zoë", "<b>"}}
	settings := defaultSettings()
	settings.Names, settings.Starter, settings.Opener, settings.Mark = names.Names, engine.O, Person, engine.O
	settings.Level, settings.Match, settings.Theme, settings.Sound, settings.Values = coach.Hard, false, Dark, true, true
	if save.Settings != settings || !save.IsSolved("classic:4.1") {
		t.Errorf("got %+v and %v", save.Settings, save.Notes(Solved))
	}
	for _, want := range []Game{
		{ID: "c3", Moves: moves(t, "ultimate-o:40.30.10").Undo(), Players: Players{Computer: engine.X, Level: coach.Hard}, Before: "b2", Time: 1798000000300},
		{ID: "b2", Moves: moves(t, xWins), Players: names, Scoring: Carried, After: "c3", Time: 1798000000200},
		{ID: "a1", Moves: moves(t, "4x4k4"), Players: names, Time: 1798000000100},
	} {
		want.Identity, want.Started = want.ID, want.Time
		if got, _ := save.Find(want.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	scores := []Score{
		{ScoreKey{engine.Classic, Players{Names: [2]string{"<b>", "Zoë"}}}, Tally{1, 2, 3}},
		{ScoreKey{engine.Ultimate, Players{Computer: engine.O, Level: coach.Hard}}, Tally{0, 1, 4}},
	}
	if got := save.Scores(); !reflect.DeepEqual(got, scores) {
		t.Errorf("got %+v", got)
	}
}

func TestVersion1OpensWholeAndStaysForARollback(t *testing.T) {
	text := sample(t, "version-1.json")
	device := holding(map[string]string{format1Key: text})
	early := device.Tab()
	early.Lag() // it starts in the same instant
	for _, b := range []tab{open(t, device), {Open(early, now), early, t}, open(t, device)} {
		if checkVersion1(t, b.hear().Save()); b.Trouble() != nil || len(b.Save().SetAside()) > 0 {
			t.Error("it is taken for damaged")
		}
	}
	if device.Items[format1Key] != text {
		t.Errorf("the old save is now %q", device.Items[format1Key])
	}
}

func TestVersion1OpensWholeWithNoRoomForItsRecords(t *testing.T) {
	device := holding(map[string]string{format1Key: sample(t, "version-1.json")})
	device.Full = true
	b := open(t, device)
	checkVersion1(t, b.Save())
	device.Full = false
	b.Write(b.Save())
	checkVersion1(t, open(t, device).Save())
}

// oldSave writes a save of format 1, with X's wins in Classic and games as ID=NOTATION.
func oldSave(name string, wins int, games ...string) string {
	for i, game := range games {
		id, notation, _ := strings.Cut(game, "=")
		games[i] = fmt.Sprintf(`{"id":%q,"game":%q,"scored":%v,"time":%d}`, id, notation, notation == xWins, len(notation))
	}
	return fmt.Sprintf(`{"version":1,"settings":{"names":[%q,""],"mark":"x","level":"medium"},"games":[%s],"scores":{"classic":{"wins":%d,"ties":0,"losses":0}}}`,
		name, strings.Join(games, ","), wins)
}

func TestWhatAnOldTabPlaysStillArrives(t *testing.T) {
	device := storetest.NewDevice()
	old := device.Tab()
	a, b := open(t, device), open(t, device)
	saves := func(text string) {
		_ = old.Set(format1Key, text)
		b.Lag()
		a.hear()
		b.Changed(format1Key) // in the same instant
		b.hear()
		a.hear()
	}
	saves(oldSave("", 5, "g=classic:0.8"))
	if !a.Save().Settings.Match {
		t.Error("a level that nobody chose is kept")
	}
	saves(oldSave("", 5, "g=classic:0.3")) // after an Undo
	a.has("classic:0.3").scores(5, 0, 0)
	saves(oldSave("", 6, "h=classic", "g="+xWins))
	a.has(xWins).scores(6, 0, 0)

	// Both play the same game on the same empty board.
	a.play("h", xWins).set(func(s *Settings) { s.Sound = true })
	saves(oldSave("", 6, "h=classic:0", "g="+xWins))
	saves(oldSave("", 7, "h="+xWins, "g="+xWins))
	b.has(xWins, xWins, xWins).scores(8, 0, 0)

	// A new name there changes the setting, and nothing that has been played.
	saves(oldSave("Ann", 7, "h="+xWins, "g="+xWins))
	if s := b.scores(8, 0, 0).Save().Settings; s.Names[0] != "Ann" || !s.Sound {
		t.Errorf("got %+v", s)
	}

	// What is cleared here stays cleared, and what is cleared there stays here.
	a.Write(a.Save().ClearHistory().ClearScores())
	saves(oldSave("", 8, "i="+xWins, "h="+xWins, "g="+xWins))
	b.has(xWins).scores(1, 0, 0)
	saves(oldSave("", 0, "j=classic"))
	saves(oldSave("", 1, "j="+xWins))
	open(t, device).has(xWins, xWins).scores(2, 0, 0)

	// The old release has set its save aside, and started afresh.
	saves(oldSave("", 1, "k="+xWins))
	open(t, device).scores(3, 0, 0)
}

func TestAFaultInVersion1CostsOnlyItsPart(t *testing.T) {
	text := sample(t, "version-1.json")
	from := func(part string) string {
		_, rest, _ := strings.Cut(text, part)
		return part + rest
	}
	for _, c := range []struct {
		old, broken   string
		games, scores int
	}{
		{"40.30.10", "40.40", 1, 2}, {`"undone":1`, `"undone":4`, 1, 2}, {`"computer":"x"`, `"computer":"y"`, 1, 2},
		{`"id":"b2"`, `"id":7`, 1, 2}, {`"wins":3`, `"wins":-3`, 2, 1}, {"ultimate/hard", "ultimate/grand", 2, 1},
		{`"solved":[`, `"solved":[1,`, 2, 2}, {`"sound":true`, `"sound":1`, 2, 2}, {text, text + "x", 2, 2},
		{from(`"scored"`), "", 1, 0}, {from(`"losses":4`), "", 2, 1},
	} {
		broken := strings.Replace(text, c.old, c.broken, 1)
		device := holding(map[string]string{format1Key: broken})
		b := open(t, device)
		games, scores := slices.Collect(b.Save().History()), b.Save().Scores()
		if len(games) != c.games || len(scores) != c.scores || b.Save().Settings.Theme != Dark || !errors.Is(b.Trouble(), ErrDamaged) {
			t.Errorf("%d games and %d scores from %s", len(games), len(scores), broken)
		}
		if again := open(t, device); again.Trouble() != nil || !slices.Equal(again.Save().SetAside(), []string{broken}) {
			t.Errorf("the next start tells of it again, or has no copy of %s", broken)
		}
	}
	b := open(t, holding(map[string]string{format1Key: strings.Replace(text, "dark", "pink", 1)}))
	if b.has(xWins, "ultimate-o:40.30.10").Save().Settings.Theme != System {
		t.Error("an unknown theme is used")
	}
}

func TestWhatIsNotVersion1IsLeftAlone(t *testing.T) {
	for text, want := range map[string]error{"null": ErrDamaged, "{oops": ErrDamaged, "[]": ErrDamaged, `{"version":"1"}`: ErrDamaged, `{"version":9,"games":"x"}`: ErrNewer} {
		device := holding(map[string]string{format1Key: text, "set-aside-1": "earlier"})
		b := open(t, device).play("a", xWins)
		if err := b.Trouble(); !errors.Is(err, want) || device.Items[format1Key] != text || len(b.Save().SetAside()) != 2 {
			t.Errorf("%s: %v, and %q set aside", text, err, b.Save().SetAside())
		}
	}
}

func FuzzFormat1(f *testing.F) {
	f.Add(sample(f, "version-1.json"), oldSave("Ann", 3, "b2="+xWins))
	f.Fuzz(func(t *testing.T, first, second string) {
		device := storetest.NewDevice()
		for _, text := range []string{first, second} {
			device.Items[format1Key] = text
			b, again := open(t, device), open(t, device)
			if b.Save().Unreadable() > 0 || again.Writes > 0 || b.backup() != again.backup() {
				t.Errorf("%s\nis read again as\n%s", b.backup(), again.backup())
			}
		}
	})
}

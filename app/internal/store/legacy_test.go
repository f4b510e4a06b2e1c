package store

import (
	"errors"
	"fmt"
	"reflect"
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
		{ID: "c3", Moves: moves(t, "ultimate-o:40.30.10"), Players: Players{Computer: engine.X, Level: coach.Hard}, dates: dates{1798000000300, 1798000000300}},
		{ID: "b2", Moves: moves(t, xWins), Players: names, Scoring: Carried, dates: dates{1798000000200, 1798000000200}},
	} {
		want.Identity = want.ID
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
	device := holding(map[string]string{format1Save: text})
	for _, b := range []tab{open(t, device), open(t, device)} {
		if checkVersion1(t, b.hear().Save()); b.Trouble != nil || len(b.Save().SetAside()) > 0 {
			t.Error("it is taken for damaged")
		}
	}
	if device.Local[format1Save] != text {
		t.Errorf("the old save is now %q", device.Local[format1Save])
	}
}

func TestVersion1OpensWholeWithNoRoomForItsRecords(t *testing.T) {
	device := holding(map[string]string{format1Save: sample(t, "version-1.json")})
	device.Full = true
	b := open(t, device)
	checkVersion1(t, b.Save())
	device.Full = false
	b.hear()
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

// version2 is the localStorage that version-2.txt was saved from.
func version2(t *testing.T) *storetest.Device {
	device := storetest.NewDevice()
	for record := range parseLines(sample(t, "version-2.txt")) {
		if strings.Contains(record.key, "/") {
			device.Local[record.key] = record.text
		}
	}
	return device
}

func TestVersion2ComesOverWholeAndOnce(t *testing.T) {
	device := version2(t)
	device.Full = true // the first try is cut short
	checkSample(open(t, device))
	device.Full = false
	b := open(t, device)
	checkSample(b)
	if latest, _ := ParseGame(b.Save().Latest()); latest.Moves.String() != "ultimate-o:40.30" {
		t.Errorf("the board opens on %v", latest.Moves)
	}

	// A tab of that release plays on, before a clearing and after.
	device.Local["game/before"] = "2 moves=misere:0 time=5"
	b.write(b.Save().Clear(Games).Clear(Scores).Clear(Learning))
	device.Local["game/after"], device.Local["result/r"] = "2 moves="+oWins+" time=6", "2 rules=classic winner=o time=6"
	for range 2 {
		if open(t, device).has(oWins).scores(0, 0, 1).Save().HasLearning() {
			t.Error("the puzzles are back")
		}
	}
}

func TestWhatWasClearedOfVersion1StaysCleared(t *testing.T) {
	text := sample(t, "version-1.json")
	device := holding(map[string]string{format1Save: text})
	b := open(t, device)
	b.write(b.Save().Clear(Games).Clear(Scores))
	inVersion2 := holding(map[string]string{format1Save: text, format1Taken: "2 value=" + Digest(text) + ",x time=1"})
	for _, device := range []*storetest.Device{device, inVersion2} {
		if scores := open(t, device).has().Save().Scores(); len(scores) > 0 {
			t.Errorf("got %+v", scores)
		}
	}
}

func TestAnotherFoldersSaveIsTakenOverWhateverItsFormat(t *testing.T) {
	migrated := version2(t)
	open(t, migrated)
	for _, other := range []*storetest.Device{version2(t), migrated} {
		b := open(t, storetest.NewDevice())
		if _, err := b.TakeOver(other, other.Local); err != nil || !Holds(other, other.Local) {
			t.Fatal(err)
		}
		checkSample(b)
	}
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
		device := holding(map[string]string{format1Save: broken})
		b := open(t, device)
		games, scores := b.Save().History(), b.Save().Scores()
		if len(games) != c.games || len(scores) != c.scores || b.Save().Settings.Theme != Dark || !errors.Is(b.Trouble, ErrDamaged) {
			t.Errorf("%d games and %d scores from %s", len(games), len(scores), broken)
		}
		if again := open(t, device); again.Trouble != nil || again.Save().SetAside() != broken {
			t.Errorf("the next start tells of it again, or has no copy of %s", broken)
		}
	}
	b := open(t, holding(map[string]string{format1Save: strings.Replace(text, "dark", "pink", 1)}))
	if b.has(xWins, "ultimate-o:40.30.10").Save().Settings.Theme != System {
		t.Error("an unknown theme is used")
	}
}

func TestWhatIsNotVersion1IsLeftAlone(t *testing.T) {
	for text, want := range map[string]error{"null": ErrDamaged, "{oops": ErrDamaged, "[]": ErrDamaged, `{"version":"1"}`: ErrDamaged, `{"version":9,"games":"x"}`: ErrNewer} {
		device := holding(map[string]string{format1Save: text, "set-aside-1": "earlier"})
		b := open(t, device).play("a", xWins)
		if err := b.Trouble; !errors.Is(err, want) || device.Local[format1Save] != text || len(b.Save().Notes(setAsideKind)) != 2 {
			t.Errorf("%s: %v, and %q set aside", text, err, b.Save().SetAside())
		}
	}
}

func FuzzFormat1(f *testing.F) {
	f.Add(sample(f, "version-1.json"), oldSave("Ann", 3, "b2="+xWins))
	f.Fuzz(func(t *testing.T, first, second string) {
		device := storetest.NewDevice()
		for _, text := range []string{first, second} {
			device.Local[format1Save] = text
			b, again := open(t, device), open(t, device)
			if b.Save().Unreadable() > 0 || b.backup() != again.backup() {
				t.Errorf("%s\nis read again as\n%s", b.backup(), again.backup())
			}
		}
	})
}

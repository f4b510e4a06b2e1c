package store

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictactoe/app/internal/storage"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestTwoTabsThatWinInTheSameInstantBothCount(t *testing.T) {
	for name, second := range map[string]string{"in two games": "b", "in one game": "a"} {
		t.Run(name, func(t *testing.T) {
			device := storetest.NewDevice()
			a := open(t, device).play("a", "classic:0.3.1.4")
			b := open(t, device)
			a.play("a", xWins)
			b.play(second, oWins)
			for _, b := range []tab{a.hear(), b.hear(), open(t, device)} {
				b.scores(1, 0, 1).has(xWins, oWins)
			}
		})
	}
}

func TestAMoveAfterUndoReplacesOnlyTheGameThatTheTabHeld(t *testing.T) {
	b := open(t, storetest.NewDevice()).play("a", "classic:0.3").play("a", "classic:0.8")
	b.write(b.Save().Add(b.game("a", "classic:0.4"), b.game("a", "classic:0.3"))).has("classic:0.4", "classic:0.8")
	for notation, want := range map[string]Match{"classic:0.4": Same, "classic:0": Behind, "classic:0.8.1": Further, "classic:0.3": Branch, "misere": Branch} {
		if _, got := b.Save().Match(b.game("a", notation)); got != want {
			t.Errorf("%s: %v, want %v", notation, got, want)
		}
	}
}

func TestAMoveSurvivesATabThatClosesAtOnce(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device)
	b.Write(b.Save().Add(b.game("a", xWins), Game{}), now())
	b.Send()
	open(t, device).has(xWins).scores(1, 0, 0)
	b.hear().has(xWins).scores(1, 0, 0)
}

// A slowDatabase lets other work happen while each transaction begins.
type slowDatabase struct {
	storage.Database
	meanwhile func()
}

func (d *slowDatabase) Begin(writes bool) storage.Transaction {
	d.meanwhile()
	return d.Database.Begin(writes)
}

func TestAMoveStaysThoughItIsSentJustAsASettlingBegins(t *testing.T) {
	b := open(t, storetest.NewDevice())
	b.Write(b.Save().Add(b.game("a", xWins), Game{}), now())
	slow, yield, settled := &slowDatabase{Database: b.database}, make(chan bool, 2), make(chan bool)
	defer close(settled)
	slow.meanwhile = func() {
		slow.meanwhile = func() { yield <- true; <-settled } // Send's transaction comes second.
		go func() { b.Send(); yield <- true }()
		<-yield
		slow.meanwhile = func() {}
	}
	b.database = slow
	b.Settle()
	b.has(xWins)
}

func TestWorkDoneWhileStorageWasFullSurvivesAnotherTabsWrite(t *testing.T) {
	device := storetest.NewDevice()
	a := open(t, device).play("a", "classic:0")
	b := open(t, device)
	device.Full = true
	a.play("a", xWins).set(func(s *Settings) { s.Sound = true })
	a.write(a.Save().Keep(Solved, "classic:4.1", "", now()))
	if a.scores(1, 0, 0); !a.Save().CannotSave {
		t.Fatal("the failure is not reported")
	}
	device.Full = false
	b.play("a", "classic:0.8").play("b", oWins).set(func(s *Settings) { s.Values = true })
	for _, b := range []tab{a.hear(), b.hear(), open(t, device)} {
		save := b.scores(1, 0, 1).has(xWins, oWins, "classic:0.8").Save()
		if save.CannotSave || !save.Settings.Sound || !save.Settings.Values || !save.IsSolved("classic:4.1") {
			t.Errorf("got %+v", save)
		}
	}
}

func TestClearingMakesRoomInAFullStorage(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device).play("a", xWins)
	device.Full = true
	b.play("b", oWins).write(b.Save().Clear(Games).Clear(Scores))
	if device.Records["game/a"] != "" {
		t.Error("the removal waits behind a write that cannot be made")
	}
}

func TestBlockedStorageIsReportedAtOnceAndCaughtUpWith(t *testing.T) {
	device := storetest.NewDevice()
	open(t, device).play("before", oWins)
	device.Blocked = true
	b := open(t, device)
	if !b.Save().CannotSave {
		t.Error("nothing is reported")
	}
	b.play("a", xWins).hear().scores(1, 0, 0).has(xWins)
	device.Blocked = false
	if b.hear().Save().CannotSave {
		t.Error("the warning outlasts the trouble")
	}
	open(t, device).scores(1, 0, 1).has(xWins, oWins)
}

func TestATabThatMissedChangesCatchesUp(t *testing.T) {
	device := storetest.NewDevice()
	asleep := open(t, device).play("a", xWins)
	awake := open(t, device)
	awake.write(awake.Save().Clear(Games))
	awake.play("b", oWins)
	asleep.hear().scores(1, 0, 1).has(oWins)
}

func TestChangesToAnOlderSaveUndoNothingElse(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device)
	older := b.Save()
	b.play("a", xWins).set(func(s *Settings) { s.Theme = Dark })
	older.Settings.Sound = true
	b.write(older.Keep(Solved, "classic:4.1", "", now()))
	if save := b.has(xWins).Save(); save.Settings.Theme != Dark || !save.Settings.Sound || !save.IsSolved("classic:4.1") {
		t.Errorf("got %+v", save)
	}
	if _, found := older.Find("a"); found || older.IsSolved("classic:4.1") {
		t.Error("a Save changed after it was handed out")
	}
}

func TestAnUnreadableRecordCostsOnlyItselfAndIsKept(t *testing.T) {
	unreadable := map[string]string{
		"game/bad-move":  "2 moves=classic:4.4 time=1",
		"game/cut-short": "2 moves=classic:4.0",
		"game/undone":    "2 moves=classic:4 undone=2 time=1",
		"game/later":     "4 moves=classic:4 time=1",
		"game/field":     "2 moves=classic:4 clock=60 time=1",
		"game/level":     "2 moves=classic:4 computer=o level=grand time=1",
		"game/noise":     "\x00\n{",
		"result/rules":   "2 rules=chess winner=x time=1",
		"result/winner":  "2 rules=classic time=1",
		"result/minus":   "2 rules=classic wins=-1 time=1",
		"setting/sound":  "2 value=true time=soon",
		"trophy/gold":    "4 shine=9",
	}
	device := holding(maps.Clone(unreadable))
	b := open(t, device).play("a", xWins).has(xWins).scores(1, 0, 0)
	if got := b.Save().Unreadable(); got != len(unreadable) {
		t.Errorf("%d unreadable, want %d", got, len(unreadable))
	}
	b.write(b.Save().Clear(Games).Clear(Scores).Clear(Learning))
	other := open(t, storetest.NewDevice())
	other.restore(b.backup())
	for key, text := range unreadable {
		if !slices.ContainsFunc(other.Save().Notes(damagedKind), func(n Note) bool { return n.Value == change{key, text}.line() }) {
			t.Errorf("%s is not in a backup", key)
		}
	}

	b.set(func(s *Settings) { s.Sound = true })
	if !open(t, device).Save().Settings.Sound || !strings.Contains(b.backup(), unreadable["setting/sound"]) {
		t.Error("a setting cannot replace an unreadable one, or loses it")
	}
}

func TestEverySettingIsKept(t *testing.T) {
	want := Settings{
		Names: [2]string{"Mary Jo", `"Bo"`}, Name: "Cy", FirstTo: 5, Pips: "xo", Starter: engine.O, Opener: Computer, Mark: engine.O, Level: coach.Hard,
		Custom: engine.FiveInARow, Theme: Dark, Language: "pt-BR",
	}
	for _, value := range reflect.ValueOf(&want).Elem().Fields() {
		if value.Kind() == reflect.Bool {
			value.SetBool(true)
		}
	}
	want.Match = false
	for field, value := range reflect.ValueOf(want).Fields() {
		if value.Equal(reflect.ValueOf(defaultSettings()).FieldByIndex(field.Index)) {
			t.Errorf("this test leaves %s at its default", field.Name)
		}
	}
	device := storetest.NewDevice()
	other := open(t, device)
	open(t, device).set(func(s *Settings) { *s = want })
	for _, b := range []tab{other.hear(), open(t, device)} {
		if got := b.Save().Settings; got != want {
			t.Errorf("got %+v", got)
		}
	}
	if device.Local["theme"] != "dark" || device.Local["language"] != "pt-BR" {
		t.Errorf("the boot script has %q and %q", device.Local["theme"], device.Local["language"])
	}
}

func TestAnUnknownValueLeavesTheDefaultAndStays(t *testing.T) {
	const pink = "2 value=pink time=1"
	device := holding(map[string]string{"setting/theme": pink, "setting/level": pink, "setting/font": pink})
	b := open(t, device)
	if b.Save().Settings != defaultSettings() {
		t.Errorf("got %+v", b.Save().Settings)
	}
	b.set(func(s *Settings) { s.Sound = true })
	if strings.Count(b.backup(), "value=pink") != 3 {
		t.Errorf("got %q", device.Records)
	}
}

func TestEachPairOfPlayersHasOneScoreWhateverTheirMarks(t *testing.T) {
	b := open(t, storetest.NewDevice()).play("a", xWins, "Ann", "Bo").play("b", xWins, "Bo", "Ann").play("c", oWins, "Bo", "Ann").play("d", "classic:0.1.2.4.3.5.7.6.8", "Ann", "Cy")
	b.scores(2, 0, 1, "Ann", "Bo").scores(2, 0, 1, "Bo", "Ann").scores(0, 1, 0, "Ann", "Cy").scores(0, 0, 0)
}

func TestResultsAreDatedAndOutlastTheirGames(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device)
	var want []Result
	for i, players := range []Players{{Computer: engine.O, Level: coach.Easy, Matched: true}, {Computer: engine.X, Level: coach.Hard, Matched: true}, {Computer: engine.X, Level: coach.Hard}} {
		game := b.game(strconv.Itoa(9-i), xWins)
		game.Players = players
		b.write(b.Save().Add(game, Game{}).Add(game, Game{}))
		want = append(want, Result{Rules: engine.Classic, Players: players, Winner: engine.X, dates: dates{game.Time, game.Time + 1}})
		now()
	}
	b.write(b.Save().Add(Game{Identity: "p", Moves: moves(t, xWins), Scoring: Practice}, Game{}).Clear(Games))
	save := open(t, device).has().Save()
	if got := save.Results(engine.Classic); !reflect.DeepEqual(got, want) || len(save.Results(engine.Misere)) > 0 {
		t.Errorf("got %+v", got)
	}
	scores := []Score{
		{ScoreKey{engine.Classic, Players{Computer: engine.O, Level: coach.Hard}}, Tally{Losses: 1}},
		{ScoreKey{engine.Classic, Players{Computer: engine.O, Level: coach.Best, Matched: true}}, Tally{Wins: 1, Losses: 1}},
	}
	if got := save.Scores(); !reflect.DeepEqual(got, scores) {
		t.Errorf("got %+v", got)
	}
}

func TestTheLaterNoteStandsOnEveryDevice(t *testing.T) {
	a, b := open(t, storetest.NewDevice()), open(t, storetest.NewDevice())
	old := a.write(a.Save().Keep(Mistake, "a/b c", "due\n3", 500)).backup()
	b.restore(old)
	b.write(b.Save().Keep(Mistake, "a/b c", "due\n9", 100)) // its clock is behind
	b.restore(old)
	a.restore(b.backup())
	for _, b := range []tab{a, b} {
		if got := b.Save().Notes(Mistake); !reflect.DeepEqual(got, []Note{{"a/b c", "due\n9", dates{100, 501}}}) {
			t.Errorf("got %+v", got)
		}
	}
}

// The benchmark in web/e2e/bench times this in a browser.
func TestNothingIsDroppedAndAStartAndATapReadNoMoreForIt(t *testing.T) {
	reads := func(games int) int {
		file := backupStart + format + "\n"
		for i := range games {
			file += fmt.Sprintf("game/g%d 3 moves=classic:4 time=1\nmistake/%[1]d%s 3 time=1\n", i, strings.Repeat(".4", 500))
			file += fmt.Sprintf("result/%d 3 rules=classic winner=x time=1\n", i)
		}
		device := storetest.NewDevice()
		open(t, device).restore(file + backupEnd)
		device.Reads = 0
		b := open(t, device).play("now", xWins)
		reads := device.Reads
		if save := b.scores(games+1, 0, 0).Save(); len(save.History()) != games+1 || len(save.Notes(Mistake)) != games {
			t.Errorf("%d games and %d notes are left", len(save.History()), len(save.Notes(Mistake)))
		}
		return reads
	}
	if few, many := reads(1), reads(1000); many != few {
		t.Errorf("%d records are read, and %d with one game", many, few)
	}
}

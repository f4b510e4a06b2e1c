package store

import (
	"maps"
	"reflect"
	"strconv"
	"strings"
	"testing"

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
			a.Lag()
			b.Lag()
			a.play("a", xWins)
			b.play(second, oWins)
			for _, b := range []tab{a.hear(), b.hear(), open(t, device)} {
				b.scores(1, 0, 1).has(xWins, oWins)
			}
		})
	}
}

func TestAnotherTabsLaterMovesAreNotTakenForARace(t *testing.T) {
	device := storetest.NewDevice()
	a := open(t, device).play("a", "classic:0.3")
	open(t, device).play("a", "classic:0.4") // after an Undo
	a.hear().has("classic:0.4")
}

func TestWorkDoneWhileStorageWasFullSurvivesAnotherTabsWrite(t *testing.T) {
	device := storetest.NewDevice()
	a := open(t, device).play("a", "classic:0")
	b := open(t, device)
	device.Full = true
	a.play("a", xWins).set(func(s *Settings) { s.Sound = true })
	a.Write(a.Save().Solve("classic:4.1", now()))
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
	b.play("b", oWins).Write(b.Save().ClearHistory())
	if device.Items["game/a"] != "" {
		t.Error("the removal waits behind a write that cannot be made")
	}
}

func TestBlockedStorageIsReportedAtOnceAndKeepsTheGameInMemory(t *testing.T) {
	b := open(t, &storetest.Device{Blocked: true})
	if !b.Save().CannotSave {
		t.Error("nothing is reported")
	}
	b.play("a", xWins).Reload()
	b.scores(1, 0, 0).has(xWins)
}

func TestATabThatMissedChangesCatchesUp(t *testing.T) {
	device := storetest.NewDevice()
	asleep := open(t, device).play("a", xWins)
	awake := open(t, device)
	awake.Write(awake.Save().ClearHistory())
	awake.play("b", oWins)
	asleep.Reload()
	asleep.scores(1, 0, 1).has(oWins)
}

func TestChangesToAnOlderSaveUndoNothingElse(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device)
	older := b.Save()
	b.play("a", xWins).set(func(s *Settings) { s.Theme = Dark })
	older.Settings.Sound = true
	b.Write(older.Solve("classic:4.1", now()))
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
		"game/later":     "3 moves=classic:4 time=1",
		"game/field":     "2 moves=classic:4 clock=60 time=1",
		"game/level":     "2 moves=classic:4 computer=o level=grand time=1",
		"game/noise":     "\x00\n{",
		"result/rules":   "2 rules=chess winner=x time=1",
		"result/winner":  "2 rules=classic time=1",
		"result/minus":   "2 rules=classic wins=-1 time=1",
		"setting/sound":  "2 value=true time=soon",
		"trophy/gold":    "3 shine=9",
	}
	device := holding(maps.Clone(unreadable))
	b := open(t, device).play("a", xWins).has(xWins).scores(1, 0, 0)
	if got := b.Save().Unreadable(); got != len(unreadable) {
		t.Errorf("%d unreadable, want %d", got, len(unreadable))
	}
	for i := range MaxGames + 1 {
		b.play(strconv.Itoa(i), "classic:4")
	}
	b.Write(b.Save().ClearHistory().ClearScores())
	other := storetest.NewDevice()
	open(t, other).restore(b.backup())
	for key, text := range unreadable {
		if device.Items[key] != text || other.Items[key] != text {
			t.Errorf("%s is now %q, and %q in a backup", key, device.Items[key], other.Items[key])
		}
	}

	b.set(func(s *Settings) { s.Sound = true })
	if !open(t, device).Save().Settings.Sound || !strings.Contains(b.backup(), unreadable["setting/sound"]) {
		t.Error("a setting cannot replace an unreadable one, or loses it")
	}
}

func TestEverySettingIsKept(t *testing.T) {
	want := Settings{
		Names: [2]string{"Mary Jo", `"Bo"`}, Starter: engine.O, Opener: Computer, Mark: engine.O, Level: coach.Hard,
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
	if device.Items["theme"] != "dark" || device.Items["language"] != "pt-BR" {
		t.Errorf("the boot script has %q and %q", device.Items["theme"], device.Items["language"])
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
	if device.Items["setting/theme"] != pink || device.Items["setting/level"] != pink || device.Items["setting/font"] != pink {
		t.Errorf("got %q", device.Items)
	}
}

func TestEachPairOfPlayersHasOneScoreWhateverTheirMarks(t *testing.T) {
	b := open(t, storetest.NewDevice()).play("a", xWins, "Ann", "Bo").play("b", xWins, "Bo", "Ann").play("c", oWins, "Bo", "Ann").play("d", xWins, "Ann", "Cy")
	b.scores(2, 0, 1, "Ann", "Bo").scores(2, 0, 1, "Bo", "Ann").scores(1, 0, 0, "Ann", "Cy").scores(0, 0, 0)
}

func TestResultsAreDatedAndOutlastTheirGames(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device)
	var want []Result
	for i, players := range []Players{{Computer: engine.O, Level: coach.Easy, Matched: true}, {Computer: engine.X, Level: coach.Hard, Matched: true}, {Computer: engine.X, Level: coach.Hard}} {
		game := Game{ID: strconv.Itoa(9 - i), Moves: moves(t, xWins), Players: players, Time: now()}
		b.Write(b.Save().Count(game).Count(game).Put(game))
		want = append(want, Result{engine.Classic, players, engine.X, game.Time, false})
	}
	b.Write(b.Save().Count(Game{ID: "p", Moves: moves(t, xWins), Scoring: Practice}).ClearHistory())
	save := open(t, device).has().Save()
	if got := save.Results(engine.Classic); !reflect.DeepEqual(got, want) || len(save.Results(engine.Misere)) > 0 {
		t.Errorf("got %+v", got)
	}
	scores := []Score{
		{ScoreKey{engine.Classic, Players{Computer: engine.O, Level: coach.Hard}}, Tally{Losses: 1}},
		{ScoreKey{engine.Classic, Players{Computer: engine.O, Matched: true}}, Tally{Wins: 1, Losses: 1}},
	}
	if got := save.Scores(); !reflect.DeepEqual(got, scores) {
		t.Errorf("got %+v", got)
	}
}

func TestTheOldestGoPastEachLimit(t *testing.T) {
	device := withResults(MaxResults)
	device.Items["result/total"] = "2 rules=classic ties=7 time=0"
	open(t, device).play("last", oWins).scores(MaxResults-1, 7, 1)
	if device.Items["result/0"] != "" {
		t.Error("the oldest result is still there")
	}

	device = storetest.NewDevice()
	b := open(t, device)
	for i := range MaxGames + 5 {
		id := strconv.Itoa(i)
		b.play("empty"+id, "classic").play(id, "classic").play(id, "classic:4")
	}
	if save := b.Save(); len(device.Items) > MaxGames+maxEmpty || save.Has("4") || !save.Has("5") || !save.Has("empty204") {
		t.Errorf("%d records are left", len(device.Items))
	}

	for i := range 10 {
		b.Write(b.Save().Keep(Note{"big", strconv.Itoa(i), strings.Repeat("x", MaxNotes/4), now()}))
	}
	if notes := b.Save().Notes("big"); len(notes) != 3 || notes[0].Key != "7" {
		t.Errorf("%d notes are left", len(notes))
	}
}

func TestTheLaterNoteStandsOnEveryDevice(t *testing.T) {
	a, b := open(t, storetest.NewDevice()), open(t, storetest.NewDevice())
	a.Write(a.Save().Keep(Note{"mistake", "a/b c", "due\n3", 500}).Keep(Note{"mistake", "gone", "", 500}))
	old := a.backup()
	b.restore(old)
	b.Write(b.Save().Keep(Note{"mistake", "a/b c", "due\n9", 100}).Forget("mistake", "gone", 100)) // its clock is behind
	b.restore(old)
	a.restore(b.backup())
	for _, b := range []tab{a, b} {
		if got := b.Save().Notes("mistake"); !reflect.DeepEqual(got, []Note{{"mistake", "a/b c", "due\n9", 501}}) {
			t.Errorf("got %+v", got)
		}
	}
}

func withResults(count int) *storetest.Device {
	device := storetest.NewDevice()
	for i := range count {
		device.Items["result/"+strconv.Itoa(i)] = "2 rules=classic winner=x time=" + strconv.Itoa(i+1)
	}
	return device
}

// The benchmark in web/e2e/bench times this in a browser.
func TestAStartAndATapTouchOneGameHoweverManyThereAre(t *testing.T) {
	device := holding(map[string]string{format1Key: sample(t, "version-1.json")})
	b := open(t, device)
	for i := range MaxGames {
		b.play(strconv.Itoa(i), xWins)
	}
	b.play("now", "classic:4")

	a, b := open(t, device), open(t, device)
	if game, _ := a.Save().Latest(); game.ID != "now" || a.Writes != 0 {
		t.Fatalf("the start resumes %q and writes %d keys", game.ID, a.Writes)
	}
	a.play("now", "classic:4.0")
	if b.hear(); a.Reads != 1 || a.Writes != 1 || b.Reads != 1 || b.Writes != 0 {
		t.Errorf("a tap reads %d keys and writes %d; the other tab reads %d and writes %d", a.Reads, a.Writes, b.Reads, b.Writes)
	}
	for _, b := range []tab{a, b} {
		for id, r := range b.Save().records(gameKind) {
			if stored, _ := r.value.(*storedGame); id != "now" && stored != nil && stored.replayed {
				t.Fatalf("game %s was replayed", id)
			}
		}
	}
}

package store

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestVersion2OpensWholeAndIsStillWhatIsWritten(t *testing.T) {
	games := []Game{
		{ID: "d4", Identity: "d4", Moves: moves(t, "ultimate-o:40.30.10").Undo(), Players: Players{Computer: engine.X, Level: coach.Hard, Matched: true}, Scoring: Practice, Before: "e5", Started: 1798000000250, Time: 1798000000300},
		{ID: "e5", Identity: "f6", Moves: moves(t, xWins), Players: Players{Names: [2]string{"Zoë", `Mary "Jo"`}}, Mine: engine.O, After: "d4", Started: 1798000000100, Time: 1798000000200},
	}
	note := Note{"lesson", "classic/fork", "2", 1798000000400}
	written := open(t, holding(map[string]string{format1Key: oldSave("", 4), "set-aside-1": `{"version":1,"ga`}))
	written.now = func() int64 { return 1798000000500 }
	written.Write(written.Save().Put(games[0]).Put(games[1]).Count(games[1]).Keep(note).Solve("classic:4.1", 1798000000450))
	written.set(func(s *Settings) {
		s.Names[1], s.Theme, s.Sound, s.Level, s.Match = "Bo", Dark, true, coach.Best, false
	})

	frozen := sample(t, "version-2.txt")
	if got := written.backup(); got != frozen+"\n" {
		t.Errorf("the format has changed without a new number:\n%s", got)
	}
	device := storetest.NewDevice()
	open(t, device).restore(frozen)
	save := open(t, device).scores(4, 0, 0).scores(0, 0, 1, games[1].Names[:]...).Save()
	for _, want := range games {
		if got, _ := save.Find(want.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if got, _ := save.Note(note.Kind, note.Key); got != note || save.Settings != written.Save().Settings || !save.IsSolved("classic:4.1") || len(save.SetAside()) != 1 {
		t.Errorf("got %+v, %+v and %q", got, save.Settings, save.SetAside())
	}
}

func TestABackupMergesIntoAnotherDeviceOnce(t *testing.T) {
	a := open(t, storetest.NewDevice()).play("both", xWins).play("ahead", "misere:4").play("behind", "misere:0").play("apart", "misere:8")
	b := open(t, storetest.NewDevice())
	b.restore(a.backup())
	a.play("a", oWins).play("ahead", "misere:4.0").play("apart", "misere:8.1").set(func(s *Settings) { s.Theme = Dark })
	b.play("b", xWins).play("behind", "misere:0.1").play("apart", "misere:8.2").set(func(s *Settings) { s.Sound = true })

	file := a.backup()
	if got := b.restore(file); got != (Restored{Games: 3, Results: 1, Notes: 1}) {
		t.Errorf("got %+v", got)
	}
	a.restore(b.backup())
	for _, b := range []tab{a, b} {
		b.scores(2, 0, 1).has(xWins, xWins, oWins, "misere:4.0", "misere:0.1", "misere:8.1", "misere:8.2")
		if s := b.Save().Settings; s.Theme != Dark || !s.Sound {
			t.Errorf("got %+v", s)
		}
	}
	before := b.backup()
	for _, file := range []string{file, a.backup(), before} {
		if got := b.restore(file); got != (Restored{}) || b.backup() != before {
			t.Errorf("restoring again adds %+v", got)
		}
	}
}

func TestTwoDevicesTotalsFromVersion1AddUp(t *testing.T) {
	a := open(t, holding(map[string]string{format1Key: oldSave("", 5, "a=classic")}))
	b := open(t, holding(map[string]string{format1Key: oldSave("", 5, "b=classic")}))
	b.restore(a.backup())
	a.restore(b.backup())
	a.scores(10, 0, 0)
	b.scores(10, 0, 0)
}

func TestASetAsideSaveIsRestored(t *testing.T) {
	text := sample(t, "version-1.json")
	for _, file := range []string{text, "{oops\n" + text + "\n" + `{"version":9}`, strings.ReplaceAll(text, `,"`, ",\r\n  \"")} {
		b := open(t, storetest.NewDevice())
		b.restore(file)
		b.restore(file)
		checkVersion1(t, b.Save())
	}
	b := open(t, holding(map[string]string{format1Key: text}))
	if got := b.restore(strings.Replace(text, "40.30.10", "40.40", 1)); got != (Restored{Damaged: true}) {
		t.Errorf("a damaged copy of what was migrated adds %+v", got)
	}
}

func TestABackupThatWasEditedOrCutShort(t *testing.T) {
	file := open(t, storetest.NewDevice()).play("a", xWins).play("b", oWins).backup()
	b := open(t, storetest.NewDevice())
	if got := b.restore("\r\n" + strings.ReplaceAll(file, "\n", " \r\n\r\n")); got != (Restored{Games: 2, Results: 2}) {
		t.Errorf("with other line ends: %+v", got)
	}
	for length := len(backupStart + format); length < len(file)-1; length++ {
		part := open(t, storetest.NewDevice())
		if got := part.restore(file[:length]); !got.Damaged {
			t.Fatalf("nothing is said of %q", file[:length])
		}
		if part.restore(file); part.backup() != file {
			t.Fatalf("%q was misread", file[:length])
		}
	}
}

func TestWhatIsNotABackupIsRefused(t *testing.T) {
	for file, want := range map[string]error{
		"": ErrNotBackup, "x,o,x\n": ErrNotBackup, "\x89PNG\r\n": ErrNotBackup, `{"version":1,"name":"other"}`: ErrNotBackup, `{"version":3}`: ErrNotBackup,
		backupStart + "notes": ErrNotBackup, backupStart + "3\nend": ErrNewer, `{"version":2,"games":[]}`: ErrNewer,
		backupStart + format + strings.Repeat("\n", MaxBackup): ErrTooLarge,
	} {
		if save, _, err := New().Restore(file); !errors.Is(err, want) || save.Changed() {
			t.Errorf("%.40q: %v, want %v", file, err, want)
		}
	}
}

func TestARestoreSaysHowManyGamesDidNotFit(t *testing.T) {
	a, b := open(t, storetest.NewDevice()), open(t, storetest.NewDevice())
	for i := range MaxGames - 10 {
		a.play("a"+strconv.Itoa(i), xWins)
	}
	for i := range 30 {
		b.play("b"+strconv.Itoa(i), oWins)
	}
	if got := b.restore(a.backup()); got != (Restored{Games: MaxGames - 30, Results: MaxGames - 10, TooOld: 20}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(sample(f, "version-1.json"))
	f.Add(sample(f, "version-2.txt"))
	f.Fuzz(func(t *testing.T, file string) {
		once, _, err := New().Restore(file)
		if err != nil {
			return
		}
		if _, again, _ := once.Restore(file); again.Games+again.Results+again.Notes > 0 {
			t.Errorf("restoring twice adds %+v", again)
		}
		copied, _, err := New().Restore(string(once.Backup()))
		if err != nil || !reflect.DeepEqual(copied.Scores(), once.Scores()) || copied.playedGames() != once.playedGames() {
			t.Errorf("%s\ncomes back as\n%s", once.Backup(), copied.Backup())
		}
	})
}

func FuzzRecord(f *testing.F) {
	for line := range strings.Lines(sample(f, "version-2.txt")) {
		_, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		items := map[string]string{"game/a": text, "result/a": text, "setting/level": text, "setting/name-x": text, importKey.String(): text}
		save := open(t, holding(items)).Save()
		copied, _, err := New().Restore(string(save.Backup()))
		if err != nil || !reflect.DeepEqual(copied.Scores(), save.Scores()) || copied.Settings != save.Settings {
			t.Errorf("%q does not survive a backup: %v", text, err)
		}
		if game, found := save.Find("a"); found {
			written := encodeGame(game, 0)
			if again, _ := stored(written.key, written.text).game(); !reflect.DeepEqual(again, game) {
				t.Errorf("%q is written as %q", text, written.text)
			}
		}
	})
}

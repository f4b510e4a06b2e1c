package store

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// checkSample checks what version-2.txt holds, and version-3.txt too.
func checkSample(b tab) {
	b.t.Helper()
	names := [2]string{"Zoë", `Mary "Jo"`}
	save := b.scores(4, 0, 0).scores(0, 0, 1, names[:]...).Save()
	for _, want := range []Game{
		{ID: "d4", Moves: moves(b.t, "ultimate-o:40.30.10"), Players: Players{Computer: engine.X, Level: coach.Hard, Matched: true}, Scoring: Practice, dates: dates{1798000000300, 1798000000300}},
		{ID: "f6", Moves: moves(b.t, xWins), Players: Players{Names: names}, Mine: engine.O, dates: dates{1798000000200, 1798000000200}},
	} {
		want.Identity = want.ID
		if got, _ := save.Find(want.ID); !reflect.DeepEqual(got, want) {
			b.t.Errorf("got %+v, want %+v", got, want)
		}
	}
	settings := defaultSettings()
	settings.Names[1], settings.Theme, settings.Sound, settings.Level, settings.Match = "Bo", Dark, true, coach.Best, false
	if got, _ := save.Note("lesson", "classic/fork"); got.Value != "2" || save.Settings != settings || !save.IsSolved("classic:4.1") || save.SetAside() != `{"version":1,"ga` {
		b.t.Errorf("got %+v, %+v and %q", got, save.Settings, save.SetAside())
	}
}

func TestBackupsOfVersions2And3OpenWhole(t *testing.T) {
	for _, name := range []string{"version-2.txt", "version-3.txt"} {
		device := storetest.NewDevice()
		open(t, device).restore(sample(t, name))
		checkSample(open(t, device))
	}
}

// version-3.json is a database, with a branch, an order that is not the clock's, and a move in the inbox.
func TestADatabaseOfVersion3OpensWhole(t *testing.T) {
	device := storetest.NewDevice()
	if err := json.Unmarshal([]byte(sample(t, "version-3.json")), &device.Records); err != nil {
		t.Fatal(err)
	}
	b := open(t, device).has("ultimate-o:40.30.10", xWins, "misere:4", "misere:0.1")
	checkSample(b)
	if f := b.Save().Friends[0]; f.Names[0] != "Zoë" || f.You != engine.O || f.Results != "xt" || f.Delivery != Posted || f.Moves.String() != "classic-o:4" {
		t.Errorf("the friend is %+v", f)
	}
	if got := b.backup(); got != sample(t, "version-3.txt")+"\n" {
		t.Errorf("the format has changed without a new number:\n%s", got)
	}
}

func TestAnUnfinishedGameByLinkOfVersion2BecomesAFriend(t *testing.T) {
	b := open(t, storetest.NewDevice())
	b.restore("tic-tac-toe backup 2\ngame/k7 2 moves=classic:4.0 x=Ann o=Bo mine=x time=5\nend")
	if f, _ := b.Save().Friend("k7"); !f.IsMyTurn() || f.Names != [2]string{"Ann", "Bo"} || f.Moves.String() != "classic:4.0" {
		t.Errorf("the friend is %+v", f)
	}
}

func TestARestoreThatDoesNotFitChangesNothing(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device).play("a", oWins)
	before := b.backup()
	device.Full = true
	if _, err := b.Restore(sample(t, "version-3.txt")); err == nil || b.has(oWins).backup() != before {
		t.Errorf("%v, and the save is now %s", err, b.backup())
	}
}

func TestARestoreSaysThatNewerSettingsWereKept(t *testing.T) {
	b := open(t, storetest.NewDevice())
	b.set(func(s *Settings) { s.Theme = Light })
	if got := b.restore(sample(t, "version-2.txt")); got.Kept != 1 || b.Save().Settings.Theme != Light {
		t.Errorf("got %+v", got)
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
	a := open(t, holding(map[string]string{format1Save: oldSave("", 5, "a=classic")}))
	b := open(t, holding(map[string]string{format1Save: oldSave("", 5, "b=classic")}))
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
	b := open(t, holding(map[string]string{format1Save: text}))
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
		backupStart + "notes": ErrNotBackup, backupStart + "4\nend": ErrNewer, `{"version":2,"games":[]}`: ErrNewer,
	} {
		device := storetest.NewDevice()
		if _, err := open(t, device).Restore(file); !errors.Is(err, want) || len(device.Records) > 0 {
			t.Errorf("%.40q: %v, want %v", file, err, want)
		}
	}
}

func FuzzRestore(f *testing.F) {
	for _, name := range []string{"version-1.json", "version-2.txt", "version-3.txt"} {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, file string) {
		once, copied := open(t, storetest.NewDevice()), open(t, storetest.NewDevice())
		if _, err := once.Restore(file); err != nil {
			return
		}
		if again := once.restore(file); again.Games+again.Results+again.Notes > 0 {
			t.Errorf("restoring twice adds %+v", again)
		}
		copied.restore(once.backup())
		if !reflect.DeepEqual(copied.Save().Scores(), once.Save().Scores()) || copied.Save().Settings != once.Save().Settings {
			t.Errorf("%s\ncomes back as\n%s", once.backup(), copied.backup())
		}
	})
}

func TestABackupFailsRatherThanLeaveAnythingOut(t *testing.T) {
	device := storetest.NewDevice()
	b := open(t, device).play("a", xWins)
	device.Blocked = true
	if file, err := b.play("b", oWins).Backup(); err == nil {
		t.Errorf("it wrote %s", file)
	}
	if file := open(t, device).play("c", oWins).backup(); !strings.Contains(file, "game/c") {
		t.Errorf("with no database at all, it wrote %s", file)
	}
}

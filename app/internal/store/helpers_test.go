package store

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

const (
	xWins = "classic:0.3.1.4.2"
	oWins = "classic:0.3.1.4.8.5"
)

var clock int64 = 1_800_000_000_000

func now() int64 {
	clock++
	return clock
}

// sample reads a frozen file. Players hold ones like it, so it never changes.
func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func moves(t testing.TB, notation string) engine.Game {
	t.Helper()
	game, err := engine.ParseGame(notation)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// A tab is a Store on a device.
type tab struct {
	*Store
	t testing.TB
}

func open(t testing.TB, device *storetest.Device) tab {
	return tab{Open(device, device.Local, strconv.FormatInt(now(), 10)), t}
}

// holding returns a device on which an earlier release has left those items.
func holding(items map[string]string) *storetest.Device {
	return &storetest.Device{Records: map[string]string{}, Local: items}
}

// hear takes in what other tabs have written.
func (b tab) hear() tab {
	b.Refresh()
	b.Settle()
	return b
}

func (b tab) write(save Save) tab {
	b.Write(save, now())
	b.Send()
	b.Settle()
	return b
}

func (b tab) game(identity, notation string, names ...string) Game {
	game := Game{Identity: identity, Moves: moves(b.t, notation)}
	game.Time = now()
	copy(game.Names[:], names)
	return game
}

func (b tab) play(identity, notation string, names ...string) tab {
	return b.write(b.Save().Add(b.game(identity, notation, names...), Game{}))
}

func (b tab) set(change func(*Settings)) {
	save := b.Save()
	change(&save.Settings)
	b.write(save)
}

func (b tab) restore(file string) Restored {
	b.t.Helper()
	restored, err := b.Restore(file)
	if err != nil {
		b.t.Fatal(err)
	}
	return restored
}

func (b tab) backup() string {
	b.t.Helper()
	file, err := b.Backup()
	if err != nil {
		b.t.Fatal(err)
	}
	return file
}

// has checks the history, in any order.
func (b tab) has(want ...string) tab {
	b.t.Helper()
	var got []string
	for _, id := range b.Save().History() {
		game, _ := b.Save().Find(id)
		got = append(got, game.Whole().String())
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		b.t.Fatalf("the history is %q, want %q", got, want)
	}
	return b
}

// scores checks the score of two people in Classic.
func (b tab) scores(wins, ties, losses int, names ...string) tab {
	b.t.Helper()
	var game Game
	copy(game.Names[:], names)
	if got, want := b.Save().Tally(game.ScoreKey()), (Tally{wins, ties, losses}); got != want {
		b.t.Fatalf("the score of %q is %+v, want %+v", names, got, want)
	}
	return b
}

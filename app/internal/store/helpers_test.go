package store

import (
	"os"
	"slices"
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

// A tab is a Store with the storage behind it.
type tab struct {
	*Store
	*storetest.Tab
	t testing.TB
}

func open(t testing.TB, device *storetest.Device) tab {
	storage := device.Tab()
	return tab{Open(storage, now), storage, t}
}

func holding(items map[string]string) *storetest.Device { return &storetest.Device{Items: items} }

// hear takes in what other tabs have written.
func (b tab) hear() tab {
	for _, key := range b.Events() {
		b.Changed(key)
	}
	return b
}

// play stores a game, and counts it if it has ended.
func (b tab) play(id, notation string, names ...string) tab {
	game := Game{ID: id, Moves: moves(b.t, notation), Time: now()}
	copy(game.Names[:], names)
	b.Write(b.Save().Count(game).Put(game))
	return b
}

func (b tab) set(change func(*Settings)) {
	save := b.Save()
	change(&save.Settings)
	b.Write(save)
}

func (b tab) restore(file string) Restored {
	b.t.Helper()
	save, restored, err := b.Save().Restore(file)
	if err != nil {
		b.t.Fatal(err)
	}
	b.Write(save)
	return restored
}

func (b tab) backup() string { return string(b.Save().Backup()) }

// has checks the history, in any order.
func (b tab) has(want ...string) tab {
	b.t.Helper()
	var got []string
	for game := range b.Save().History() {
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

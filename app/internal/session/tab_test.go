package session

import (
	"errors"
	"testing"
	"time"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
	"tictactoe/engine/coach"
)

// storage is a browser's, in memory.
type storage struct {
	items map[string]string
	full  bool
}

func (s *storage) Get(key string) string { return s.items[key] }
func (s *storage) Remove(key string)     { delete(s.items, key) }

func (s *storage) Set(key, value string) error {
	if s.full {
		return errors.New("full")
	}
	s.items[key] = value
	return nil
}

// A tab runs a session as the page does, but its computer answers only when told to.
type tab struct {
	State
	t       *testing.T
	storage *storage
	store   *store.Store
	game    string          // what a reload resumes
	asked   *worker.Request // and not yet answered
	effects []Effect        // of the last action
}

var (
	computer = coach.New()
	clock    int64 // ticks with each action, and seeds each tab
)

func open(t *testing.T, fragment string) *tab {
	clock = 0 // so that a test runs the same alone as among others
	return openIn(t, &storage{items: map[string]string{}}, Start{Fragment: fragment, EarlyCell: -1})
}

func openIn(t *testing.T, shared *storage, start Start) *tab {
	b := &tab{State: New(uint64(clock)), t: t, storage: shared, store: store.Open(shared), game: start.Game}
	return b.do(start)
}

func (b *tab) another() *tab { return openIn(b.t, b.storage, Start{EarlyCell: -1}) }

func (b *tab) reload() *tab { return openIn(b.t, b.storage, Start{Game: b.game, EarlyCell: -1}) }

func (b *tab) do(actions ...Action) *tab {
	b.t.Helper()
	for _, action := range actions {
		var err error
		if b.Save, err = b.store.Reload(b.Save); err != nil {
			b.t.Fatalf("the session wrote a save that does not open: %v", err)
		}
		clock++
		b.Now = clock
		b.State, b.effects = Update(b.State, action)
		for _, effect := range b.effects {
			switch effect := effect.(type) {
			case Write:
				b.game = effect.Game
				b.State, _ = Update(b.State, Written{b.store.Write(effect.Save)})
			case Ask:
				b.asked = &effect.Request
			case StopThinking:
				b.asked = nil
			}
		}
	}
	return b
}

func (b *tab) play(cells ...int) *tab {
	b.t.Helper()
	for _, cell := range cells {
		b.do(Play{Cell: cell})
	}
	return b
}

func respond(request worker.Request) Answered {
	request.Time = time.Millisecond
	return Answered{worker.Answer(computer, request)}
}

// answer lets the computer answer one request.
func (b *tab) answer() *tab {
	b.t.Helper()
	if b.asked == nil {
		b.t.Fatal("nothing was asked")
	}
	request := *b.asked
	b.asked = nil
	return b.do(respond(request))
}

// settle lets it answer until nothing is asked.
func (b *tab) settle() *tab {
	b.t.Helper()
	for b.asked != nil {
		b.answer()
	}
	return b
}

func (b *tab) shows(game, status string) *tab {
	b.t.Helper()
	if scene := b.Scene(); scene.Game.String() != game || scene.Status != status {
		b.t.Fatalf("shows %v, %q; want %s, %q", scene.Game, scene.Status, game, status)
	}
	return b
}

func (b *tab) scores(wins, ties, losses int) *tab {
	b.t.Helper()
	if got, want := b.Save.Scores[b.Table.ScoreKey()], (store.Tally{Wins: wins, Ties: ties, Losses: losses}); got != want {
		b.t.Fatalf("the score is %+v, want %+v", got, want)
	}
	return b
}

// history lists the stored games that have moves, newest first.
func (b *tab) history() []string {
	var games []string
	for _, record := range b.another().Save.Games {
		if record.Game.Len() > 0 {
			games = append(games, record.Line().String())
		}
	}
	return games
}

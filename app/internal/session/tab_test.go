package session

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A tab runs a session as the page does, but its computer answers only when told to.
type tab struct {
	State
	t       *testing.T
	storage *storetest.Device
	store   *store.Store
	skew    int64             // how wrong its clock is
	isSlow  bool              // it does not get round to settling
	kept    map[string]string // what a reload resumes
	asked   *worker.Request   // and not yet answered
	effects []activity.Effect // of the last action
}

var (
	computer = coach.New()
	clock    int64 // ticks with each action, and seeds each tab
)

func open(t *testing.T, fragment string) *tab {
	clock = 0 // so that a test runs the same alone as among others
	return openIn(t, storetest.NewDevice(), nil, Start{Fragment: fragment})
}

func openIn(t *testing.T, shared *storetest.Device, kept map[string]string, start Start) *tab {
	b := &tab{State: New(uint64(clock)), t: t, storage: shared, kept: map[string]string{}}
	b.store = store.Open(shared, shared.Local, fmt.Sprint(clock))
	maps.Copy(b.kept, kept)
	b.Kept = func(key string) string { return b.kept[key] }
	b.apply(start)
	return b
}

func (b *tab) another() *tab { return openIn(b.t, b.storage, nil, Start{}) }

func (b *tab) reload() *tab { return openIn(b.t, b.storage, b.kept, Start{Fragment: b.address()}) }

// do takes in what other tabs have written, and then applies the actions.
func (b *tab) do(actions ...scene.Action) *tab {
	b.t.Helper()
	b.store.Refresh()
	b.apply(activity.SaveChanged{})
	for _, action := range actions {
		b.apply(action)
	}
	return b
}

// switching stands for the Configure that changes one setting.
type switching struct {
	setting string
	on      bool
}

func (switching) Receiver() scene.Receiver { return scene.Shell }

func (b *tab) apply(action scene.Action) {
	clock++
	b.Now = clock + b.skew
	if s, ok := action.(switching); ok {
		to := b.store.Save().Settings
		reflect.ValueOf(&to).Elem().FieldByName(s.setting).SetBool(s.on)
		action = activity.Configure{To: to}
	}
	var wrote bool
	if b.State, b.effects, wrote = Apply(b.State, b.store, action); wrote {
		b.store.Send()
	}
	if !b.isSlow {
		b.store.Settle()
		b.Save = b.store.Save()
	}
	for _, effect := range b.effects {
		switch effect := effect.(type) {
		case activity.KeepInTab:
			b.kept[effect.Key] = effect.Text
		case activity.Ask:
			b.asked = &effect.Request
		case activity.UseStore:
			b.apply(effect.Run(b.store))
		case activity.StopThinking:
			b.asked = nil
		}
	}
}

func (b *tab) play(cells ...int) *tab {
	b.t.Helper()
	for _, cell := range cells {
		b.do(activity.Play{Cell: cell})
	}
	return b
}

// respond answers as the worker does, but ends a search by its nodes and not by
// the clock, so that a test goes the same way every time.
func respond(request worker.Request) Answered {
	game, _ := engine.ParseGame(request.Game)
	budget := coach.Budget{Seed: request.Seed, Nodes: 200}
	response := worker.Response{Number: request.Number}
	var err error
	switch {
	case request.Task == worker.Move:
		response.Cell, err = computer.Move(game, request.Level, budget)
	case request.Task == worker.Hint && request.Puzzle.Game == "":
		response.Hint, err = computer.Hint(game, budget)
	default:
		response = worker.Answer(computer, request) // no clock bounds the other tasks
	}
	if err != nil {
		response.Error = err.Error()
	}
	return Answered{Response: response}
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

func (s State) table() play.Table { return s.home().(play.Table) }

// review presses Review, which takes the place of Hint.
func (b *tab) review() *tab { return b.pressIcon(scene.IconReview) }

func (b *tab) pressIcon(icon scene.Icon) *tab {
	controls := b.Screen().Controls
	return b.do(controls[slices.IndexFunc(controls, func(c scene.Control) bool { return c.Icon == icon })].Action)
}

func (s State) shown() engine.Game {
	game, _ := s.board()
	return game
}

func (b *tab) status() string { return b.Screen().Status.String() }

func (b *tab) detail() string { return b.Screen().Detail.Text.String() }

// can reports whether the control with that shortcut would do anything.
func (b *tab) can(key string) bool {
	return slices.ContainsFunc(b.Screen().Controls, func(c scene.Control) bool { return c.Key == key && !c.Off })
}

// share presses Share.
func (b *tab) share() *tab { return b.pressIcon(scene.IconShare) }

// looking returns the cells that have that look.
func (b *tab) looking(look string) (cells []int) {
	for n, cell := range b.Screen().Board.Cells {
		if slices.Contains(strings.Fields(cell.Looks), look) {
			cells = append(cells, n)
		}
	}
	return cells
}

func (b *tab) shows(game, status string) *tab {
	b.t.Helper()
	if b.shown().String() != game || b.status() != status {
		b.t.Fatalf("shows %v, %q; want %s, %q", b.shown(), b.status(), game, status)
	}
	return b
}

func (b *tab) scores(wins, ties, losses int) *tab {
	b.t.Helper()
	if got, want := b.Save.Tally(b.table().Record().ScoreKey()), (store.Tally{Wins: wins, Ties: ties, Losses: losses}); got != want {
		b.t.Fatalf("the score is %+v, want %+v", got, want)
	}
	return b
}

// history lists the stored games that have moves, newest first.
func (b *tab) history() []string {
	var games []string
	for _, game := range gamesOf(b.another().Save) {
		games = append(games, game.Whole().String())
	}
	return games
}

// effectsOf returns the last action's effects of one type.
func effectsOf[E activity.Effect](b *tab) (found []E) {
	for _, effect := range b.effects {
		if effect, ok := effect.(E); ok {
			found = append(found, effect)
		}
	}
	return found
}

func fileOf(data []byte) scene.File {
	return scene.File{Data: data, Decode: func(string) (string, bool) { return string(data), true }}
}

func gamesOf(save store.Save) (games []store.Game) {
	for _, id := range save.History() {
		game, _ := save.Find(id)
		games = append(games, game)
	}
	return games
}

// backup saves one.
func (b *tab) backup() string { return effectsOf[activity.SaveText](b.do(saveBackup{}))[0].Text }

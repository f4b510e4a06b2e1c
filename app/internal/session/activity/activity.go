// Package activity is the contract between the shell and the things that people
// do in it: playing, reviewing, solving a puzzle, judging boards. Each of those
// is in a package that imports no other of them: one leads to another by a link.
package activity

import (
	"math/rand/v2"
	"strconv"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
)

// An Activity is one page of the app. It is a value: Update returns the next one.
type Activity interface {
	// Update applies an action that it is the receiver of. What it wants done
	// beyond itself it asks of the Env.
	Update(scene.Action, *Env) Activity
	// Scene describes the page as it should be shown now.
	Scene(World) scene.Scene
	// Question returns what the computer should be working on. It follows from
	// the state alone, so no action has to start or cancel a search.
	Question(World) worker.Question
	// Trail returns the pages that lie between the game and this one, which is
	// the last. A reload opens the last, and Back leads through the others.
	Trail() []link.Link
}

// AsksNothing is embedded in an Activity that has no use for the computer.
type AsksNothing struct{}

// Question is none.
func (AsksNothing) Question(World) worker.Question { return worker.Question{} }

// OnBoard is an Activity with a playing board. The shell looks after the cursor,
// previews and refusals, and sends it only legal moves.
type OnBoard interface {
	Activity
	Game() engine.Game // the one on the board
	TakesMoves() bool
}

// Home is the activity where every trail starts. Its game lies behind any page
// that has no board.
type Home interface {
	OnBoard
	Record() store.Game
}

// WithDialogs is an Activity that owns some.
type WithDialogs interface {
	Sheet(Dialog, World) scene.Sheet
}

// Live is an Activity that uses the relay, showing or not.
type Live interface {
	// AddTopics adds those that it wants followed, by their secrets.
	AddTopics(topics map[string]relay.Topic, w World, isShowing bool)
}

// Relay is the site's, unless its URL is empty.
type Relay struct {
	URL       string
	NewSecret func() string
	Trouble   func(text string) relay.Trouble
}

// World is what every activity can see of the outside.
type World struct {
	Save store.Save
	Now  int64 // Unix milliseconds
	// Kept returns what [KeepInTab] has kept under a key, even before a reload.
	Kept    func(key string) string
	Relay   Relay
	Flipped bool // a board of stones has row 1 at the bottom
}

// IsFlipped reports whether that board is shown with row 1 at the bottom.
func (w World) IsFlipped(rules engine.Rules) bool { return w.Flipped && variant.Of(rules).Stones }

// An Env is the World during one Update, and collects what that Update asks for.
type Env struct {
	World
	Random  *rand.PCG
	Effects []Effect
	Actions []scene.Action // that follow this one
}

// Do asks for an effect.
func (e *Env) Do(effect Effect) { e.Effects = append(e.Effects, effect) }

// Then has the shell apply another action after this one.
func (e *Env) Then(action scene.Action) { e.Actions = append(e.Actions, action) }

// Go leads to another page.
func (e *Env) Go(target link.Link) { e.Then(Go{Link: target}) }

// Say tells a screen reader.
func (e *Env) Say(message text.Msg) { e.Then(Say{Text: message}) }

// Notify shows a sentence until the person changes the board or the page.
func (e *Env) Notify(message text.Msg) { e.Then(scene.Notice{Text: message}) }

// Warn is Notify for something that went wrong.
func (e *Env) Warn(message text.Msg) { e.Then(scene.Notice{Text: message, Warning: true}) }

// Sound plays a tune, if sound is on.
func (e *Env) Sound(tune Tune) {
	if e.Save.Settings.Sound {
		e.Do(Sound{Tune: tune})
	}
}

// NewID returns a name for something to store.
func (e *Env) NewID() string { return strconv.FormatUint(e.Random.Uint64()>>16, 36) }

// Configure replaces the settings.
type Configure struct {
	scene.ToShell
	To store.Settings
}

// Option makes a control that changes the settings. It is Chosen if that would change nothing.
func (w World) Option(label text.Msg, change func(*store.Settings)) scene.Control {
	to := w.Save.Settings
	change(&to)
	return scene.Option(label, to == w.Save.Settings, Configure{To: to})
}

// Switch makes a control that turns one of w's own settings on or off, labelled with the message of that ID.
func (w *World) Switch(id string, setting *bool) scene.Control {
	*setting = !*setting
	switched := w.Save.Settings
	*setting = !*setting
	return scene.Option(text.M(id), *setting, Configure{To: switched})
}

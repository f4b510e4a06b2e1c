// Package session is the shell round the activities. It owns the routes, the
// dialogs, the board's cursor and the question for the computer.
//
// Update is one pure function, from a state and an action to the next state and
// a list of effects. It knows nothing of the browser, so its tests run natively.
package session

import (
	"math/rand/v2"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// State is everything on screen and behind it. It is a value: Update never
// changes the one it is given.
type State struct {
	// The outside, which the caller brings up to date before each Update.
	activity.World
	Device scene.Device

	activities  [link.Pages]activity.Activity
	page        link.Page   // whose activity is showing
	behind      []link.Link // the pages that the game was opened from, if they stay behind it
	openedBy    string      // the fragment of the link that was followed there
	dialog      activity.Dialog
	pointer     pointer
	zoomed      bool
	offlineNews bool // the footer says "Ready offline"
	moved       bool // it was a move that led to what is on the board
	speech      scene.Speech
	notice      scene.Notice
	toCopy      scene.Sheet // the share dialog
	pasted      pasted
	outcome     scene.Notice // of what was done in the dialog that is open

	otherSaves []OtherSave

	pending  worker.Request
	requests int
	random   rand.PCG
}

// New returns the state of a first visit. The seed gives the games their IDs
// and the computer its luck.
func New(seed uint64) State {
	return State{
		World:      activity.World{Save: store.New()},
		random:     *rand.NewPCG(seed, 0),
		activities: activities,
	}
}

func (s State) home() activity.Home { return s.activities[link.Play].(activity.Home) }

func (s State) showing() activity.Activity { return s.activities[s.page] }

// Topics returns what the relay should be asked for and hold, by each topic's secret.
func (s State) Topics() map[string]relay.Topic {
	topics := map[string]relay.Topic{}
	for page, a := range s.activities {
		if live, ok := a.(activity.Live); ok && s.Relay.URL != "" {
			live.AddTopics(topics, s.World, link.Page(page) == s.page)
		}
	}
	return topics
}

type own = scene.ToShell

// An action is one of the shell's own.
type action interface{ apply(*step) }

// A step is a State being changed by one action and those that it leads to.
type step struct {
	State
	effects []activity.Effect
}

// Update applies one action.
func Update(before State, a scene.Action) (State, []activity.Effect) {
	s := step{State: before}
	s.handle(a)
	if _, isAnswer := a.(Answered); !isAnswer { // which decides for itself whether to ask again
		s.announceOffline()
		s.ask()
	}
	if s.dialog != before.dialog {
		s.do(activity.ShowDialog{Open: s.dialog != activity.NoDialog})
	}
	s.moveFocus(before)
	return s.State, s.effects
}

// handle gives an action to its receiver.
func (s *step) handle(a scene.Action) {
	switch receiver := a.Receiver(); receiver {
	case scene.Shell:
		s.apply(a)
	case scene.Showing:
		s.send(s.page, a)
	default:
		s.send(link.Page(receiver), a)
	}
}

// apply applies one of the shell's actions.
func (s *step) apply(a scene.Action) {
	switch a := a.(type) {
	case action:
		a.apply(s)
	case activity.Play:
		s.play(a)
	case activity.Configure:
		s.configure(a.To)
	case activity.Point:
		s.point(a.Cell)
	case activity.SaveChanged:
		s.send(link.Play, a)
		if s.page != link.Play {
			s.send(s.page, a)
		}
	case activity.Go:
		s.enter(a.Link)
	case activity.Embed:
		s.showEmbedding(a.Fragment)
	case activity.Dialog:
		s.open(a)
	case activity.Do:
		s.do(a.Effect)
	case activity.Say:
		s.say(a.Text)
	case scene.Notice:
		s.notice = a
	case activity.Dismiss:
		s.notice, s.pointer = scene.Notice{}, pointer{cell: s.pointer.cell}
	}
}

// send gives an action to one activity.
func (s *step) send(page link.Page, a scene.Action) {
	s.change(func(env *activity.Env) { s.activities[page] = s.activities[page].Update(a, env) })
}

// change makes a change, clears away what was said of the board if that is now
// another, and only then carries out what the change asked for.
func (s *step) change(change func(*activity.Env)) {
	before := s.subject()
	env := activity.Env{World: s.World, Random: &s.random}
	change(&env)
	s.World = env.World
	s.forget(before)
	s.effects = append(s.effects, env.Effects...)
	for _, next := range env.Actions {
		s.handle(next)
	}
}

func (s *step) do(effect activity.Effect) { s.effects = append(s.effects, effect) }

func (s *step) say(message text.Msg) {
	s.speech = scene.Speech{Text: message, Count: s.speech.Count + 1}
}

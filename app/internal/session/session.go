// Package session decides what the game does. It is one pure function, Update,
// from a state and an action to the next state and a list of effects. It knows
// nothing of the browser, so its tests run natively.
//
// Each file holds one feature: its part of the State, and its actions.
package session

import (
	"math/rand/v2"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
)

// State is everything on screen and behind it. It is a value: Update never
// changes the one it is given.
type State struct {
	// The outside world, which the caller brings up to date before each Update.
	Save  store.Save
	Now   int64 // Unix milliseconds
	Shell Shell

	Page     link.Page
	Dialog   Dialog
	Table    store.Record // this tab's game
	Review   Review
	Puzzles  Puzzles
	Judge    Judge
	Custom   engine.Rules // the size chosen in the variant picker
	Cursor   int          // the cell that holds the board's one tab stop
	Speech   Speech
	Notice   Notice
	ShareURL string // shown for copying by hand, where nothing else works

	moment     moment
	cannotSave bool
	storedLine string // the Table's moves as this tab last saw them in the Save
	pending    worker.Request
	requests   int
	random     rand.PCG
}

// Shell is what the page around the game reports.
type Shell struct {
	Build                                          string
	OfflineReady, UpdateReady, CanInstall, IOSHint bool
	SetAside                                       bool // an unreadable save is being kept
}

// Speech is the latest announcement for screen readers. Count tells two equal
// announcements apart.
type Speech struct {
	Text  string
	Count int
}

// A Notice is a message that stays until the person changes the board or page.
type Notice struct {
	Text    string
	Warning bool
}

// New returns the state of a first visit. The seed gives the games their IDs
// and the computer its luck.
func New(seed uint64) State {
	custom, _ := engine.InARow(4, 4, 4) // a valid size
	return State{Save: store.New(), Custom: custom, random: *rand.NewPCG(seed, 0)}
}

// Rules returns the variant that is on the board.
func (s State) Rules() engine.Rules { return s.shown().Rules() }

// An Action is something that happened: a tap, a key, an answer from the worker.
type Action interface{ apply(*step) }

// A step is a State being changed by one Action.
type step struct {
	State
	effects []Effect
	changed bool // the Save has to be written
	noticed bool // the Notice is new, or outlives this change of scene
	resting bool // ask the computer nothing until the next action
}

// Update applies one action.
func Update(before State, action Action) (State, []Effect) {
	s := step{State: before}
	action.apply(&s)

	if now, then := s.sceneID(), before.sceneID(); now != then {
		if s.Speech == before.Speech && (now.page != then.page || now.game != then.game) {
			s.Speech.Text = "" // it spoke of another board
		}
		s.moment = moment{}
		if !s.noticed {
			s.Notice = Notice{}
		}
		if rules := s.Rules(); rules != before.Rules() {
			s.Cursor = rules.Height()/2*rules.Width() + rules.Width()/2
		}
	}
	if s.changed {
		s.do(Write{Save: s.Save, Game: s.Table.ID})
	}
	if !s.resting {
		s.ask()
	}
	return s.State, s.effects
}

func (s *step) do(effect Effect) { s.effects = append(s.effects, effect) }

func (s *step) say(text string) { s.Speech = Speech{Text: text, Count: s.Speech.Count + 1} }

func (s *step) notify(notice Notice) { s.Notice, s.noticed = notice, true }

func (s *step) warn(text string) { s.notify(Notice{Text: text, Warning: true}) }

func (s *step) store(save store.Save) { s.Save, s.changed = save, true }

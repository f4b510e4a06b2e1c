package session

import (
	"slices"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Puzzles is the list of puzzles, and the one being solved.
type Puzzles struct {
	Rules   engine.Rules // the variant listed
	Current coach.Puzzle
	Number  int // of Current, from 1
	Phase   PuzzlePhase

	start, game engine.Game
	attempt     coach.Attempt
}

// A PuzzlePhase is how far the person has got.
type PuzzlePhase int

// The phases.
const (
	PuzzleOpen PuzzlePhase = iota
	PuzzleChecking
	PuzzleWrong
	PuzzleSolved
)

// Next returns the puzzle after the current one, if there is one.
func (p Puzzles) Next() (coach.Puzzle, bool) {
	if list := coach.Puzzles(p.Rules); p.Number < len(list) {
		return list[p.Number], true
	}
	return coach.Puzzle{}, false
}

// Begun reports whether the person has made a move.
func (p Puzzles) Begun() bool { return p.game.Position().Plies() > p.start.Position().Plies() }

// movesMade counts the person's correct moves so far.
func (p Puzzles) movesMade() int {
	return (p.game.Position().Plies() - p.start.Position().Plies()) / 2
}

func (s *step) openPuzzle(game engine.Game) {
	list := coach.Puzzles(game.Rules())
	index := slices.IndexFunc(list, func(p coach.Puzzle) bool { return p.Game == game.String() })
	if index < 0 {
		s.Page = link.Puzzles
		s.warn(words.NoSuchPuzzle)
		s.do(SetFragment{link.Link{Page: link.Puzzles}.String()})
		return
	}
	s.Puzzles = Puzzles{Rules: game.Rules(), Current: list[index], Number: index + 1, start: game, game: game}
}

func (s *step) tryInPuzzle(next engine.Game) {
	s.Puzzles.game, s.Puzzles.Phase = next, PuzzleChecking
	s.say(words.Moved(next))
}

// attempted takes the computer's verdict on the person's move.
func (s *step) attempted(attempt coach.Attempt) {
	p := &s.Puzzles
	p.attempt = attempt
	switch {
	case attempt.Solved:
		p.Phase = PuzzleSolved
		s.store(s.Save.Solve(p.Current.Game))
		s.sound(TuneWin)
	case attempt.Correct:
		next, err := p.game.Play(attempt.Reply)
		if err != nil {
			s.giveUp()
			return
		}
		p.game, p.Phase = next, PuzzleOpen
		s.say(words.Moved(next))
	default:
		p.Phase = PuzzleWrong
		s.sound(TuneInvalid)
	}
}

// ListPuzzles chooses the variant whose puzzles are listed.
type ListPuzzles struct{ Rules engine.Rules }

func (a ListPuzzles) apply(s *step) {
	if s.Page == link.Puzzles {
		s.Puzzles = Puzzles{Rules: a.Rules}
	}
}

// RestartPuzzle takes back a wrong move, or else every move.
type RestartPuzzle struct{}

func (RestartPuzzle) apply(s *step) {
	if s.Puzzles.Phase == PuzzleWrong {
		s.takeBackWrongTry()
	} else {
		s.Puzzles.game, s.Puzzles.Phase = s.Puzzles.start, PuzzleOpen
	}
}

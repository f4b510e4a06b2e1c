package session

import (
	"slices"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Review is a walk through a finished game, while the computer checks its moves.
type Review struct {
	Open     bool
	Phase    ReviewPhase
	Game     engine.Game // at the move being looked at
	Checked  int         // how many moves the computer has judged
	Mistakes []coach.Mistake

	stepped bool           // the person has moved off the last position
	try     engine.Game    // with the move tried in place of a mistake
	verdict *coach.Mistake // what is wrong with that
}

// A ReviewPhase is how far the person has got with the mistake on the board.
type ReviewPhase int

// The phases, in the order that they come.
const (
	ReviewLooking  ReviewPhase = iota // at a move as it was played
	ReviewTrying                      // before the mistake, choosing another move
	ReviewChecking                    // the computer judges that move
	ReviewWrong
	ReviewRight
	ReviewAnswer // before the mistake, with the better move drawn
)

// Finished reports whether every move has been judged.
func (r Review) Finished() bool { return r.Checked == r.Game.Len() }

// Mistake returns what was wrong with the move being looked at, if anything.
func (r Review) Mistake() (coach.Mistake, bool) {
	for _, mistake := range r.Mistakes {
		if mistake.Ply+1 == r.Game.Position().Plies() {
			return mistake, true
		}
	}
	return coach.Mistake{}, false
}

func (r Review) shown() engine.Game {
	switch r.Phase {
	case ReviewLooking:
		return r.Game
	case ReviewTrying, ReviewAnswer:
		return r.Game.Undo()
	}
	return r.try
}

func (r Review) question() worker.Question {
	game := r.try
	if r.Phase != ReviewChecking {
		if r.Finished() {
			return worker.Question{}
		}
		game = r.Game.Seek(r.Checked + 1)
	}
	cell, _ := game.Position().Last()
	return worker.Question{Task: worker.Review, Game: game.Undo().String(), Cell: cell, Time: reviewTime}
}

// reviewed takes the computer's verdict on one move.
func (s *step) reviewed(mistake *coach.Mistake) {
	r := &s.Review
	if r.Phase == ReviewChecking {
		r.Phase, r.verdict = ReviewRight, mistake
		if mistake != nil {
			r.Phase = ReviewWrong
		}
		return
	}
	if mistake != nil {
		r.Mistakes = append(slices.Clip(r.Mistakes), *mistake)
	}
	r.Checked++
	if r.Finished() {
		s.say(words.ReviewSummary(r.Game.Rules(), len(r.Mistakes)))
		if !r.stepped {
			NextMistake{}.apply(s)
		}
	}
}

func (s *step) tryInReview(next engine.Game) {
	s.Review.Phase, s.Review.try = ReviewChecking, next
	s.say(words.Moved(next))
	// On unsolved boards a second look could differ, but the verdict on this move stands.
	if mistake, _ := s.Review.Mistake(); next.String() == s.Review.Game.String() {
		s.reviewed(&mistake)
	}
}

// OpenReview starts the review of a finished game.
type OpenReview struct{}

func (OpenReview) apply(s *step) {
	if s.Table.Game.Position().Result() != engine.Playing {
		s.Review = Review{Open: true, Game: s.Table.Game}
	}
}

// CloseReview goes back to the game.
type CloseReview struct{}

func (CloseReview) apply(s *step) { s.Review = Review{} }

// StepReview goes back or forward by that many moves.
type StepReview struct{ Moves int }

func (a StepReview) apply(s *step) {
	if s.Review.Open {
		s.lookAt(s.Review.Game.Position().Plies() + a.Moves)
		s.say(words.Moved(s.Review.Game))
	}
}

// NextMistake goes to the next move that changed the outcome, and from the last to the first.
type NextMistake struct{}

func (NextMistake) apply(s *step) {
	mistakes := s.Review.Mistakes
	if len(mistakes) == 0 {
		return
	}
	next := slices.IndexFunc(mistakes, func(m coach.Mistake) bool { return m.Ply >= s.Review.Game.Position().Plies() })
	s.lookAt(mistakes[max(next, 0)].Ply + 1)
}

func (s *step) lookAt(plies int) {
	s.Review.Game, s.Review.Phase, s.Review.stepped = s.Review.Game.Seek(plies), ReviewLooking, true
}

// TryAgain takes the mistake back, so that the person can look for a better move.
type TryAgain struct{}

func (TryAgain) apply(s *step) {
	if _, found := s.Review.Mistake(); found {
		s.Review.Phase, s.Review.stepped = ReviewTrying, true
	}
}

// ShowAnswer draws the better move.
type ShowAnswer struct{}

func (ShowAnswer) apply(s *step) {
	if _, found := s.Review.Mistake(); found {
		s.Review.Phase = ReviewAnswer
	}
}

// CanPlayOn reports whether the position on the board has moves left.
func (r Review) CanPlayOn() bool { return r.Open && r.shown().Position().Result() == engine.Playing }

// PlayOn leaves the review for a practice game from the position on the board.
type PlayOn struct{}

func (PlayOn) apply(s *step) {
	if !s.Review.CanPlayOn() {
		return
	}
	// Through the notation, which leaves the moves that were undone behind.
	if game, err := engine.ParseGame(s.Review.shown().String()); err == nil {
		s.begin(store.Record{Game: game, Computer: s.Table.Computer, Level: s.Table.Level, Scored: true})
		s.notify(Notice{Text: words.Practice})
	}
}

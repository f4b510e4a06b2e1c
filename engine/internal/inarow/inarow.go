package inarow

import (
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
	"tictactoe/engine/internal/search"
)

const (
	// maxPassPly is how far from the root the search may try a pass.
	maxPassPly = 20
	// noHorizon is longer than any game, even with those passes in it.
	noHorizon = engine.MaxSide*engine.MaxSide + maxPassPly
)

// A Searcher is a [search.Searcher] for any WxHkK rules.
type Searcher struct {
	boards [256]board.Board // the line being searched, from the root on
	lists  [256]moveList    // the moves left to try on each of those boards

	rules   engine.Rules
	layout  *board.Layout
	model   *model.Model
	table   table
	history history
	budget

	horizon int    // proofs that end more plies than this from the root are ignored
	salt    uint64 // mixed into the table's keys
}

// New returns a Searcher. It builds its tables on first use.
func New() *Searcher { return &Searcher{horizon: noHorizon} }

// Best chooses a move. It returns early when the choice is forced or proven.
// In a finished game there is none to choose, and the cell is -1.
func (s *Searcher) Best(game engine.Game, limits search.Limits) search.Move {
	moves := s.begin(game, limits)
	if len(moves) == 0 {
		return search.Move{Cell: -1}
	}
	if s.solvable() {
		s.allow(40)
		s.choose(moves)
		s.allow(100)
		s.solveForBest(moves)
	} else {
		s.choose(moves)
	}
	s.hurry(moves)
	return s.report(moves[0])
}

// solveForBest solves the moves in order, and puts first a win if it finds one,
// else the first that it cannot show to lose.
func (s *Searcher) solveForBest(moves []rootMove) {
	best := 0
	for i := 0; i < len(moves) && moves[best].score < proven; i++ {
		s.solve(&moves[i])
		if moves[i].score > proven || moves[best].score < -proven && moves[i].score > moves[best].score {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

// Analyze reports on every legal move, the best first.
func (s *Searcher) Analyze(game engine.Game, limits search.Limits) []search.Move {
	moves := s.begin(game, limits)
	if len(moves) == 0 {
		return nil
	}
	if s.solvable() {
		s.allow(30)
		s.scoreAll(moves)
		s.allow(90)
		for i := range moves {
			s.solve(&moves[i])
		}
	} else {
		s.allow(90)
		s.scoreAll(moves)
	}
	sortByRank(moves)
	s.hurry(moves)
	var reports []search.Move
	for _, m := range moves {
		reports = append(reports, s.report(m))
	}
	search.Sort(reports)
	return reports
}

// begin sets up the board, the tables and the budget, and returns the legal moves.
func (s *Searcher) begin(game engine.Game, limits search.Limits) []rootMove {
	s.budget = budget{limits: limits, start: time.Now()}
	if game.IsOver() {
		return nil
	}
	if rules := game.Rules(); s.layout == nil || rules != s.rules {
		s.rules, s.model = rules, model.For(rules.K())
		s.layout = board.NewLayout(s.rules, &s.model.Features)
		s.table.forget()
	}
	if limits.Fresh {
		s.table.forget()
	}
	s.history = history{}
	s.table.prepare(limits.Nodes)
	s.boards[0] = s.layout.Load(game)
	s.allow(100)
	return s.rootMoves(game.Plies())
}

func (s *Searcher) report(m rootMove) search.Move {
	move := search.Move{Cell: s.layout.Index(m.cell)}
	switch {
	case m.score > proven:
		move.Proof, move.Plies, move.Score = search.Win, proofPlies(m.score), 1
	case m.score < -proven:
		move.Proof, move.Plies, move.Score = search.Loss, proofPlies(m.score), -1
	case m.drawn:
		move.Proof = search.Draw
	default:
		move.Score = expectation(m.score)
	}
	return move
}

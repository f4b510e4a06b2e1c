package main

import (
	"math"

	"tictactoe/engine"
	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

// hindsight is how much of a position's target comes from the next position's
// target rather than from its own search: the λ of TD(λ).
const hindsight = 0.8

// A sample is one position, as the model sees it.
type sample struct {
	patterns [2][]tally // the mover's, and the opponent's
	target   float32    // the mover's chance of winning

	mood    int
	options []option // the move played, then its rivals; none in a lost position
}

// A tally is the number of empty cells with some pattern.
type tally struct {
	pattern board.Pattern
	cells   uint8
}

// An option is a move, as the policy sees it.
type option struct {
	mine, theirs   board.Pattern
	last, previous uint8 // distances
}

// samplesOf replays the records, leaving out the positions that the search
// never asks the model about: those with a win or a forced move at hand.
func samplesOf(records []record) []sample {
	var samples []sample
	layouts := map[engine.Rules]*board.Layout{}
	for _, rec := range records {
		rules := rec.game.Rules()
		if layouts[rules] == nil {
			layouts[rules] = board.NewLayout(rules, new([board.Patterns]board.Features))
		}
		layout, moves := layouts[rules], rec.game.Moves()
		opening := len(moves) - len(rec.scores)
		b := layout.Load(rec.game.Seek(opening))
		for i, target := range targetsOf(rec.scores) {
			played := layout.Cell(moves[opening+i])
			if b.Threats[b.Turn]&(board.Wins|board.DoubleFours) == 0 && !b.MustBlock() {
				s := sample{target: float32(target+1) / 2, mood: model.Mood(&b)}
				s.patterns = [2][]tally{talliesOf(&b, b.Turn), talliesOf(&b, b.Turn^1)}
				if target > -1 {
					s.options = optionsOf(layout, &b, played)
				}
				samples = append(samples, s)
			}
			layout.Play(&b, played)
		}
	}
	return samples
}

// targetsOf blends each score with those that followed. Proofs stand as they are.
func targetsOf(scores []float64) []float64 {
	targets := make([]float64, len(scores))
	for i := len(scores) - 1; i >= 0; i-- {
		switch {
		case i > 0 && scores[i-1] == 1:
			targets[i] = -1
		case i == len(scores)-1 || math.Abs(scores[i]) == 1:
			targets[i] = scores[i]
		default:
			targets[i] = (1-hindsight)*scores[i] - hindsight*targets[i+1]
		}
	}
	return targets
}

func talliesOf(b *board.Board, side board.Side) []tally {
	var tallies []tally
	var place [board.Patterns]uint8 // in tallies, from 1
	for c := range b.Empty.All {
		p := b.Pattern(side, c)
		if p == 0 {
			continue
		}
		if place[p] == 0 {
			tallies = append(tallies, tally{pattern: p})
			place[p] = uint8(len(tallies))
		}
		tallies[place[p]-1].cells++
	}
	return tallies
}

func optionsOf(layout *board.Layout, b *board.Board, played board.Cell) []option {
	describe := func(c board.Cell) option {
		return option{
			b.Pattern(b.Turn, c), b.Pattern(b.Turn^1, c),
			uint8(model.Distance(c - b.Last)), uint8(model.Distance(c - b.Previous)),
		}
	}
	rivals := layout.Replies(b)
	rivals.Remove(played)
	options := append(make([]option, 0, rivals.Len()+1), describe(played))
	for c := range rivals.All {
		options = append(options, describe(c))
	}
	return options
}

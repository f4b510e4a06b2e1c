// Genpuzzles prints lines for the coach's puzzles.txt. It has the weaker levels
// play seeded games, and keeps the positions that it can prove to be good puzzles.
//
// A puzzle's game is its name in links and saves. A change to the levels or
// the searches changes what is found, so add to that file rather than
// replace it. A run takes a few minutes.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// An order says how many puzzles of each depth, from 1, a variant gets.
type order struct {
	rules       engine.Rules
	wins, saves []int
	maxPlies    int
}

var orders = []order{
	{engine.Classic, []int{4, 10, 6}, []int{4, 4, 2}, 9},
	{engine.Misere, []int{4, 9, 4}, []int{3, 4, 3, 1}, 9},
	{engine.Vanishing, []int{3, 5, 5, 4, 3, 2}, []int{2, 3, 3, 2}, 12},
	{engine.Ultimate, []int{4, 6, 6, 6}, []int{3, 3, 4}, 60},
	{engine.FiveInARow, []int{3, 6, 7, 6}, []int{2, 3, 5}, 36},
}

func main() {
	seed := flag.Uint64("seed", 1, "chooses the games")
	flag.Parse()

	for _, order := range orders {
		puzzles, err := order.fill(*seed)
		if err != nil {
			log.Fatal(err)
		}
		for _, p := range puzzles {
			fmt.Printf("%d %v\n", p.winIn(), p.game)
		}
	}
}

// fill returns the puzzles ordered, from easy to hard. It takes at most one
// from each game, so that none gives away another's solution.
func (o order) fill(seed uint64) ([]puzzle, error) {
	const maxGames = 20_000
	wanted := map[task]int{}
	for i, count := range o.wins {
		wanted[task{depth: i + 1}] = count
	}
	for i, count := range o.saves {
		wanted[task{save: true, depth: i + 1}] = count
	}

	var puzzles []puzzle
	c, random, seen := coach.New(), rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	for games := 0; len(wanted) > 0; games++ {
		if games == maxGames {
			return nil, fmt.Errorf("%v: %d games left these wanting: %+v", o.rules, games, wanted)
		}
		game, err := o.playGame(c, random)
		if err != nil {
			return nil, err
		}
		for plies := range game.Len() {
			g := game.Seek(plies)
			if seen[shape(g)] {
				continue
			}
			seen[shape(g)] = true
			if p, ok := examine(c, g); ok && wanted[p.task] > 0 && isSound(c, p) {
				puzzles = append(puzzles, p)
				if wanted[p.task]--; wanted[p.task] == 0 {
					delete(wanted, p.task)
				}
				break
			}
		}
	}
	slices.SortStableFunc(puzzles, func(a, b puzzle) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(b.luck, a.luck))
	})
	return puzzles, nil
}

// playGame mixes the levels move by move, for games that are sensible but varied.
func (o order) playGame(c *coach.Coach, random *rand.Rand) (engine.Game, error) {
	levels := []coach.Level{coach.Medium, coach.Medium, coach.Hard}
	if coach.IsExact(o.rules) {
		levels = []coach.Level{coach.Easy, coach.Medium}
	}
	game := engine.NewGame(o.rules, engine.X)
	for game.Position().Result() == engine.Playing && game.Len() < o.maxPlies {
		cell, err := c.Move(game, levels[random.IntN(len(levels))], coach.Budget{Seed: random.Uint64(), Nodes: 1})
		if err != nil {
			return game, err
		}
		if game, err = game.Play(cell); err != nil {
			return game, err
		}
	}
	return game, nil
}

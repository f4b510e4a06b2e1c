// Genpuzzles adds to the coach's puzzles.txt. It has the weaker levels play
// seeded games, and keeps the positions that it can prove to be good puzzles of
// a theme and length that the file is short of.
//
//	go run ./engine/coach/internal/genpuzzles -rules ultimate -each 12 -seed 2
//
// It never drops a line or moves a puzzle's day, since a puzzle's game is its
// name in links and saves.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A variant says how one game's puzzles are found and sorted into themes.
type variant struct {
	theme    func(puzzle) coach.Theme
	maxPlies int
}

var variants = map[engine.Rules]variant{
	engine.Classic:    {classicTheme, 9},
	engine.Misere:     {misereTheme, 9},
	engine.Vanishing:  {vanishingTheme, 12},
	engine.Ultimate:   {ultimateTheme, 60},
	engine.FiveInARow: {fiveTheme, 36},
}

func main() {
	file := flag.String("file", "engine/coach/puzzles.txt", "the list to add to")
	name := flag.String("rules", "classic", "the variant")
	each := flag.Int("each", 10, "the most puzzles of one theme and length")
	games := flag.Int("games", 500, "how many games to look through")
	seed := flag.Uint64("seed", 1, "chooses the games")
	flag.Parse()

	rules, err := engine.ParseRules(*name)
	check(err)
	old, err := os.ReadFile(*file)
	check(err)
	text := order{rules, *each, *games, *seed}.addTo(string(old))
	check(os.WriteFile(*file, []byte(text), 0o644))
}

// check ends the program at an error. The list is written last, so it is unharmed.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// An order asks for more puzzles of one variant.
type order struct {
	rules       engine.Rules
	each, games int
	seed        uint64
}

// addTo returns the text of a list with the new puzzles in their places.
func (o order) addTo(list string) string {
	if _, ok := variants[o.rules]; !ok {
		log.Fatalf("%v has no themes", o.rules)
	}
	var text strings.Builder
	var puzzles []puzzle
	c, days := coach.New(), map[string]string{}
	for line := range strings.Lines(list) {
		fields := strings.Fields(line)
		game, err := engine.ParseGame(fields[len(fields)-1])
		check(err)
		if game.Rules() != o.rules {
			text.WriteString(line)
			continue
		}
		p, ok := examine(c, game)
		if !ok {
			log.Fatalf("%v is listed, but is no puzzle", game)
		}
		puzzles, days[game.String()] = append(puzzles, p), fields[0]
	}
	puzzles = o.fill(c, puzzles)
	slices.SortStableFunc(puzzles, func(a, b puzzle) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(b.luck, a.luck))
	})
	for _, p := range puzzles {
		answers := strings.ReplaceAll(strings.Trim(fmt.Sprint(p.answers), "[]"), " ", ",")
		fmt.Fprintln(&text, cmp.Or(days[p.game.String()], "-"), p.winIn(), p.theme(), answers, p.game)
	}
	return text.String()
}

func (p puzzle) theme() coach.Theme { return variants[p.game.Rules()].theme(p) }

// fill adds to the puzzles. It takes at most one from each game, so that none
// gives away another's solution.
func (o order) fill(c *coach.Coach, puzzles []puzzle) []puzzle {
	type kind struct {
		theme coach.Theme
		depth int
	}
	have, seen := map[kind]int{}, map[string]bool{}
	for _, p := range puzzles {
		have[kind{p.theme(), p.depth}]++
		seen[shape(p.game)] = true
	}
	random := rand.New(rand.NewPCG(o.seed, 0))
	for range o.games {
		game := o.playGame(c, random)
		for plies := game.Len() - 1; plies >= max(game.Len()-lastPlies, 0); plies-- {
			g := game.Seek(plies)
			if seen[shape(g)] {
				continue
			}
			seen[shape(g)] = true
			p, ok := examine(c, g)
			if !ok {
				continue
			}
			most := o.each
			if p.depth == 1 { // these are much alike
				most /= 2
			}
			if k := (kind{p.theme(), p.depth}); have[k] < most && isSound(c, p) {
				puzzles = append(puzzles, p)
				have[k]++
				break
			}
		}
	}
	return puzzles
}

// lastPlies is how much of the end of a game is searched for a puzzle.
const lastPlies = 12

// playGame mixes the levels move by move, for games that are sensible but varied.
func (o order) playGame(c *coach.Coach, random *rand.Rand) engine.Game {
	levels := []coach.Level{coach.Medium, coach.Medium, coach.Hard}
	if coach.IsExact(o.rules) {
		levels = []coach.Level{coach.Easy, coach.Medium}
	}
	game := engine.NewGame(o.rules, engine.X)
	for !game.IsOver() && game.Len() < variants[o.rules].maxPlies {
		cell, err := c.Move(game, levels[random.IntN(len(levels))], coach.Budget{Seed: random.Uint64(), Nodes: 1})
		check(err)
		game, err = game.Play(cell)
		check(err)
	}
	return game
}

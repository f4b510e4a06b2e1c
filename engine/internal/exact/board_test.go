package exact

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
)

// solvedRules returns every variant that Solves accepts.
func solvedRules() []engine.Rules {
	all := []engine.Rules{engine.Classic, engine.Misere, engine.Vanishing}
	for width := range engine.MaxSide {
		for height := range engine.MaxSide {
			for k := range engine.MaxSide {
				if rules, err := engine.InARow(width, height, k); err == nil && Fits(rules) {
					all = append(all, rules)
				}
			}
		}
	}
	return all
}

func TestFastBoardsAgreeWithPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, rules := range solvedRules() {
		table := solverFor(rules).newTable(rules)
		for i := range 200 {
			game := engine.NewGame(rules, engine.Player(1+i%2))
			s := table.load(game)
			for game.Position().Result() == engine.Playing {
				legal := game.Position().Legal()
				if free := slices.Collect(table.free(s).all); !slices.Equal(free, legal) {
					t.Fatalf("%v: free cells %v, want %v", game, free, legal)
				}
				if table.value(s).plies() == 0 {
					t.Fatalf("%v is taken for finished", game)
				}
				cell := legal[random.IntN(len(legal))]
				game, _ = game.Play(cell)
				s = table.play(s, cell)
			}
			end := game.Position()
			want := map[engine.Player]value{end.Turn(): won, end.Turn().Other(): -won}[end.Result().Winner()]
			if got := table.value(table.load(game)); got != want || table.load(game) != s {
				t.Fatalf("%v ends with value %d, want %d", game, got, want)
			}
		}
	}
}

// A census values every position by minimax with no shortcut but its memory.
type census struct {
	board
	lineValue value   // for the player facing a line
	values    []value // by the marks as a number in base 3; stored plus 1, so 0 is unseen
	powers    []int
	positions int
	visit     func(s state, v value)
}

func newCensus(rules engine.Rules) *census {
	c := &census{board: newBoard(rules), lineValue: -won, powers: []int{1}, visit: func(state, value) {}}
	if rules == engine.Misere {
		c.lineValue = won
	}
	for cell := range rules.Cells() {
		c.powers = append(c.powers, 3*c.powers[cell])
	}
	c.values = make([]value, c.powers[rules.Cells()])
	return c
}

func (c *census) value(s state, index, digit int) value {
	if stored := c.values[index]; stored != 0 {
		return stored - 1
	}
	var best value
	if _, theirs := unpack(s); c.hasLine(theirs) {
		best = c.lineValue
	} else if c.free(s) != 0 {
		best = -won
		for cell := range c.free(s).all {
			best = max(best, c.value(c.play(s, cell), index+digit*c.powers[cell], 3-digit).earlier())
		}
	}
	c.values[index] = best + 1
	c.positions++
	c.visit(s, best)
	return best
}

func TestValuesMatchPlainMinimax(t *testing.T) {
	knownPositions := map[string]int{"classic": 5478, "misere": 5478, "4x3k3": 111_973, "4x4k3": 6_036_001, "4x4k4": 9_722_011}
	for _, rules := range solvedRules() {
		if rules == engine.Vanishing || rules.Height() > rules.Width() && rules.Cells() > 12 {
			continue // Vanishing has its own tests, and 3x5 is 5x3 on its side
		}
		c := newCensus(rules)
		table := solverFor(rules).newTable(rules)
		c.visit = func(s state, want value) {
			// The largest boards are checked in full early on, and sampled later.
			if rules.Cells() > 12 && c.free(s).count() < 11 && c.positions%20 != 0 {
				return
			}
			if got := table.value(s); got != want {
				t.Fatalf("%v, state %#x: value %d, want %d", rules, s, got, want)
			}
		}
		c.value(0, 0, 1)
		if want, ok := knownPositions[rules.String()]; ok && c.positions != want {
			t.Errorf("%v has %d positions, want %d", rules, c.positions, want)
		}
	}
}

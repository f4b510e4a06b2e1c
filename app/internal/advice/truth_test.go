package advice_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var rounds = flag.Int("rounds", 1, "multiplies the number of seeded games")

// longest is the most characters that fit under the board on a small phone.
const longest = 135

// A listener checks all that the coach says.
type listener struct {
	*testing.T
	coach *coach.Coach
	heard map[string]bool // by ID
}

func sentences(m text.Msg) []text.Msg {
	switch m.ID {
	case "":
		return nil
	case "text.join":
		return append(sentences(m.Arg("first").(text.Msg)), sentences(m.Arg("second").(text.Msg))...)
	}
	return []text.Msg{m}
}

// hear checks a message about a move in the game. A sentence whose {me} is the
// other player is about their reply.
func (l listener) hear(m text.Msg, game engine.Game, move, reply int) {
	l.Helper()
	v := variant.Of(game.Rules())
	for _, sentence := range sentences(m) {
		c := claim{p: game.Position(), cell: move, board: -1}
		if me, named := sentence.Arg("me").(string); named && me != variant.Mark(c.p.Turn()) {
			c.p, c.cell = after(c.p, move), reply
		}
		c.me, c.them = c.p.Turn(), c.p.Turn().Other()
		entry := text.English.Catalogue[sentence.ID] + text.English.Catalogue[sentence.ID+"[other]"]
		if strings.Contains(entry, "{n}") {
			c.n = sentence.Arg("n").(int)
		}
		for board := 0; board < 9 && strings.Contains(entry, "{board}"); board++ {
			if variant.SmallBoard(board).ID == sentence.Arg("board").(text.Msg).ID {
				c.board = board
			}
		}
		holds, known := meanings[sentence.ID]
		if !known || !holds(c.at(c.cell)) ||
			strings.Contains(entry, "{them}") && sentence.Arg("them") != variant.Mark(c.them) ||
			strings.Contains(entry, "{cell}") && sentence.Arg("cell").(text.Msg).String() != v.Cell(c.cell).String() {
			l.Fatalf("%v, then %d: %s is not true, in %q", game, move, sentence.ID, m)
		}
		l.heard[sentence.ID] = true
	}
	if said := m.String(); len(said) > longest || strings.Contains(said, "⟦") {
		l.Fatalf("%v, then %d: too long, or not whole: %q", game, move, said)
	}
}

var hedge = regexp.MustCompile(`\b(probably|looks|about \d)`)

func (l listener) hearHint(game engine.Game) {
	l.Helper()
	p, rules := game.Position(), game.Rules()
	reason, _ := l.coach.Hint(game, coach.Budget{Nodes: 2000})
	nudge, move := advice.Nudge(rules, reason), advice.Move(rules, reason)
	l.hear(nudge, game, reason.Cell, -1)
	l.hear(move, game, reason.Cell, -1)
	if !strings.Contains(move.String(), variant.Of(rules).Cell(reason.Cell).String()) || coach.IsExact(rules) && hedge.MatchString(move.String()) {
		l.Fatalf("%v: %q", game, move)
	}

	s := scene.Scene{Board: variant.Board(p, true)}
	advice.Hint{}.Answered(reason).Pressed().Show(&s, p)
	lit := movesWhere(p, func(cell int) bool { return strings.Contains(s.Board.Cells[cell].Looks, "hinted") })
	if !slices.Contains(lit, reason.Cell) || len(lit) > 5 || s.Board.Cells[reason.Cell].Ghost != scene.NoMark || len(s.Detail.Text.String()) > longest {
		l.Fatalf("%v: the first hint for %d lights %v and says %q", game, reason.Cell, lit, s.Detail.Text)
	}
}

func (l listener) hearVerdict(game engine.Game, cell int) {
	l.Helper()
	v, _ := l.coach.Assess(game, cell, coach.Quick)
	said := advice.Verdict(game.Rules(), v)
	l.hear(said, game, cell, v.Reply.Cell)
	if said.IsZero() || advice.Cost(v).IsZero() != (v.Fault == coach.NoFault) {
		l.Fatalf("%v, then %d: %q, costing %q", game, cell, said, advice.Cost(v))
	}
}

func (l listener) hearAttempt(puzzle coach.Puzzle, game engine.Game, cell int) {
	l.Helper()
	attempt, err := l.coach.Try(puzzle, game, cell)
	said := advice.Attempt(game.Rules(), attempt)
	if l.hear(said, game, cell, attempt.Why.Cell); err != nil || said.IsZero() {
		l.Fatalf("%v, then %d: nothing is said (%v)", game, cell, err)
	}
}

func TestEverySentenceIsTrue(t *testing.T) {
	c, heard := coach.New(), map[string]bool{}
	for _, rules := range []engine.Rules{engine.Classic, engine.Misere} {
		t.Run("every move of "+rules.String(), func(t *testing.T) {
			l, seen := listener{t, c, heard}, map[string]bool{}
			var visit func(game engine.Game)
			visit = func(game engine.Game) {
				p := game.Position()
				if key := string(asBytes(sketchOf(p).marks)); !seen[key] && p.Result() == engine.Playing {
					seen[key] = true
					l.hearHint(game)
					for _, cell := range p.Legal() {
						l.hearVerdict(game, cell)
						next, _ := game.Play(cell)
						visit(next)
					}
				}
			}
			visit(engine.NewGame(rules, engine.X))
		})
	}
	for name, games := range map[string]int{"vanishing-o": 25, "4x4k4": 10, "4x3k3": 10, "7x6k4": 2, "9x9k6": 1, "ultimate": 2, "15x15k5": 3} {
		t.Run("seeded games of "+name, func(t *testing.T) {
			l, random := listener{t, c, heard}, rand.New(rand.NewPCG(1, 0))
			for range games * *rounds {
				for game := parse(t, name); game.Position().Result() == engine.Playing && (game.Len() < 30 || name == "ultimate"); {
					cell, _ := c.Move(game, []coach.Level{coach.Easy, coach.Medium, coach.Hard}[random.IntN(3)], coach.Budget{Seed: random.Uint64(), Nodes: 2000})
					l.hearHint(game)
					l.hearVerdict(game, cell)
					game, _ = game.Play(cell)
				}
			}
		})
	}
	t.Run("puzzles", func(t *testing.T) {
		l, random := listener{t, c, heard}, rand.New(rand.NewPCG(1, 0))
		for _, v := range variant.Named {
			for i, puzzle := range coach.Puzzles(v.Rules) {
				if game := parse(t, puzzle.Game); coach.IsExact(v.Rules) || i%12 < *rounds {
					hint, _ := c.PuzzleHint(puzzle, game)
					legal := game.Position().Legal()
					l.hear(advice.Move(v.Rules, hint), game, hint.Cell, -1)
					l.hearAttempt(puzzle, game, hint.Cell)
					l.hearAttempt(puzzle, game, legal[random.IntN(len(legal))])
				}
			}
		}
	})
	var unheard []string
	for id := range meanings {
		if !heard[id] {
			unheard = append(unheard, id)
		}
	}
	if len(unheard) > len(meanings)/10 {
		t.Errorf("too many sentences never came up: %q", unheard)
	}
	t.Logf("not heard: %q", unheard)
}

func asBytes(marks []engine.Player) (bytes []byte) {
	for _, mark := range marks {
		bytes = append(bytes, byte(mark))
	}
	return bytes
}

func TestEverySentenceHasAMeaningToTest(t *testing.T) {
	for key := range text.English.Catalogue {
		id, _, _ := strings.Cut(key, "[")
		if strings.HasPrefix(id, "advice.") && !strings.HasPrefix(id, "advice.cost.") && meanings[id] == nil {
			t.Errorf("%s is not in meanings", id)
		}
	}
}

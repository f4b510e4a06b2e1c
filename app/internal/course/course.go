// Package course holds the lessons, as data: one file for each named variant.
// The learner always plays X. A test proves every step with the solver.
package course

import (
	"slices"
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Course is one variant's lessons, in the order that they are taught.
type Course struct {
	Rules   engine.Rules
	rule    string // the ID of the sentence that says how the game is won
	Lessons []Lesson
}

// A Lesson teaches one idea.
type Lesson struct {
	Name    string       // lasts, in links and saves
	title   string       // a message's ID
	Teaches []coach.Kind // the coach's terms that lead here
	Steps   []Step
}

// A Step is a position, a sentence, a drawing and a move to find.
type Step struct {
	say     string // a message's ID
	Goal    Goal
	Game    string
	Answers []int // every right move
	// Drawing lists shapes between spaces. "0-2" is a line from cell to cell,
	// "4" is a frame round a cell, and "[6]" one round the small board that has
	// that top left cell. "!" before any of them makes it a danger.
	Drawing string
}

// teaches lists the kinds of move that a lesson is about.
type teaches []coach.Kind

func lesson(title string, kinds teaches, steps ...Step) Lesson {
	return Lesson{strings.TrimPrefix(title, "lesson."), title, kinds, steps}
}

func step(say string, goal Goal, game, drawing string, answers ...int) Step {
	return Step{say, goal, game, answers, drawing}
}

var courses = []Course{classic, vanishing, misere, ultimate, fiveInARow}

// Of returns the variant's lessons. Custom boards have none.
func Of(rules engine.Rules) []Lesson { return courseOf(rules).Lessons }

// Rule says how a variant that has lessons is won.
func Rule(rules engine.Rules) text.Msg { return text.M(courseOf(rules).rule) }

func courseOf(rules engine.Rules) Course {
	for _, c := range courses {
		if c.Rules == rules {
			return c
		}
	}
	return Course{}
}

// Find returns the lesson of that name, and the variant that it teaches.
func Find(name string) (Lesson, engine.Rules, bool) {
	for _, c := range courses {
		if i := slices.IndexFunc(c.Lessons, func(l Lesson) bool { return l.Name == name }); i >= 0 {
			return c.Lessons[i], c.Rules, true
		}
	}
	return Lesson{}, engine.Rules{}, false
}

// Title names the lesson.
func (l Lesson) Title() text.Msg { return text.M(l.title) }

// Sentence says what to do.
func (s Step) Sentence() text.Msg { return text.M(s.say) }

// Start returns the step's position.
func (s Step) Start() engine.Game {
	game, _ := engine.ParseGame(s.Game) // the tests read every step
	return game
}

// Puzzle returns the step as a puzzle, if its goal is to win or to defend. The
// coach can then say what is wrong with any other move.
func (s Step) Puzzle() (coach.Puzzle, bool) {
	return coach.Puzzle{Game: s.Game, WinIn: s.Goal.WinIn}, s.Goal.miss == ""
}

// A Shape is a straight run of cells, or one cell, or the Board that starts there.
type Shape struct {
	Cells         []int
	Board, Danger bool
}

// Shapes reads the step's Drawing.
func (s Step) Shapes() (shapes []Shape) {
	width := s.Start().Rules().Width()
	for field := range strings.FieldsSeq(s.Drawing) {
		field, danger := strings.CutPrefix(field, "!")
		first, last, isLine := strings.Cut(strings.Trim(field, "[]"), "-")
		from, _ := strconv.Atoi(first)
		shape := Shape{[]int{from}, field[0] == '[', danger}
		if to, _ := strconv.Atoi(last); isLine {
			steps := max(to/width-from/width, to%width-from%width, from%width-to%width)
			for i := 1; i <= steps; i++ {
				shape.Cells = append(shape.Cells, from+i*(to-from)/steps)
			}
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

// Link leads to the lesson that teaches what the coach calls that kind of move.
// It is the zero Control if the kind needs no teaching. A variant without a
// lesson of its own on it borrows Classic's, or Five in a row's for longer lines.
func Link(rules engine.Rules, kind coach.Kind) scene.Control {
	borrowed := classic
	if rules.K() > classic.Rules.K() {
		borrowed = fiveInARow
	}
	for _, l := range slices.Concat(Of(rules), borrowed.Lessons) {
		if slices.Contains(l.Teaches, kind) {
			return scene.Control{Icon: scene.IconLearn, Label: text.M("lesson.link", "lesson", l.Title()), Link: l.Link().String()}
		}
	}
	return scene.Control{}
}

// Link opens the lesson.
func (l Lesson) Link() link.Link { return link.Link{Page: link.Lesson, Name: l.Name} }

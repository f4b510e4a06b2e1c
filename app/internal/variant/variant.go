// Package variant holds all that the app knows of each set of rules: its names,
// its help, how its board looks, and what is said of its positions. Each variant
// is one file, and no other package asks which one is being played.
package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// A Variant is one set of rules as people meet it.
type Variant struct {
	Rules         engine.Rules
	Name, Summary text.Msg
	Entry         text.Msg // in the picker, if the Name would not be understood
	Picture       Picture  // in the picker
	Help          scene.Figures
	Stones        bool // it is played with stones, on the crossings of the lines

	kind
}

// A kind says and draws what differs from one variant to the next. A variant's
// kind embeds inARow for whatever is as in an ordinary game.
type kind interface {
	// cellName names a cell and says where it is, for screen readers.
	cellName(v Variant, cell int) text.Msg
	// reminder says what the player to move cannot see at a glance.
	reminder(v Variant, p engine.Position) text.Msg
	// won and tied say why a game has ended.
	won(v Variant, p engine.Position) text.Msg
	tied() text.Msg
	// barred says why an empty cell may not be played.
	barred(v Variant, p engine.Position) text.Msg
	// foresee says what else the move that leads to next would bring about, and
	// aftermath what else the last move of a game has.
	foresee(next engine.Position) text.Msg
	aftermath(v Variant, g engine.Game) text.Msg
	// draw adds to a drawing of the marks, and describe to the cells of the playing board.
	draw(d *scene.Drawing, p engine.Position)
	describe(b *scene.Board, p engine.Position)
}

// Named lists the variants that have a name, in the order of the picker.
var Named = []Variant{classic, vanishing, misere, ultimate, fiveInARow, gomoku}

// Of returns the variant with those rules. It panics on rules that have no file
// here, rather than pass them off as another game.
func Of(rules engine.Rules) Variant {
	for _, v := range Named {
		if v.Rules == rules {
			return v
		}
	}
	if sized, _ := engine.InARow(rules.Width(), rules.Height(), rules.K()); sized != rules {
		panic("variant: " + rules.String() + " has no file")
	}
	return custom(rules)
}

// Picker offers the Named variants.
func Picker(chosen engine.Rules, choose func(engine.Rules) scene.Action) []scene.Part {
	option := func(label text.Msg, rules engine.Rules) scene.Control {
		return scene.Option(label, rules == chosen, choose(rules))
	}
	var choices scene.Choices
	for _, v := range Named {
		if v.Rules == engine.Gomoku {
			continue // it shares the entry of five in a row
		}
		control := option(v.Name, v.Rules)
		if control.Detail = v.Summary; !v.Entry.IsZero() {
			control.Label, control.Detail = v.Entry, v.Name
		}
		if v.Stones && chosen == engine.Gomoku {
			control.Chosen, control.Action = true, choose(chosen)
		}
		choices = append(choices, scene.Choice{Control: control, Picture: v.Picture})
	}
	return []scene.Part{choices, scene.Radios{Legend: text.M("five.rules"), Options: []scene.Control{
		option(text.M("five.or-more"), engine.FiveInARow), option(gomoku.Name, engine.Gomoku),
	}}}
}

// places names the cells of a 3x3 grid.
var places = text.Each(
	"place.top-left", "place.top", "place.top-right",
	"place.left", "place.centre", "place.right",
	"place.bottom-left", "place.bottom", "place.bottom-right",
)

// cellsByPlace names the same cells inside a sentence.
var cellsByPlace = text.Each(
	"cell.top-left", "cell.top", "cell.top-right",
	"cell.left", "cell.centre", "cell.right",
	"cell.bottom-left", "cell.bottom", "cell.bottom-right",
)

// Players are X and O.
var Players = [...]engine.Player{engine.X, engine.O}

// Mark returns "X" or "O", for a sentence.
func Mark(p engine.Player) string { return [...]string{engine.X: "X", engine.O: "O"}[p] }

func toMove(p engine.Position) string { return Mark(p.Turn()) }

func lastMover(p engine.Position) string { return Mark(p.Turn().Other()) }

// Drawn returns a player's mark, for a Scene.
func Drawn(p engine.Player) scene.Mark { return scene.Mark(p.String()) }

// Content says what a cell holds.
func Content(p engine.Player) text.Msg {
	if p == engine.Nobody {
		return text.M("cell.empty")
	}
	return text.Verbatim(Mark(p))
}

// HasCoordinates reports whether the board is too large for a number in every
// cell, so that its cells go by their column and row alone.
func (v Variant) HasCoordinates() bool { return max(v.Rules.Width(), v.Rules.Height()) > 6 }

func columnLetter(column int) string { return string(rune('A' + column)) }

// hasPlaces reports whether every cell has an everyday name. Any other board
// labels its columns and rows.
func (v Variant) hasPlaces() bool { return v.Rules.Cells() == len(places) }

// Cell names a cell by what can be seen: "the top left", or "H8" on a board with labels.
func (v Variant) Cell(cell int) text.Msg {
	if v.hasPlaces() {
		return cellsByPlace[cell]
	}
	width := v.Rules.Width()
	return text.Verbatim(columnLetter(cell%width) + strconv.Itoa(cell/width+1))
}

// CellName names a cell and says where it is: "Cell 4, centre".
func (v Variant) CellName(cell int) text.Msg { return v.cellName(v, cell) }

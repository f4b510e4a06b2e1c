package link

import (
	"errors"
	"strconv"

	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// A fault is something wrong with a link, other than with its game: its message's ID.
type fault string

func (f fault) Error() string { return string(f) }

const (
	errTooLong     fault = "link.too-long"
	errBadEscape   fault = "link.bad-escape"
	errNoSuchPage  fault = "link.no-such-page"
	errCutShort    fault = "link.cut-short"
	errBadComputer fault = "link.bad-computer"
	errBadLevel    fault = "link.bad-level"
)

// Explain tells a player why [Parse] failed.
func Explain(err error) text.Msg {
	if f, ok := errors.AsType[fault](err); ok {
		return text.M(string(f), "limit", digits(MaxLength))
	}
	if e, ok := errors.AsType[*engine.InputError](err); ok {
		return explainGame(e)
	}
	return text.M("link.broken")
}

func explainGame(e *engine.InputError) text.Msg {
	width, height, move, cell := digits(e.Width), digits(e.Height), digits(e.Move), digits(e.Cell)
	switch e.Fault {
	case engine.UnknownRules:
		var names text.Msg
		for _, rules := range engine.Variants() {
			names = text.List(names, text.Verbatim(rules.String()))
		}
		return text.M("link.unknown-rules", "text", escaped(e.Text), "names", names)
	case engine.BadSize:
		return text.M("link.bad-size", "min", engine.MinSide, "max", engine.MaxSide, "width", width, "height", height)
	case engine.BadK:
		return text.M("link.bad-k", "min", engine.MinSide, "max", max(e.Width, e.Height), "width", width, "height", height, "k", digits(e.K))
	case engine.TooLong:
		return text.M("link.game-too-long", "moves", digits(engine.MaxMoves), "limit", digits(e.Limit))
	case engine.NotACell:
		if e.Err != nil {
			cell = e.Text // a letter and digits
			break
		}
		return text.M("link.not-a-cell", "move", move, "text", escaped(e.Text))
	}
	if id, ok := refusals[e.Err]; ok {
		return text.M(id, "move", move, "cell", cell)
	}
	return text.M("link.broken")
}

// refusals holds the message for each reason to refuse a move.
var refusals = map[error]string{
	engine.ErrOutOfRange: "link.no-such-cell",
	engine.ErrOccupied:   "link.cell-taken",
	engine.ErrWrongBoard: "link.wrong-board",
	engine.ErrGameOver:   "link.game-over",
}

// digits writes a number as a link does, without grouping.
var digits = strconv.Itoa

// escaped spells out invisible characters, which could hide the cause or turn
// the sentence round.
func escaped(typed string) string {
	quoted := strconv.Quote(typed)
	return quoted[1 : len(quoted)-1]
}

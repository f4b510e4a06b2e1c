package review

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

type (
	// Paste is what the field for moves now holds.
	Paste struct {
		own
		Text string
	}
	// OpenPasted puts those moves on the board.
	OpenPasted struct{ own }
	// Copied says that the moves have reached the clipboard.
	Copied struct {
		own
		Moves string
	}
)

var movesDialog = activity.Dialog{Owner: link.Analysis.Receiver(), Name: "moves"}

// Sheet offers the moves on the board for copying, and takes others.
func (r Review) Sheet(activity.Dialog, activity.World) scene.Sheet {
	moves := coordinates(r.Game())
	copying := scene.Control{Label: text.M("review.copy.do"), Action: activity.Do{Effect: activity.Copy{Text: moves, Done: Copied{Moves: moves}}}}
	if r.copied == moves {
		copying.Label = text.M("review.copied")
	}
	_, fault := r.readPasted()
	open := scene.Control{Label: text.M("review.paste.do"), Action: OpenPasted{}, Primary: true, Off: !fault.IsZero() || strings.TrimSpace(r.pasted) == ""}
	return scene.Sheet{Title: text.M("review.exchange"), Parts: []scene.Part{
		scene.Field{Label: text.M("review.copy"), Value: moves},
		scene.Button(copying),
		scene.Field{
			Label: text.M("review.paste"), Placeholder: text.Verbatim("B2 A1 C3"), Value: r.pasted, MaxLength: link.MaxLength + 1,
			Typed: func(typed string) scene.Action { return Paste{Text: typed} }, Submit: OpenPasted{},
		},
		scene.Notice{Text: fault, Warning: true},
		scene.Button(open),
	}}
}

// coordinates writes a game with a letter and a number for each move.
func coordinates(game engine.Game) string {
	var moves []string
	for _, cell := range game.Moves() {
		width := game.Rules().Width()
		moves = append(moves, string(rune('A'+cell%width))+strconv.Itoa(cell/width+1))
	}
	return game.Seek(0).String() + ":" + strings.Join(moves, ".")
}

// readPasted reads a whole game, a link to one, or just moves for the board
// that is showing. Spaces, commas and semicolons may part the moves.
func (r Review) readPasted() (game engine.Game, fault text.Msg) {
	if _, fragment, isLink := strings.Cut(r.pasted, "#"); isLink {
		target, err := link.Parse(fragment)
		if err != nil {
			return game, link.Explain(err)
		}
		if !target.HasGame {
			fault = text.M("review.paste.unknown")
		}
		return target.Game, fault
	}
	head, moves, hasRules := strings.Cut(r.pasted, ":")
	if !hasRules {
		head, moves = r.Game().Seek(0).String(), head
	}
	fields := strings.FieldsFunc(moves, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(".,;", c) })
	for _, field := range fields {
		// In "1. h8", the 1 could be the first move's number or cell 1.
		if unicode.IsDigit(rune(field[0])) != unicode.IsDigit(rune(fields[0][0])) {
			return game, text.M("review.paste.mixed")
		}
	}
	game, err := engine.ParseGame(strings.TrimSpace(head) + ":" + strings.Join(fields, "."))
	switch bad, failed := errors.AsType[*engine.InputError](err); {
	case !failed:
	case bad.Fault == engine.NotACell || errors.Is(err, engine.ErrOutOfRange):
		fault = text.M("review.paste.no-cell", "move", bad.Move)
	case bad.Fault == engine.IllegalMove:
		fault = text.M("review.paste.illegal", "move", bad.Move)
	default:
		fault = text.M("review.paste.unknown")
	}
	return game, fault
}

func (r *Review) openPasted(env *activity.Env) {
	if game, fault := r.readPasted(); fault.IsZero() && strings.TrimSpace(r.pasted) != "" {
		env.Go(link.Link{Page: link.Analysis, HasGame: true, Game: game})
	}
}

package review

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/record"
)

var movesDialog = activity.DialogOf(link.Analysis, "moves")

// Sheet offers the moves on the board for copying, and the whole tree as SGF.
func (r Review) Sheet(_ activity.Dialog, w activity.World) scene.Sheet {
	moves := record.Moves(r.Game())
	buttons := scene.Buttons{scene.Press("review.copy.do", activity.Do{Effect: activity.Copy{Text: moves}})}
	if sgf, err := record.WriteSGF(record.Record{Game: r.link.Game, Variations: r.variations()}, w.IsFlipped(r.rules())); err == nil {
		buttons = append(buttons, scene.Press("review.sgf", activity.Do{Effect: activity.SaveText{Name: "game.sgf", Text: sgf}}))
	}
	return scene.NewSheet("review.exchange",
		scene.Field{Label: text.M("review.copy"), Value: moves}, buttons, scene.Menu{scene.IconLink.Press("paste.title", activity.PasteDialog)})
}

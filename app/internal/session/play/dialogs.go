package play

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// The dialogs that only the table opens.
var (
	customDialog        = activity.Dialog{Owner: link.Play.Receiver(), Name: "custom"}
	leaveDialog         = activity.Dialog{Owner: link.Play.Receiver(), Name: "leave"}
	clearScoresDialog   = activity.Dialog{Owner: link.Play.Receiver(), Name: "clear-scores"}
	clearHistoryDialog  = activity.Dialog{Owner: link.Play.Receiver(), Name: "clear-history"}
	clearLearningDialog = activity.Dialog{Owner: link.Play.Receiver(), Name: "clear-learning"}
)

// Sheet gives each of the table's dialogs its contents.
func (t Table) Sheet(dialog activity.Dialog, w activity.World) scene.Sheet {
	switch dialog {
	case activity.VariantDialog:
		return t.variantSheet(w)
	case leaveDialog:
		return t.leaveSheet()
	case customDialog:
		return t.customSheet(w)
	case activity.PlayersDialog:
		return t.playersSheet(w)
	case clearScoresDialog:
		return activity.Confirm(text.M("history.clear-scores"), text.M("history.clear-scores.ask"), Clear{Part: store.Scores}, activity.HistoryDialog)
	case clearHistoryDialog:
		return activity.Confirm(text.M("history.clear-games"), text.M("history.clear-games.ask"), Clear{Part: store.Games}, activity.HistoryDialog)
	case clearLearningDialog:
		return activity.Confirm(text.M("history.clear-learning"), text.M("history.clear-learning.ask"), Clear{Part: store.Learning}, activity.HistoryDialog)
	}
	return t.historySheet(w)
}

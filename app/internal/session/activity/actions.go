package activity

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
)

// What the shell tells activities. Resume and SaveChanged go to all of them, and the rest to
// the one that is showing.
type (
	// Resume is the start of the page. Tab returns what KeepInTab kept before a reload.
	Resume struct{ Tab func(key string) string }
	// SaveChanged follows another tab's write, or a restore.
	SaveChanged struct{}
	// Enter is a link that has led to the activity.
	Enter struct{ Link link.Link }
	// Touch comes before any cell is tried, and lets a wrong try make way for the next.
	Touch struct{}
	// Move is a legal move: Next is the Game on the board with it played.
	Move struct{ Next engine.Game }
	// Answer is the computer's response to the activity's Question.
	Answer struct {
		Task     worker.Task
		Response worker.Response
	}
)

// What activities and the view ask of the shell. A scene.Notice is such an action too.
type (
	// Go leads to another page.
	Go struct{ Link link.Link }
	// Do asks for an effect that changes no state.
	Do struct{ Effect Effect }
	// Say tells a screen reader.
	Say struct{ Text text.Msg }
	// Dismiss takes away the notice, and any refusal or preview of a move.
	Dismiss struct{}
	// Play chooses a cell.
	Play struct {
		Cell int
		// Unsure is a touch on a cell smaller than a fingertip. It only previews
		// the move, unless that cell is previewed already.
		Unsure bool
	}
	// Point reports that a cell has taken the keyboard focus.
	Point struct{ Cell int }
)

// A Dialog is a sheet in front of the page. As an action it opens that sheet.
type Dialog string

// The dialogs. NoDialog closes the one that is open.
const (
	NoDialog           Dialog = ""
	MenuDialog         Dialog = "menu"
	VariantDialog      Dialog = "variant"
	CustomDialog       Dialog = "custom"
	PlayersDialog      Dialog = "players"
	HelpDialog         Dialog = "help"
	HistoryDialog      Dialog = "history"
	ClearScoresDialog  Dialog = "clear-scores"
	ClearHistoryDialog Dialog = "clear-history"
	MovesDialog        Dialog = "moves"
	ShareDialog        Dialog = "share"
	BackupDialog       Dialog = "backup"
	PasteDialog        Dialog = "paste"
)

// ShareControl is the button that shares a link.
func ShareControl(target link.Link) scene.Control {
	return scene.Control{Icon: scene.IconShare, Label: text.M("control.share"), Action: Do{ShareLink{target.String()}}}
}

// Page starts the Scene of any page but the game. Its arrow leads back to parent.
func Page(title, back text.Msg, parent link.Link) scene.Scene {
	return scene.Scene{
		Title:  text.M("title.page", "page", title, "app", text.M("title.app")),
		Header: scene.PageHeader{Title: title, Back: scene.Control{Icon: scene.IconBack, Label: back, Link: parent.String()}},
	}
}

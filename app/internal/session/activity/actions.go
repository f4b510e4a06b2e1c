package activity

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
)

// What the shell tells the activity that is showing.
type (
	// Enter is a link that has led to the activity.
	Enter struct {
		toShowing
		Link link.Link
	}
	// Touch comes before any cell is tried, and lets a wrong try make way for the next.
	Touch struct{ toShowing }
	// Move is a legal move: Next is the Game on the board with it played.
	Move struct {
		toShowing
		Next engine.Game
	}
	// Answer is the computer's response to the activity's Question.
	Answer struct {
		toShowing
		Task     worker.Task
		Response worker.Response
	}
)

type toShowing struct{}

func (toShowing) Receiver() scene.Receiver { return scene.Showing }

// Resume tells the [Home] activity of the start of the page, or with Latest of
// the arrival of a save that has a board.
type Resume struct {
	ToHome
	Latest bool
}

// Heard is a link that has come through the relay.
type Heard struct{ Text string }

// Receiver is the activity that takes friends' links.
func (Heard) Receiver() scene.Receiver { return link.Friends.Receiver() }

// ToHome is embedded in each action of the [Home] activity.
type ToHome struct{}

// Receiver is the activity that an empty link opens.
func (ToHome) Receiver() scene.Receiver { return link.Play.Receiver() }

// What activities and the view ask of the shell. A scene.Notice is such an action too.
type (
	// SaveChanged follows a change that came from outside: another tab, a restore or
	// the relay. The shell passes it on to those that hold a game, at [Home] and showing.
	SaveChanged struct{ scene.ToShell }
	// Go leads to another page.
	Go struct {
		scene.ToShell
		Link link.Link
	}
	// Do asks for an effect that changes no state.
	Do struct {
		scene.ToShell
		Effect Effect
	}
	// Say tells a screen reader.
	Say struct {
		scene.ToShell
		Text text.Msg
	}
	// Dismiss takes away the notice, and any refusal or preview of a move.
	Dismiss struct{ scene.ToShell }
	// Play chooses a cell.
	Play struct {
		scene.ToShell
		Cell int
		// Unsure is a touch on a cell smaller than a fingertip. It only previews
		// the move, unless that cell is previewed already.
		Unsure bool
	}
	// Point reports that a cell has taken the keyboard focus.
	Point struct {
		scene.ToShell
		Cell int
	}
)

// A Dialog is a sheet in front of the page. As an action it opens that sheet.
type Dialog struct {
	Owner scene.Receiver // the shell, or an activity [WithDialogs]
	Name  string
}

// Receiver is the shell, whoever fills the sheet.
func (Dialog) Receiver() scene.Receiver { return scene.Shell }

// The dialogs that others than their owner open. NoDialog closes the one that is open.
var (
	NoDialog      = Dialog{}
	MenuDialog    = Dialog{scene.Shell, "menu"}
	HelpDialog    = Dialog{scene.Shell, "help"}
	VariantDialog = Dialog{link.Play.Receiver(), "variant"}
	PlayersDialog = Dialog{link.Play.Receiver(), "players"}
	HistoryDialog = Dialog{link.Play.Receiver(), "history"}
)

// Page starts the Scene of any page but the game. Its arrow leads back to parent.
func Page(title, back text.Msg, parent link.Link) scene.Scene {
	return scene.Scene{
		Title:  text.M("title.page", "page", title, "app", text.M("title.app")),
		Header: scene.PageHeader{Title: title, Back: scene.Control{Icon: scene.IconBack, Label: back, Link: parent.String()}},
	}
}

// ShareControl is the button that shares a link.
func ShareControl(share scene.Action) scene.Control {
	return scene.Control{Icon: scene.IconShare, Label: text.M("control.share"), Action: share}
}

// Confirm asks before something that cannot be undone.
func Confirm(title, question text.Msg, yes, no scene.Action) scene.Sheet {
	return scene.Sheet{Title: title, Parts: []scene.Part{
		scene.Paragraph{Text: question},
		scene.Buttons{{Label: text.M("dialog.cancel"), Action: no}, {Label: title, Action: yes, Primary: true}},
	}}
}

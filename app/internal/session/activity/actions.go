package activity

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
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
type Heard struct {
	ToLobby
	Text string
}

// ToLobby is embedded in each action of the activity that takes friends' links.
type ToLobby struct{}

// Receiver is that activity.
func (ToLobby) Receiver() scene.Receiver { return link.Friends.Receiver() }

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

// DialogOf names one that a page's activity owns.
func DialogOf(page link.Page, name string) Dialog { return Dialog{page.Receiver(), name} }

// Receiver is the shell, whoever fills the sheet.
func (Dialog) Receiver() scene.Receiver { return scene.Shell }

// The dialogs that others than their owner open. NoDialog closes the one that is open.
var (
	NoDialog      = Dialog{}
	MenuDialog    = Dialog{scene.Shell, "menu"}
	HelpDialog    = Dialog{scene.Shell, "help"}
	PasteDialog   = Dialog{scene.Shell, "paste"}
	VariantDialog = DialogOf(link.Play, "variant")
	PlayersDialog = DialogOf(link.Play, "players")
	HistoryDialog = DialogOf(link.Play, "history")
)

// Page starts the Scene of any page but the game. Its arrow leads back to parent.
func Page(title, back text.Msg, parent link.Link) scene.Scene {
	return scene.Scene{
		Title:  TabTitle(title),
		Header: scene.PageHeader{Title: title, Back: scene.Control{Icon: scene.IconBack, Label: back, Link: parent.String()}},
	}
}

// PageOffGame is a [Page] whose arrow leads back to the game.
func PageOffGame(title text.Msg) scene.Scene {
	return Page(title, text.M("control.back-to-game"), link.Link{})
}

// TabTitle adds the name of the app to that of a page.
func TabTitle(page text.Msg) text.Msg {
	return text.M("title.page", "page", page, "app", text.M("title.app"))
}

// ReviewControl is the button that opens a game on the analysis board.
func ReviewControl(game store.Game) scene.Control {
	return scene.IconReview.Press("control.review", Go{Link: game.Review()})
}

// ShowGame puts a game on the scene's board, as it looks to whoever plays against that opponent.
func ShowGame(s *scene.Scene, game engine.Game, takesMoves bool, opponent engine.Player) {
	position := game.Position()
	s.Board, s.Player = variant.Board(position, takesMoves), variant.Drawn(position.Turn())
	s.Aside = scene.Aside{Face: scene.Face{Mood: scene.Mascot}, Moves: variant.LastMoves(game)}
	if position.IsOver() {
		s.Player, s.Board.Ending = s.Board.Winner, EndingOf(position, opponent)
	}
}

// ShareControl is the button that shares a link.
func ShareControl(share scene.Action) scene.Control {
	return scene.IconShare.Press("control.share", share)
}

// Confirm asks before something that cannot be undone. The message with that ID
// is both the title and the button for yes.
func Confirm(id string, question text.Msg, yes, no scene.Action) scene.Sheet {
	return scene.NewSheet(id, scene.Paragraph{Text: question}, scene.Buttons{scene.Press("dialog.cancel", no), scene.Control(scene.Primary(id, yes))})
}

// Embed shows the HTML that puts a game's board in another page.
type Embed struct {
	scene.ToShell
	Fragment string
}

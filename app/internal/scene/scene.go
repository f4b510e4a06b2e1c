// Package scene is what the screen shows, as plain data. The session builds it
// and the view draws it, so the view needs to know no rules and no modes.
package scene

import "tictactoe/app/internal/text"

// An Action is something that happened: a tap, a key, an answer from the worker.
// The view sends back the ones that it finds in the Screen.
type Action interface {
	// Receiver names the one that applies the action. Nobody else sees it.
	Receiver() Receiver
}

// A Receiver is an activity, by the number of its page, or one of the two below.
type Receiver int

const (
	// Shell is what lies round the activities.
	Shell Receiver = -1
	// Showing is whichever activity is on screen.
	Showing Receiver = -2
)

// ToShell is embedded in each of the shell's actions.
type ToShell struct{}

// Receiver is the shell.
func (ToShell) Receiver() Receiver { return Shell }

// A Screen is the showing activity's Scene, and what the shell puts round it.
type Screen struct {
	Scene
	Cursor  int      // the cell that holds the board's one tab stop
	Refusal text.Msg // stands in for the Status, if the last cell chosen was refused
	Speech  Speech
	Notice  text.Msg // the Detail again, if that answers a press
	Sound   Control
	Dialog  *Sheet
	Footer  Footer
}

// A Scene is one activity's page: a board with what goes round it, or a Page.
type Scene struct {
	Title  text.Msg // of the tab
	Header Part     // a GameHeader or a PageHeader
	Detail Notice   // the sentence under the board, or a Page's notice

	Strip    Part     // a Score or a Banner
	Status   text.Msg // whose turn it is, or how the game ended
	Player   Mark     // whom the Status is about
	Everyday text.Msg // what a touch screen shows, if the Status is in the classic exercise's words
	Aside    Aside
	Board    Board
	Controls []Control
	Panel    *Analysis
	Learn    Control // a quiet link to the lesson on what the Detail says

	Page Page // in place of the board
	// StaysBehind keeps the page in the trail of a game that is opened from it.
	StaysBehind bool
}

// A Notice is a sentence for the person.
type Notice struct {
	Part
	Text    text.Msg
	Warning bool
	Offer   *Control // a quiet button after it
}

// Remark makes a Notice, from the arguments of [text.M].
func Remark(id string, args ...any) Notice { return Notice{Text: text.Msg{ID: id, Args: args}} }

// Warning is [Remark] for something that went wrong.
func Warning(id string, args ...any) Notice {
	return Notice{Text: Remark(id, args...).Text, Warning: true}
}

// Receiver is the shell, which shows the notice until the board or the page changes.
func (Notice) Receiver() Receiver { return Shell }

// Speech is the latest announcement for screen readers. Count tells two equal
// announcements apart.
type Speech struct {
	Text  text.Msg
	Count int
}

// A Control is anything that can be pressed.
type Control struct {
	Icon          Icon
	Label, Detail text.Msg
	Action        Action
	Link          string // a fragment, in place of an Action

	Off     bool // it would do nothing now
	Primary bool // what most people want next
	Chosen  bool // of a switch, or one of several options

	Key     string // its shortcut, in lower case
	Repeats bool   // holding that key presses it again and again
}

// Press makes a Control, labelled with the message of that ID.
func Press(id string, action Action) Control { return Control{Label: text.M(id), Action: action} }

// Press is [Press] with the icon.
func (i Icon) Press(id string, action Action) Control {
	return Control{Icon: i, Label: text.M(id), Action: action}
}

// Option makes a Control that is one of several, or a switch.
func Option(label text.Msg, chosen bool, action Action) Control {
	return Control{Label: label, Chosen: chosen, Action: action}
}

// A Sheet is the contents of a dialog.
type Sheet struct {
	Name  string // a sheet of another name is built afresh
	Title text.Msg
	Parts []Part
}

// NewSheet makes one, titled with the message of that ID.
func NewSheet(id string, parts ...Part) Sheet { return Sheet{Title: text.M(id), Parts: parts} }

// Footer is the quiet strip about updating and being offline.
type Footer struct{ OfflineReady, UpdateReady bool }

// Device is what the page around the game reports.
type Device struct {
	Footer
	CanInstall, IOSHint bool
	Embedded            bool // only the board shows, and nothing is stored
	Address, Build      string
	Languages           []Language
}

// A Key is a key press outside any text field.
type Key struct {
	Name    string // what it types, as the browser names it: "a", "7", "ArrowUp"
	Code    string // where it is on the keyboard: "KeyA", "Digit7"
	Control bool   // or Command
	Shift   bool
	Held    bool // it is repeating
	OnBoard bool // a cell has the focus
	Idle    bool // nothing has the focus
}

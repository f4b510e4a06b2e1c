package scene

import "tictactoe/app/internal/text"

// Above the board.
type (
	// GameHeader tops the game.
	GameHeader struct {
		Part
		Variant   text.Msg
		Opponents []Control
	}
	// PageHeader tops every other page.
	PageHeader struct {
		Part
		Title text.Msg
		Back  Control
	}
	// Score is the running score of the two who are playing.
	Score struct {
		Part
		Change   Action // for a tap on it. A button elsewhere does the same
		FirstTo  int    // in a match
		Table    bool   // each side is at its own edge of the screen
		X, O     Side
		Ties     int
		JustTied bool // the last move added to the Ties
	}
	// A Side is one player's part of the Score.
	Side struct {
		Mark Mark
		Name text.Msg

		Wins    int
		Pips    int      // the wins in this match
		Says    text.Msg // in table mode
		JustWon bool     // the last move added to the Wins
		ToMove  bool
		Face    Face
	}
	// A Banner stands in place of the Score. It has a progress bar if Total is not 0.
	Banner struct {
		Part
		Text        text.Msg
		Done, Total int
		Controls    []Control
	}
)

// Text and pictures.
type (
	// A Document is a page without a board. The Scene's Detail comes after its Intro.
	Document struct {
		Page
		Intro, Body []Part
		Look        string
	}
	// A Heading starts a part of a dialog.
	Heading text.Msg
	// A Tally heads a part of a page, and is read out when it changes.
	Tally text.Msg
	// A Paragraph is plain text, in one of the stylesheet's looks.
	Paragraph struct {
		Part
		Text text.Msg
		Look string
	}
	// A Section is a titled list, with Controls that act on all of it.
	Section struct {
		Part
		Title    text.Msg
		Controls []Control
		Empty    text.Msg // stands in for an empty list
		Rows     []Choice
		Tallies  []Term
	}
	// A Preview shows what is being chosen.
	Preview struct {
		Part
		Picture Picture
	}
	// Figures are numbered steps.
	Figures []Figure
	// A Figure is a picture and what it shows.
	Figure struct {
		Picture Picture
		Text    text.Msg
	}
	// Terms is the table of keys, which a touch screen leaves out.
	Terms struct {
		Part
		Title text.Msg
		Rows  []Term
	}
	// A Term is a name and its meaning.
	Term struct{ Name, Meaning text.Msg }
)

// Muted makes a Paragraph in the background, from the arguments of [text.M].
func Muted(id string, args ...any) Paragraph {
	return Paragraph{Text: Remark(id, args...).Text, Look: "muted"}
}

// Things to press.
type (
	// Menu leads to other dialogs and pages.
	Menu []Control
	// A Fold keeps its Parts out of sight until it is opened.
	Fold struct {
		Part
		Label text.Msg
		Parts []Part
	}
	// Switches turn settings on and off.
	Switches []Control
	// Buttons stand side by side.
	Buttons []Control
	// A Button stands alone.
	Button Control
	// A Quiet button looks like a link.
	Quiet Control
	// A SiteFile has the name of one of the site's own files for its Link, and opens it beside the game.
	SiteFile Control
	// Radios are options of which one is Chosen: side by side.
	Radios struct {
		Part
		Legend  text.Msg
		Options []Control
	}
	// Chips choose what a page lists.
	Chips struct {
		Part
		Name    text.Msg
		Options []Control
	}
	// Choices is a list of them.
	Choices []Choice
	// A Choice is a Control with a picture.
	Choice struct {
		Control
		Picture Picture
		Note    text.Msg // under its Detail
	}
	// Tiles are Choices in a grid: Chosen once solved, and Primary if next.
	Tiles []Choice
)

// Primary makes the Button that most people want next, as [Press] does.
func Primary(id string, action Action) Button {
	return Button{Label: text.M(id), Action: action, Primary: true}
}

// Things to fill in.
type (
	// A Field is one line of text. Without Typed it is only there to be copied.
	Field struct {
		Part
		Key                string // a field with another Key starts afresh
		Label, Placeholder text.Msg
		Value              string
		MaxLength          int
		Typed              func(string) Action
		Submit             Action // what Enter does, in place of closing the dialog
	}
	// A FileButton opens a file. One of more than MaxBytes goes on unread.
	FileButton struct {
		Part
		Label    text.Msg
		MaxBytes int64
		Open     func(File) Action
	}
	// Selects stand side by side.
	Selects []Select
	// A Select is a list that drops down, with one of its Options Chosen.
	Select struct {
		Label   text.Msg
		Options []Control
	}
)

// SelectOf makes a Select of the options, each with its name and its action.
func SelectOf[T comparable](label text.Msg, options []T, chosen T, name func(T) text.Msg, action func(T) Action) Select {
	s := Select{Label: label}
	for _, option := range options {
		s.Options = append(s.Options, Option(name(option), option == chosen, action(option)))
	}
	return s
}

// Pager returns the buttons that lead through a list, if it has more than one page.
// Pages count from 0.
func Pager(page, pages int, turn func(to int) Action) []Control {
	if pages <= 1 {
		return nil
	}
	button := func(id string, to int) Control {
		to = min(max(to, 0), pages-1)
		return Control{Label: text.M(id), Action: turn(to), Off: to == page}
	}
	return []Control{button("judge.first", 0), button("control.back", page-1), button("control.next", page+1), button("judge.last", pages-1)}
}

// Languages is the Part that chooses one.
type Languages []LanguageOption

// A LanguageOption is a Control whose Label is written in the language with that Tag.
type LanguageOption struct {
	Control
	Tag string
}

// A Language is one that the site has a catalogue for, under its own name.
type Language struct{ Tag, Name string }

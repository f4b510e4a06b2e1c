package words

import (
	"strings"

	"tictactoe/engine/judge"
)

// The Judge page.
const (
	Judge        = "Judge"
	JudgeMenu    = "Judge any board"
	OpenFile     = "Open a file"
	Examples     = "Examples"
	Clear        = "Clear"
	SaveCSV      = "Save as CSV"
	Sketch       = "Or tap marks into a grid"
	AddSketch    = "Add to the list"
	Results      = "Results"
	Reading      = "Reading the boards"
	Pasted       = "the pasted text"
	PlayFromHere = "Play from here"
	FirstPage    = "First"
	LastPage     = "Last"
	Pages        = "Pages"
	TallyName    = "Tally"
)

// Kinds names the parts of the tally, in the order of the session's kinds.
var Kinds = [...]string{"All", "X wins", "O wins", "Ties", "Unfinished", "Impossible", "Not read", "Unreachable"}

// Verdict gives the judge's verdict, and says which sort of "No winner" it is.
func Verdict(v judge.Verdict) string {
	switch v {
	case judge.Tie:
		return v.String() + ": a tie"
	case judge.Unfinished:
		return v.String() + ": unfinished"
	}
	return v.String()
}

// EntryTitle numbers a board and says where it was found.
func EntryTitle(number int, e judge.Entry) string {
	if e.Err != nil {
		return "Line " + Number(e.Line)
	}
	if e.Line == 0 {
		return "Game " + Number(number) + " · tapped in"
	}
	return "Game " + Number(number) + " · line " + Number(e.Line)
}

// EntryPicture describes a board and its lines for those who cannot see it.
func EntryPicture(e judge.Entry) string {
	var parts []string
	for row := range 3 {
		cells := strings.Split(strings.ToUpper(e.Board[3*row:3*row+3]), "")
		for i, cell := range cells {
			if cell == " " {
				cells[i] = "empty"
			}
		}
		parts = append(parts, strings.Join(cells, ", ")+".")
	}
	return Join(parts...)
}

// EntryLines says on which lines a board was won.
func EntryLines(e judge.Entry) string {
	var parts []string
	for _, line := range e.Lines() {
		parts = append(parts, strings.ToUpper(e.Board[line[0]:line[0]+1])+" on "+Number(line[0])+"-"+Number(line[1])+"-"+Number(line[2]))
	}
	return strings.Join(parts, ", ")
}

// Judged sums the results up.
func Judged(source string, boards, unread int) string {
	text := Count(boards-unread, "board") + " judged"
	if source != "" {
		text += " from " + source
	}
	if unread > 0 {
		text += "; " + Number(unread) + " could not be read"
	}
	return text + "."
}

// BoxLabel stands over the box of text, and says so when the results are not from it.
func BoxLabel(source string) string {
	if source == "" {
		return "Type or paste boards, one per line, or drop a file here. Use x and o, and a dot or space for a blank."
	}
	return "The results are from " + source + ", not from this box. Type here to judge these boards instead."
}

// FileRefused says why a file was not read.
func FileRefused(name string, err error) string {
	return Sentence("Could not read " + name + ": " + err.Error())
}

// PageOf says which page of results is shown.
func PageOf(page, pages int) string { return "Page " + Number(page) + " of " + Number(pages) }

// Unreachable says why no game could reach a board.
func Unreachable(why string) string { return Sentence("No game could reach this: " + why) }

// TooManyScraps says why the reading stopped early.
func TooManyScraps(line int) string {
	return "stopped at line " + Number(line) + ": too much of this is not boards"
}

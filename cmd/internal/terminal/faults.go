package terminal

import (
	"errors"
	"fmt"
	"strconv"

	"tictactoe/engine/judge"
)

var errNoBoards = errors.New("no board found: a board is nine cells of x, o and a dot or space for a blank, such as xo..x...o")

// note words a sheet's note on an entry.
func note(entry judge.Entry) string {
	if entry.Fault.Kind != 0 {
		return explain(entry)
	}
	return unreachable(entry)
}

// explain says in English what was found and what to do, without the entry's line.
func explain(entry judge.Entry) string {
	const useDots = "write blanks as dots, as in xo..x...o"
	f, text := entry.Fault, fmt.Sprintf("%.60q", entry.Text)
	switch f.Kind {
	case judge.NoBoard:
		return "found nothing where the board should be"
	case judge.UnknownMark: // one outside ASCII may look just like an x or an o
		return fmt.Sprintf("found %+.20q in %s, where a cell must be x, o or a blank", f.Found, text)
	case judge.WrongCount:
		return fmt.Sprintf("found %s in %s, not %d: spaces are easily lost, so %s", count(f.Count, "cell"), text, f.Want, useDots)
	case judge.WrongHeight:
		return fmt.Sprintf("found %s in %s, which do not clearly make grids of 3: leave an empty line between grids, and %s", count(f.Count, "row"), text, useDots)
	case judge.WrongWidth:
		return fmt.Sprintf("found %s where the table has %d, so a cell may be out of place: give every row the same columns", count(f.Count, "column"), f.Want)
	case judge.UnclearSpaces:
		return "found " + text + ", whose spaces may be blanks, spacing or the gaps between grids that stand side by side: leave them out, and " + useDots
	case judge.UnclearZero:
		return "found 0 in " + text + ", where it could be an O or a blank: write o or a dot for it"
	}
	return "found " + text + ", which is not written like the other boards: keep to one format in a file"
}

// count writes "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// unreachable says in English why no game could reach the board, whoever
// started. It returns "" if one could.
func unreachable(e judge.Entry) string {
	switch o := e.Obstacle(); o.Kind {
	case judge.UnevenMarks:
		return fmt.Sprintf("X has %s and O has %s, but players take turns", count(o.X, "mark"), count(o.O, "mark"))
	case judge.TwoWinners:
		return "the game would have ended at the first line"
	case judge.OMovedLate:
		return "O has more marks, so O moved after X had won"
	case judge.XMovedLate:
		return "X has more marks, so X moved after O had won"
	}
	return ""
}

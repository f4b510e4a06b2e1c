package judge

import "strings"

// These grids are known by all three of their lines together.

// readPrinted reads a grid as the terminal judge prints it, if one starts here.
// The verdict under it shows that it is one, so it can be read even when an
// editor has stripped the spaces from the ends of its lines.
func (r *reader) readPrinted() bool {
	if !hasPrefix(r.text[r.at:], " ", "\r", "\n") {
		return false
	}
	var lines [side + 1]string
	next := r.cursor
	for i := range lines {
		lines[i], next = r.peek(next)
	}
	verdict := printedVerdict(lines[side])
	if verdict == "" {
		return false
	}
	board, ok := r.printedBoard(lines[:side]...)
	if ok = ok && (!isEmpty(board) || verdict == Unfinished.String()); ok {
		r.send(Entry{Line: r.line, Board: board, Answer: verdict}, Fault{})
		r.cursor = next
	}
	return ok
}

// printedVerdict returns the verdict of a line such as "Game 1: X wins!".
func printedVerdict(line string) string {
	if _, words, _ := strings.Cut(line, ": "); strings.HasPrefix(line, "Game ") {
		for verdict := range BothWin + 1 {
			if strings.TrimSpace(words) == verdict.String() {
				return verdict.String()
			}
		}
	}
	return ""
}

// printedBoard reads rows that have a space before each cell, whether or not
// the blanks at their ends are still there.
func (m *Marks) printedBoard(lines ...string) (board string, ok bool) {
	for _, line := range lines {
		symbols, stray := m.symbols(nil, line[:min(len(line), longest)])
		if stray != "" || len(symbols) > 2*side+1 || !isSpacedOut(symbols) {
			return "", false
		}
		board += everyOther(symbols[min(1, len(symbols)):])
	}
	board, fault := settle(board)
	return board, fault.Kind == 0
}

// isIndented reports a grid whose margin happens to make its lines nine wide,
// such as "    x o x". Three of those that stand alone are not three boards.
func (r *reader) isIndented(first string, at cursor) bool {
	if !r.isWideRow(first) || at.follows(r.lastEntry) {
		return false
	}
	for i := range side + 1 {
		var line string
		line, at = r.peek(at)
		if _, isBoard := r.lineBoard(line); i == side && isBoard || i < side && (!r.isWideRow(line) || margin(line) != margin(first)) {
			return false
		}
	}
	return true
}

// followsIndented reports whether a line that could be a board is the next row of an indented grid.
func (r *reader) followsIndented(rows []row, line string) bool {
	return len(rows)%side != 0 && r.isWideRow(line) && margin(line) == margin(rows[len(rows)-1].text)
}

func (m *Marks) isWideRow(line string) bool {
	return len(line) == cells && margin(line) > side && strings.Count(line, " ") == cells-side && m.row(line).fault.Kind == 0
}

func margin(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func (r *reader) isLabelled(c cursor) bool {
	rows, _ := r.labelledRows(c)
	return rows != nil
}

// labelledRows returns the grid at c, and its end, if its rows are labelled 1 2 3, A B C or the like.
func (r *reader) labelledRows(c cursor) (rows []row, end cursor) {
	names := ""
	for len(rows) < side {
		line, next := r.peek(c)
		if len(rows) > 0 && isRule(line) {
			c = next
			line, next = r.peek(c)
		}
		name, g := r.labelledRow(line)
		if name == "" {
			return nil, c
		}
		g.line = c.line
		rows, names, c = append(rows, g), names+name, next
	}
	below, _ := r.peek(c)
	goesOn := len(below) > 1 && below[0] == names[side-1]+1 && strings.ContainsAny(below[1:2], delimiters) // as a table does
	if goesOn || !isCounting(names) {
		return nil, c
	}
	return rows, c
}

// labelledRow reads a line such as "1 x o ." or "A | x | o | .". It returns no name for any other.
func (m *Marks) labelledRow(line string) (name string, g row) {
	text := strings.TrimLeft(line, " |")
	if len(text) < 2 || !strings.ContainsAny(text[:1], "0123abcABC") || !strings.ContainsAny(text[1:2], " "+delimiters) {
		return "", g
	}
	if whole, ok := m.gridRow(line); ok && isGood(whole) {
		return "", g
	}
	rest := strings.TrimLeft(text[1:], " ")
	if strings.HasPrefix(rest, "|") && strings.Count(rest, "|") == side || strings.IndexAny(rest, ",;\t") == 0 {
		rest = rest[1:]
	}
	g, ok := m.gridRow(rest)
	if !ok || !isGood(g) || g.label != "" || g.style == compact && strings.Contains(rest, " ") {
		return "", g
	}
	return text[:1], g
}

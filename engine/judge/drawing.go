package judge

import "strings"

// redraw turns the ways that programs decorate a grid into plain text and bars.
func redraw(line string) string {
	if len(line) > sample {
		return line
	}
	line = withoutColours(line)
	const boxDrawingLead = 0xE2 // their first byte in UTF-8
	if strings.IndexByte(line, boxDrawingLead) >= 0 {
		line = strings.Map(straighten, line)
	}
	if strings.HasSuffix(line, "]") && len(line) < 2*cells {
		row := strings.ReplaceAll(strings.TrimSpace(line), "] [", "][")
		if len(row) == cells && row == "["+row[1:2]+"]["+row[4:5]+"]["+row[7:8]+"]" && !strings.ContainsFunc(row, isQuote) {
			return "|" + row[1:2] + "|" + row[4:5] + "|" + row[7:8] + "|"
		}
	}
	// Between commas or bars "o  " is one padded cell, but not in "|o  |".
	if len(line) == side+2 && line[0] == '|' && line[2] == ' ' && line[4] == '|' && strings.Count(line, "|") == 2 {
		return "|" + line[1:2] + "| |" + line[3:]
	}
	return line
}

// withoutColours removes a terminal's colour codes.
func withoutColours(line string) string {
	for {
		before, code, found := strings.Cut(line, "\x1b[")
		after, isColour := strings.CutPrefix(strings.TrimLeft(code, "0123456789;"), "m")
		if !found || !isColour {
			return line
		}
		line = before + after
	}
}

// straighten redraws a box-drawing character in ASCII.
func straighten(r rune) rune {
	switch {
	case r == '│' || r == '┃' || r == '║':
		return '|'
	case r >= '─' && r <= '╿':
		return '+'
	}
	return r
}

// isRule reports a line such as "-------", "-+-+-" or "|:--|:--|:--|". Rows
// of three blanks, "---" and "-|-|-", are left for rows.go to decide.
func isRule(line string) bool {
	if line == "" || strings.TrimLeft(line, "-_=~*+|: –—") != "" {
		return false
	}
	long := len(line) != side && (strings.Contains(line, "--") || strings.Contains(line, "__") || strings.HasPrefix(line, "- - - - "))
	return long || strings.ContainsAny(line, "=~+–—")
}

// isEmptyBoard tells whether nine dashes or underscores are the empty board, and
// not a rule in a grid or by a title.
func (r *reader) isEmptyBoard(line string) bool {
	if classify(line).kind != oneBoard || r.run.hasRows() {
		return false
	}
	above, below := classify(r.previous), classify(r.ahead[0])
	switch {
	case below.kind == oneBoard && strings.Contains(below.text, line[:1]):
		return true // the next board writes its blanks the same way
	case below.isRow() || strings.Contains(below.text, "|"):
		return false
	case below.kind == prose && r.ahead[1] == line:
		return false
	}
	return above.kind != prose || r.lastEntry == r.number-1 || isComment(above.text)
}

// readIndented reads a grid whose margin happens to make its lines nine wide,
// such as "    x o x". Three of those that stand alone are not three boards.
func (r *reader) readIndented() bool {
	margin, ok := marginOf(r.current)
	if !ok {
		return false
	}
	var rows [side]piece
	for i, line := range [side]string{r.current, r.ahead[0], r.ahead[1]} {
		if m, ok := marginOf(line); !ok || m != margin {
			return false
		}
		rows[i] = classify(line[margin:])
		rows[i].line = r.number + i
	}
	if before, after := classify(r.previous), classify(r.ahead[2]); before.isBoard() || after.isBoard() {
		return false
	}
	r.endRecord()
	r.endRun()
	r.sendGrid(rows[:])
	r.next()
	r.next()
	return true
}

// marginOf returns the spaces before "x o x" or "xox" on a line that is nine wide.
func marginOf(line string) (margin int, ok bool) {
	if len(line) != cells || !strings.HasPrefix(line, "    ") {
		return 0, false
	}
	row := strings.TrimLeft(line, " ")
	return cells - len(row), len(row)-strings.Count(row, " ") == side && classify(row).kind == oneRow
}

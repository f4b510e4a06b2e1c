package judge

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A gridRow is a line that holds three cells.
type gridRow struct {
	line  int
	text  string
	cells [side]byte // symbols, or digits
	// byPlace says that spaces are its blanks, so that only their places tell its cells apart.
	byPlace bool
}

func (r gridRow) hasMarks() bool { return bytes.ContainsAny(r.cells[:], "xo") }

func (r gridRow) mayBeGap() bool {
	return !r.hasMarks() && !strings.ContainsAny(r.text, ".bB123456789")
}

// readGrids reads boards of three lines among other text. Rows that touch, or
// have only one border between them, are read together.
func (l *Layout) readGrids(text string, yield func(Entry) bool) {
	lines := strings.Split(text+"\n", "\n")
	run := make([]gridRow, 0, len(lines))
	for i := 0; i < len(lines); i++ {
		entry, isPrinted := printed(lines[i:], i+1)
		if isPrinted {
			i += side
		} else if row, ok := l.row(lines[i], i+1); ok && !isStray(lines, i) {
			run = append(run, row)
			continue
		} else if isBorder(lines[i]) && lines[i+1] != lines[i] {
			continue
		} else {
			entry = other(i+1, lines[i])
		}
		hasText := isPrinted || entry.Text != "" && !isBorder(entry.Text)
		if !yieldGrids(run, yield) || hasText && !yield(entry) {
			return
		}
		run = run[:0]
	}
}

// isStray reports a line of spaces that is as long as neither of its neighbours: a gap, and no row.
func isStray(lines []string, i int) bool {
	length := len(lines[i])
	return strings.Trim(lines[i], " ") == "" && length != len(lines[i+1]) && (i == 0 || length != len(lines[i-1]))
}

func isBorder(line string) bool {
	rest := strings.TrimLeft(line, "-+=_|: ")
	isStroke := func(r rune) bool { return r == ' ' || r >= '─' && r <= '╿' }
	return strings.TrimSpace(line) != "" && strings.TrimFunc(rest, isStroke) == ""
}

// printed reads a grid as the terminal's judge prints it. The verdict under it
// shows that it is one, even when an editor has stripped the ends of its lines.
func printed(lines []string, number int) (Entry, bool) {
	if len(lines) <= side || !strings.HasPrefix(lines[side], "Game ") {
		return Entry{}, false
	}
	_, verdict, _ := strings.Cut(lines[side], ": ")
	entry := Entry{Line: number, Answer: strings.TrimSpace(verdict)}
	board := make([]byte, 0, cells)
	for _, line := range lines[:side] {
		if strings.Trim(line, " xo") != "" {
			return entry, false
		}
		row := (line + "      ")[:2*side]
		if len(line) > len(row) || row[0] != ' ' || row[2] != ' ' || row[4] != ' ' {
			entry.Text, entry.Fault.Kind = line, UnclearSpaces
		}
		board = append(board, row[1], row[3], row[5])
	}
	if entry.Fault.Kind == 0 {
		entry.Board = string(board)
		entry.Text = entry.Board
	}
	return entry, entry.Answer == Tie.String() || strings.HasSuffix(entry.Answer, " wins!") || entry.Answer == BothWin.String()
}

// row reads a line as three cells, after a label if it has one.
func (l *Layout) row(line string, number int) (row gridRow, ok bool) {
	fields, byPlace := splitRow(make([]string, 0, 2*side), line)
	if len(fields) == side+1 && len(strings.TrimSpace(fields[0])) == 1 && strings.ContainsAny(fields[0], "0123ABCabc") {
		fields = fields[1:]
	}
	row = gridRow{line: number, text: line, byPlace: byPlace}
	for i := 0; i < side && len(fields) == side; i++ {
		row.cells[i] = l.Marks.cell(fields[i])
		if digit := bare(fields[i]); row.cells[i] == unknown && len(digit) == 1 && unicode.IsDigit(rune(digit[0])) {
			row.cells[i] = digit[0]
		}
	}
	return row, len(fields) == side && !slices.Contains(row.cells[:], unknown)
}

// splitRow cuts a line at whatever parts its cells, and appends them to fields.
func splitRow(fields []string, line string) (_ []string, byPlace bool) {
	line = strings.ReplaceAll(line, "│", "|")
	at := strings.IndexAny(line, "|,;\t")
	if at < 0 {
		return splitUnruled(fields, line)
	}
	fields = appendSplit(fields, line, line[at:at+1])
	last := len(fields) - 1
	isOpen := strings.TrimSpace(fields[0]) == ""
	switch inside := fields[1]; {
	case line[at] != '|', strings.TrimSpace(fields[last]) != "": // it has no frame
		return fields, false
	case last > side && isOpen: // |x|o|.|
		return fields[1:last], false
	case last > side: // 1 |x|o|.|
		return fields[:last], false
	case last == 2 && isOpen && len(inside) == len(" x o . "): // | x o . |
		return splitUnruled(fields[:0], inside[1:len(inside)-1])
	}
	return fields, false
}

// splitUnruled cuts a row that has nothing but spaces between its cells, if even those.
func splitUnruled(fields []string, line string) (_ []string, byPlace bool) {
	trimmed := strings.TrimSpace(line)
	if utf8.RuneCountInString(trimmed) == side && !strings.Contains(trimmed, " ") {
		return appendSplit(fields, trimmed, ""), false
	}
	if words := strings.Fields(line); len(words) >= side || strings.ContainsAny(line, "._-") { // blanks are written one way
		return words, false
	}
	for _, spaced := range [...]string{line, strings.TrimPrefix(line, " "), strings.TrimSuffix(line, " ")} {
		if len(spaced) == len("x o x") && spaced[1] == ' ' && spaced[3] == ' ' {
			return append(fields, spaced[:1], spaced[2:3], spaced[4:]), true
		}
	}
	if len(line) == side {
		return appendSplit(fields, line, ""), true
	}
	return nil, false
}

// appendSplit is [strings.Split] into room that the caller has.
func appendSplit(fields []string, text, separator string) []string {
	for field := range strings.SplitSeq(text, separator) {
		fields = append(fields, field)
	}
	return fields
}

// yieldGrids yields the boards that a run of rows makes, or one fault for all of it.
// A few rows without a mark are only passed over.
func yieldGrids(run []gridRow, yield func(Entry) bool) bool {
	first, step := arrangement(run)
	if step == 0 {
		entry := atFault(run, WrongHeight)
		if len(run) < side && !slices.ContainsFunc(run, gridRow.hasMarks) {
			entry.Passed, entry.Fault = true, Fault{}
		}
		return strings.Trim(entry.Text, " /") == "" || yield(entry)
	}
	for i := first; i < len(run); i += step {
		if !yield(grid(run[i : i+side])) {
			return false
		}
	}
	return true
}

// arrangement returns where the first grid of a run starts, and how far each is
// from the next. The step is 0 unless exactly one arrangement fits.
func arrangement(run []gridRow) (first, step int) {
	hasGaps := len(run)%(side+1) == side
	for i := side; i < len(run); i += side + 1 {
		hasGaps = hasGaps && run[i].mayBeGap()
	}
	switch {
	case len(run) == side:
		return 0, side
	case hasGaps && len(run)%side != 0:
		return 0, side + 1
	case len(run)%side == 0 && !slices.ContainsFunc(run, gridRow.mayBeGap):
		return 0, side
	case len(run) == side+1 && !run[0].hasMarks():
		// The first row heads the columns, unless it and the last could as well be a frame.
		if isMarkdown := strings.HasPrefix(run[0].text, "|"); isMarkdown || run[0].text != run[side].text {
			return 1, side
		}
	}
	return 0, 0
}

// grid reads three rows as one board.
func grid(rows []gridRow) Entry {
	isRagged := len(rows[0].text) != len(rows[1].text) || len(rows[1].text) != len(rows[2].text)
	if isRagged && slices.ContainsFunc(rows, func(r gridRow) bool { return r.byPlace }) {
		return atFault(rows, UnclearSpaces)
	}
	symbols := make([]byte, 0, cells)
	for _, row := range rows {
		symbols = append(symbols, row.cells[:]...)
	}
	entry := Entry{Line: rows[0].line, Text: string(symbols)}
	if at := bytes.IndexAny(symbols, "123456789"); at >= 0 && !blankOwnNumbers(symbols, symbols[at]-byte(at)) {
		entry.Fault = Fault{Kind: UnknownMark, Found: entry.Text[at : at+1]}
		return entry
	}
	entry.Board, entry.Fault = settle(symbols)
	return entry
}

func atFault(rows []gridRow, kind FaultKind) Entry {
	var lines []string
	for _, row := range rows {
		lines = append(lines, row.text)
	}
	return Entry{Line: rows[0].line, Text: strings.Join(lines, " / "), Fault: Fault{Kind: kind, Count: len(rows)}}
}

// blankOwnNumbers empties the cells that show their own number, counted from
// first. It reports whether that is 0 or 1, and every cell without a mark does so.
func blankOwnNumbers(symbols []byte, first byte) bool {
	for i, symbol := range symbols {
		if symbol == first+byte(i) {
			symbols[i] = dot
		} else if symbol != 'x' && symbol != 'o' {
			return false
		}
	}
	return first == '0' || first == '1'
}

package judge

import "strings"

// readLines reads a board to a line: bare or in quotes, perhaps after a label.
// Any other line is at fault if it follows a board directly, or resembles one.
func (l *Layout) readLines(text string, yield func(Entry) bool) {
	var above Entry
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		label, written := cutLabel(line)
		entry := l.entry(number, withoutComma(written))
		entry.Label = label

		touches := above.Line > 0 && above.Line == number-1
		isUnderline := touches && above.Passed && strings.Trim(line, "-_=") == ""
		isInList := touches && !above.Passed && !isBorder(line)
		switch {
		case entry.Fault.Kind != 0 && strings.TrimSpace(line) == "":
			continue
		case isUnderline, isComment(line), entry.Fault.Kind != 0 && !isInList && !resemblesBoard(written):
			entry = Entry{Line: number, Text: line, Passed: true}
		}
		above = entry
		if !yield(entry) {
			return
		}
	}
}

// cutLabel parts "Ann: BOARD".
func cutLabel(line string) (label, board string) {
	colon := strings.LastIndex(line, ":")
	if colon < 0 || strings.Count(line, ":") > 1 && resemblesBoard(line[:colon]) { // two boards are no label and board
		return "", line
	}
	return strings.TrimSpace(line[:colon]), strings.TrimPrefix(line[colon+1:], " ")
}

// withoutComma drops what follows each board in a list: tabs, and a comma after its quotes.
func withoutComma(written string) string {
	written = strings.Trim(written, "\t")
	if strings.Count(written, ",") != 1 {
		return written
	}
	return strings.TrimSuffix(strings.TrimRight(written, " "), ",")
}

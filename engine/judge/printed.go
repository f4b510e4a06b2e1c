package judge

import "strings"

// printed reads a grid as the terminal judge prints it, if one starts at a place.
// The verdict under it shows that it is one, so it reads even when an editor has
// stripped the spaces from the ends of its lines.
func (r *reader) printed(at int) (entry Entry, end int) {
	if !hasPrefix(r.text[at:], " ", "\n") {
		return Entry{}, at
	}
	var lines [side + 1]string
	for i := range lines {
		lines[i], at = r.peek(at)
	}
	if entry.Answer = printedVerdict(lines[side]); entry.Answer != "" {
		if board := r.printedBoard(lines[:side]...); !isEmpty(board) || entry.Answer == Unfinished.String() {
			entry.Board = board
		}
	}
	return entry, at
}

// printedVerdict returns the verdict of a line such as "Game 1: X wins!".
func printedVerdict(line string) string {
	if !strings.HasPrefix(line, "Game ") {
		return ""
	}
	_, words, _ := strings.Cut(start(line), ": ")
	for verdict := range BothWin + 1 {
		if strings.TrimSpace(words) == verdict.String() {
			return verdict.String()
		}
	}
	return ""
}

// printedBoard reads rows that have a space before each cell, or returns "".
func (r *reader) printedBoard(lines ...string) (board string) {
	for _, line := range lines {
		symbols, stray := r.symbols(start(line))
		if symbols = spaced(symbols); stray != "" || symbols == "" {
			return ""
		}
		board += symbols
	}
	board, _ = settle(board)
	return board
}

package judge

import (
	"strings"
	"unicode"
)

// readParts reads a text that is split into rows or cells, such as
// "xo./.x./..o" or the string "x,o,x". It reports whether it could.
func (p *piece) readParts() bool {
	if len(p.text) > 2*widest || strings.ContainsFunc(p.text, isWordLetter) {
		return false
	}
	text := unescape(p.text)
	if strings.Contains(text, "/") {
		return p.joinRows(strings.Split(text, "/"), readSlashedRow)
	}
	if at := strings.IndexFunc(text, isDelimiter); at >= 0 {
		parts := strings.Split(text, text[at:at+1])
		return p.joinRows(parts, classifyLoosely) || p.joinCells(parts)
	}
	var buffer [widest]byte
	symbols, ok := appendSymbols(buffer[:0], text)
	if ok {
		p.readSymbols(symbols)
	}
	return ok
}

// isWordLetter reports letters that are neither cells nor part of an escape.
func isWordLetter(r rune) bool {
	return symbolOf(r) == 0 && r != 'n' && r != 'u' && r != 'a' && unicode.IsLetter(r)
}

// unescape undoes the escapes that a board can have as a string in code. A line
// break becomes a slash.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, `\u00a0`, " "), `\/`, "/")
	return strings.ReplaceAll(strings.TrimSuffix(text, `\n`), `\n`, "/")
}

// readSlashedRow reads what lies between slashes. There the spaces of " x o "
// could be blanks, spacing or both, so a spaced row must show all its cells.
func readSlashedRow(part string) piece {
	row := classify(part)
	if row.style == spaced && len(strings.Fields(part)) != side {
		row.kind = badRow
	}
	return row
}

// joinRows makes a board of three parts, if each reads as a row.
func (p *piece) joinRows(parts []string, read func(string) piece) bool {
	if len(parts) != side {
		return false
	}
	var rows [side]piece
	var board [cells]byte
	for i, part := range parts {
		if rows[i] = read(part); rows[i].kind != oneRow {
			return false
		}
		copy(board[i*side:], rows[i].cells[:side])
	}
	if mixesSpaces(rows[:]) {
		return false
	}
	p.kind, p.cells = oneBoard, board
	return true
}

// joinCells makes a row of three parts, or a board of nine, if each is a cell.
func (p *piece) joinCells(parts []string) bool {
	if len(parts) != side && len(parts) != cells {
		return false
	}
	found := blanks()
	for i, part := range parts {
		cell := classifyLoosely(part)
		if !cell.isCell() {
			return false
		}
		found[i] = cell.cells[0]
	}
	if p.kind, p.cells = oneBoard, found; len(parts) == side {
		p.kind, p.style = oneRow, listed
	}
	return true
}

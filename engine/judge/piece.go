package judge

import (
	"bytes"
	"strings"
)

// A piece is one line or one field, and what it turned out to be.
type piece struct {
	kind  kind
	style style       // of a row
	cells [cells]byte // x, o or space: as many as its kind has
	soft  bool        // blank, and perhaps no part of a board: a gap between grids, or a null
	ruled bool        // a row with a rule above it
	line  int
	text  string // as written
	label string
}

type kind uint8

const (
	nothing kind = iota
	prose
	oneCell
	oneRow
	badRow
	oneBoard
	badBoard
)

// A style is a way of writing a row.
type style uint8

const (
	compact style = iota // "xo."
	padded               // "  xo. "
	spaced               // "x o ."
	listed               // "x,o,." or "x|o|."
)

func (p *piece) isCell() bool  { return p.kind == oneCell || p.kind == nothing }
func (p *piece) isRow() bool   { return p.kind == oneRow || p.kind == badRow }
func (p *piece) isBoard() bool { return p.kind == oneBoard || p.kind == badBoard }

// setCells takes every step-th symbol, and leaves the other cells blank.
func (p *piece) setCells(k kind, symbols []byte, step int) {
	p.kind, p.cells = k, blanks()
	for i := 0; i*step < len(symbols); i++ {
		if symbol := symbols[i*step]; symbol != dot {
			p.cells[i] = symbol
		}
	}
}

func (p *piece) setCell(symbol byte) {
	if p.kind, p.cells = oneCell, blanks(); symbol != dot {
		p.cells[0] = symbol
	}
}

func blanks() [cells]byte {
	return [...]byte{space, space, space, space, space, space, space, space, space}
}

// isBlank reports whether a cell, a row or a board has no mark.
func (p *piece) isBlank() bool { return p.cells == blanks() }

// widest is the most characters that a board on one line may be spread over.
const widest = 64

// classify says what text is, taking every space in it as meant.
func classify(text string) piece {
	p := piece{text: text}
	if len(text) == 1 { // the commonest field by far
		if symbol := symbolOf(rune(text[0])); symbol != 0 {
			p.setCell(symbol)
			return p
		}
	}
	var buffer [widest]byte
	if isName(text) {
		p.kind = prose
	} else if symbols, ok := appendSymbols(buffer[:0], text); ok {
		p.readSymbols(symbols)
	} else if !p.readParts() {
		p.kind = judgeProse(text)
	}
	return p
}

// classifyLoosely is classify for text without quotes, where spaces round
// something complete are only padding.
func classifyLoosely(text string) piece {
	trimmed := strings.TrimSpace(text)
	if len(trimmed) == len(text) || trimmed == "" {
		return classify(trimmed)
	}
	exact, bare := classify(text), classify(trimmed)
	switch {
	case exact.kind == oneBoard:
		return exact
	case bare.kind == oneCell && len(text) < cells-2: // wider is a board short of blanks
		return bare
	case bare.kind == oneBoard || bare.kind == prose && exact.kind != badBoard:
		return bare
	}
	return exact
}

// isName tells "Bob" and "Box" from rows.
func isName(text string) bool {
	return len(text) == side && text[0] == 'B' && text[1] == 'o'
}

// readSymbols makes sense of text that holds only cells and spaces.
func (p *piece) readSymbols(symbols []byte) {
	var buffer [widest]byte
	written, gap := appendWritten(buffer[:0], symbols)
	switch width := len(symbols); {
	case width == 0:
		p.setCells(nothing, nil, 1)
	case width == 1:
		p.setCell(symbols[0])
	case width == cells:
		p.setCells(oneBoard, symbols, 1)
	case len(written) == cells && allApart(symbols):
		p.setCells(oneBoard, written, 1)
	case width == side && !strings.HasPrefix(p.text, "- "): // that starts an item of a list
		p.setCells(oneRow, symbols, 1)
	case width == 2*side && isSpacedOut(symbols):
		p.style = spaced
		p.setCells(oneRow, symbols[1:], 2)
	case (width == 2*side || width == 2*side-1) && isSpacedOut(symbols[1:]):
		p.style = spaced
		p.setCells(oneRow, symbols, 2)
	case len(written) == side && gap != uneven && !bytes.HasSuffix(symbols, []byte("  ")):
		if p.style = padded; gap > 0 {
			p.style = spaced
		}
		p.setCells(oneRow, written, 1)
	case width > side+1:
		p.kind = badBoard
	case hasMarkLetter(p.text):
		p.kind = badRow
	default:
		p.kind = prose
	}
}

// uneven is the gap between symbols that are not equally far apart.
const uneven = -1

// appendWritten adds the symbols that can be seen, and returns how many spaces
// lie between each and the next.
func appendWritten(buffer, symbols []byte) (written []byte, gap int) {
	last := 0
	for i, symbol := range symbols {
		if symbol == space {
			continue
		}
		if len(buffer) == 1 {
			gap = i - last - 1
		} else if len(buffer) > 1 && gap != i-last-1 {
			gap = uneven
		}
		buffer, last = append(buffer, symbol), i
	}
	return buffer, gap
}

// allApart reports whether no two symbols touch.
func allApart(symbols []byte) bool {
	for i := 1; i < len(symbols); i++ {
		if symbols[i-1] != space && symbols[i] != space {
			return false
		}
	}
	return true
}

// isSpacedOut reports whether every other symbol, from the first, is a space.
func isSpacedOut(symbols []byte) bool {
	for i := 0; i < len(symbols); i += 2 {
		if symbols[i] != space {
			return false
		}
	}
	return true
}

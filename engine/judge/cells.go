package judge

import (
	"bytes"
	"strings"
)

// cell returns the symbol of a field that is one cell, and 0 for any other.
func (m *Marks) cell(field string) byte {
	if len(field) > 1 {
		field, _ = unquote(field)
		field = strings.TrimSpace(field)
	}
	switch field {
	case "":
		return space
	case "null", "None", "NULL":
		return dot
	}
	var buffer [8]byte
	if symbols, stray := m.symbols(buffer[:0], field[:min(len(field), longest)]); stray == "" && len(symbols) == 1 {
		return symbols[0]
	}
	return 0
}

// list returns the symbols of fields that should be want cells.
func (m *Marks) list(fields []string, want int) (string, Fault) {
	symbols := make([]byte, len(fields))
	for i, field := range fields {
		if symbols[i] = m.cell(field); symbols[i] == 0 {
			found, _ := unquote(field)
			return "", Fault{Kind: UnknownMark, Found: strings.TrimSpace(found), Text: strings.Join(fields, ",")}
		}
	}
	if len(fields) != want {
		return "", Fault{Kind: WrongCount, Count: len(fields), Want: want, Text: strings.Join(fields, ",")}
	}
	return string(symbols), Fault{}
}

// A row is three cells, or something meant as that.
type row struct {
	symbols string
	fault   Fault
	style   style
	text    string // as written
	line    int

	// In a drawing:
	label string
	soft  bool // blank, and perhaps only a gap between grids: "---" or ",,"
	ruled bool // there is a rule above it
}

// A style is a way of writing a row.
type style uint8

const (
	compact style = iota // "xo."
	padded               // "  xo. "
	spaced               // "x o ."
	listed               // "x,o,." or "x|o|."
)

// row reads three cells.
func (m *Marks) row(text string) row {
	text, _ = unquote(text)
	r := row{text: text}
	if strings.Contains(text, ",") {
		r.symbols, r.fault = m.list(strings.SplitN(text, ",", longest), side)
		r.style = listed
		return r
	}
	var buffer [16]byte
	symbols, stray := m.symbols(buffer[:0], text[:min(len(text), longest)])
	inner := bytes.TrimSpace(symbols)
	switch width := len(symbols); {
	case stray != "":
		r.fault = Fault{Kind: UnknownMark, Found: stray, Text: text}
	case width == side && hasPrefix(text, "- ", "Bo"): // it may be a bullet, or Bob
		r.fault = Fault{Kind: UnclearSpaces, Text: text}
	case width == side:
		r.symbols = string(symbols)
	case width == 2*side && isSpacedOut(symbols):
		r.symbols, r.style = everyOther(symbols[1:]), spaced
	case (width == 2*side || width == 2*side-1) && isSpacedOut(symbols[1:]):
		r.symbols, r.style = everyOther(symbols), spaced
	case !isEvenlySpread(inner) || bytes.HasSuffix(symbols, []byte("  ")):
		r.fault = Fault{Kind: WrongCount, Count: width, Want: side, Text: text}
	case len(inner) == side:
		r.symbols, r.style = string(inner), padded
	default:
		r.symbols, r.style = string([]byte{inner[0], inner[len(inner)/2], inner[len(inner)-1]}), spaced
	}
	return r
}

// asBoard returns the fault of a row that stands where a whole board should.
func (r row) asBoard() Fault {
	if r.fault.Kind == 0 {
		r.fault = Fault{Kind: WrongCount, Count: side, Text: r.text}
	}
	if r.fault.Kind == WrongCount {
		r.fault.Want = cells
	}
	return r.fault
}

// isEvenlySpread reports three symbols with as many spaces before the middle one as after.
func isEvenlySpread(inner []byte) bool {
	return len(inner)-bytes.Count(inner, []byte{space}) == side && len(inner)%2 == 1 && inner[len(inner)/2] != space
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

// everyOther returns the first, third and fifth symbols, or blanks for them.
func everyOther(symbols []byte) string {
	picked := []byte("   ")
	for i := 0; i < len(symbols); i += 2 {
		picked[i/2] = symbols[i]
	}
	return string(picked)
}

// stack makes a board of three rows. A space may be a blank or mere spacing, but
// not both, as when "x o" is under "x o x".
func stack(rows []row) (string, Fault) {
	asSpacing, asBlank := false, false
	for _, r := range rows {
		if r.fault.Kind != 0 {
			r.fault.Line = r.line
			return "", r.fault
		}
		asSpacing = asSpacing || r.style == spaced || r.style == padded
		asBlank = asBlank || r.style == compact && strings.Contains(r.symbols, " ")
	}
	if asSpacing && asBlank {
		return "", Fault{Kind: UnclearSpaces, Text: rows[0].text + "/" + rows[1].text + "/" + rows[2].text}
	}
	return settle(rows[0].symbols + rows[1].symbols + rows[2].symbols)
}

// settle makes a board of nine symbols. A 0 may also be a blank or a cell's
// number, so it is an o only if no letter is, and the blanks are accounted for.
func settle(symbols string) (string, Fault) {
	if zeros := strings.Count(symbols, "0"); zeros > 0 {
		xs := strings.Count(symbols, "x")
		if strings.Contains(symbols, "o") || zeros+xs == cells && zeros > xs+1 {
			return "", Fault{Kind: UnclearZero, Text: strings.ReplaceAll(symbols, " ", ".")}
		}
		symbols = strings.ReplaceAll(symbols, "0", "o")
	}
	return strings.ReplaceAll(symbols, ".", " "), Fault{}
}

// board reads a board that is one line, field or string. Spaces around it are
// blanks if that makes nine, and else padding, except inside quotation marks.
func (m *Marks) board(text string) (string, Fault) {
	if inner, ok := unquote(cutComma(text)); ok {
		return m.exactBoard(inner)
	}
	board, fault := m.exactBoard(text)
	if trimmed := strings.TrimSpace(text); fault.Kind != 0 && trimmed != text {
		if board, other := m.exactBoard(trimmed); other.Kind == 0 {
			return board, other
		}
	}
	return board, fault
}

func (m *Marks) exactBoard(text string) (string, Fault) {
	if len(text) > 4*longest {
		return "", Fault{Kind: TooLong, Text: text}
	}
	var buffer [32]byte
	symbols, stray := m.symbols(buffer[:0], text)
	if stray != "" {
		return m.splitBoard(text, stray)
	}
	if bytes.IndexByte(symbols, dot) >= 0 {
		symbols = bytes.TrimSpace(symbols) // where blanks can be seen, spaces at the ends are not blanks
	}
	if len(symbols) == cells {
		return settle(string(symbols))
	}
	if len(symbols)-bytes.Count(symbols, []byte{space}) == cells {
		if words := strings.Fields(string(symbols)); len(words) == cells {
			return settle(strings.Join(words, ""))
		} else if len(words) > 1 {
			return "", Fault{Kind: UnclearSpaces, Text: text}
		}
	}
	return "", Fault{Kind: WrongCount, Count: len(symbols), Want: cells, Text: text}
}

// splitBoard reads a board whose rows or cells have something between them.
func (m *Marks) splitBoard(text, stray string) (string, Fault) {
	at := strings.IndexAny(text, "/\n")
	if at < 0 {
		at = strings.IndexAny(text, delimiters)
	}
	if at < 0 {
		return "", Fault{Kind: UnknownMark, Found: stray, Text: text}
	}
	parts := strings.Split(strings.TrimSuffix(text, "\n"), text[at:at+1])
	for i, part := range parts {
		if strings.ContainsAny(part, openers+closers) {
			parts[i] = strings.Trim(part, openers+closers+" ")
		}
	}
	if len(parts) != side && len(parts) < cells-2 && (text[at] == '/' || text[at] == '\n') {
		return "", Fault{Kind: WrongHeight, Count: len(parts), Text: text}
	}
	if len(parts) == side {
		return m.boardIn(parts, side)
	}
	return m.boardIn(parts, cells)
}

// boardIn reads a board that is cut into size parts: one, three or nine. It may lack some.
func (m *Marks) boardIn(parts []string, size int) (string, Fault) {
	switch {
	case size == 1:
		return m.board(parts[0])
	case size == side && len(parts) < side:
		return "", Fault{Kind: WrongHeight, Count: len(parts), Text: strings.Join(parts, ",")}
	case size == side:
		return stack([]row{m.row(parts[0]), m.row(parts[1]), m.row(parts[2])})
	}
	symbols, fault := m.list(parts, cells)
	if fault.Kind != 0 {
		return "", fault
	}
	return settle(symbols)
}

package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Every verdict comes from this grammar, whatever the format:
//
//	board = nine symbols | a list of nine cells | a list of three rows
//	row   = three symbols | a list of three cells
//
// Any of them may be in quotation marks or brackets.

// board reads one board. Spaces round it are blanks if that makes nine, and
// else padding, except inside quotation marks or brackets.
func (r *reader) board(text string) (string, Fault) {
	if len(text) > longest {
		return "", Fault{Kind: TooLong, Text: text}
	}
	text, exact := r.unwrap(text)
	symbols, stray := r.symbols(strings.Trim(text, "\t"))
	if stray != "" {
		if parts := r.split(text, cells); parts != nil {
			return r.assemble(parts, text)
		}
		return "", Fault{Kind: UnknownMark, Found: stray, Text: text}
	}
	trimmed := strings.TrimSpace(symbols)
	if strings.Contains(symbols, dot) || !exact && len(trimmed) == cells { // where blanks can be seen, spaces at the ends are none
		symbols = trimmed
	}
	switch visible := strings.ReplaceAll(symbols, " ", ""); {
	case len(symbols) == cells && !exact && visible != symbols && mayHaveCaption(text):
		return "", Fault{Kind: UnclearSpaces, Text: text}
	case len(symbols) == cells:
		return settle(symbols)
	case len(visible) == cells && len(strings.Fields(symbols)) == cells:
		return settle(visible)
	case len(visible) == cells && visible != trimmed:
		return "", Fault{Kind: UnclearSpaces, Text: text}
	}
	return "", Fault{Kind: WrongCount, Count: len(symbols), Want: cells, Text: text}
}

// mayHaveCaption reports cells that start as a bullet does, or the name Bob.
func mayHaveCaption(text string) bool { return hasPrefix(text, "- ", "Bo") }

// faultIn returns why text was not taken for a board. If it reads on its own, its
// spaces are the reason: those of "Ann: x        " may be blanks or padding.
func (r *reader) faultIn(text string) Fault {
	_, fault := r.board(text)
	return cmp.Or(fault, Fault{Kind: UnclearSpaces, Text: text})
}

// split returns the parts of a list, or nil if text is none. Of the separators in
// it, it takes one that gives as many parts as are wanted, or else three.
func (r *reader) split(text string, want int) (parts []string) {
	if strings.ContainsAny(text, quotes+openers) {
		for it := range r.items(item{text: text}) {
			if it.key != "" && plain(it.key) == "row"+strconv.Itoa(len(parts)+1) {
				it.key = "" // it is in its place
			}
			parts = append(parts, it.key+it.text)
		}
		if len(parts) > 1 {
			return parts
		}
		return nil
	}
	for _, separator := range delimiters + "/\n" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		cut := strings.Split(strings.Trim(text, "\n"), string(separator))
		if last := len(cut) - 1; separator == '|' && last == want+1 && isEmpty(cut[0]) && isEmpty(cut[last]) {
			cut = cut[1:last] // its borders
		}
		if len(cut) > 1 && (parts == nil || len(cut) == want || len(cut) == side && len(parts) != want) {
			parts = cut
		}
	}
	return parts
}

// assemble makes a board of the parts of some text: rows, or cells.
func (r *reader) assemble(parts []string, text string) (string, Fault) {
	symbols, fault := r.cells(parts, cells, text)
	switch {
	case fault.Kind == 0:
		return settle(symbols)
	case len(parts) == side:
		if board, other := stack(r.row(parts[0]), r.row(parts[1]), r.row(parts[2])); other.Kind == 0 || fault.Kind != WrongCount {
			return board, other
		}
	case fault.Kind == UnknownMark && r.row(fault.Found).fault.Kind == 0:
		return "", Fault{Kind: WrongHeight, Count: len(parts), Text: text}
	}
	return "", fault
}

// cells returns the symbols of the parts of some text, which should be so many cells.
func (r *reader) cells(parts []string, want int, text string) (string, Fault) {
	symbols := make([]byte, 0, cells)
	for _, part := range parts {
		symbol, written := r.cell(part)
		if symbol == "" {
			return "", Fault{Kind: UnknownMark, Found: written, Text: text}
		}
		symbols = append(symbols, symbol...)
	}
	if len(parts) != want {
		return "", Fault{Kind: WrongCount, Count: len(parts), Want: want, Text: text}
	}
	return string(symbols), Fault{}
}

// cell returns the symbol of a part that is one cell, if it is one, and what is written there.
func (r *reader) cell(part string) (symbol, written string) {
	if len(part) > 1 && len(part) <= sample {
		part, _ = r.unwrap(part)
	}
	switch written = strings.TrimSpace(part); written {
	case "", "null", "None", "NULL":
		return dot, written
	}
	if symbols, stray := r.symbols(start(written)); stray == "" && len(symbols) == 1 {
		return symbols, written
	}
	return "", written
}

// A row is three cells, or what was meant as that.
type row struct {
	symbols string
	width   int // with its spaces; 0 for a list, or else framed
	text    string
	fault   Fault
}

const framed = -1 // the width of any row with a bar on each side and none inside

// row reads one row: "xo.", "x o .", " x o  " or a list.
func (r *reader) row(text string) row {
	text, _ = r.unwrap(start(text))
	unindented := strings.TrimLeft(text, "\t")
	symbols, stray := r.symbols(unindented)
	g := row{text: text, width: len(symbols)}
	if stray != "" || len(symbols) < side {
		if parts := r.split(text, side); parts != nil {
			return r.listedRow(parts, text)
		}
	}
	inner := strings.TrimSpace(symbols)
	visible := strings.ReplaceAll(inner, " ", "")
	switch {
	case stray != "":
		g.fault = Fault{Kind: UnknownMark, Found: stray, Text: text}
	case g.width == side && mayHaveCaption(unindented):
		g.fault = Fault{Kind: UnclearSpaces, Text: text}
	case g.width == side:
		g.symbols = symbols
	case g.width == 2*side && spaced(symbols) != "":
		g.symbols = spaced(symbols)
	case (g.width == 2*side || g.width == 2*side-1) && spaced(" "+symbols) != "":
		g.symbols = spaced(" " + symbols)
	case len(visible) == side && len(inner)%2 == 1 && inner[len(inner)/2] != ' ' && !strings.HasSuffix(symbols, "  "), // evenly spread
		len(visible) == side && r.Blank != "" && len(strings.Fields(inner)) == side: // numbers, aligned in columns
		g.symbols = visible
	default:
		g.fault = Fault{Kind: WrongCount, Count: g.width, Want: side, Text: text}
	}
	return g
}

func (r *reader) listedRow(parts []string, text string) row {
	for i, part := range parts {
		if len(part) == side && part[0] == '_' && part[2] == '_' && parts[0] != "" { // _x_|_o_|___
			parts[i] = part[1:2]
		}
	}
	symbols, fault := r.cells(parts, side, text)
	if len(parts) != side || !strings.Contains(text, "|") || !isEmpty(parts[0]+parts[2]) || parts[0] != "" && parts[2] != "" && len(parts[1]) < 2*side {
		return row{symbols: symbols, text: text, fault: fault}
	}
	// "|x  |" is a row in a frame, or else its middle cell. If that matters, its
	// blanks stay spaces, and so the other rows must be framed too.
	if len(parts[1]) == 2*side+1 {
		parts[1] = strings.TrimSuffix(parts[1], " ")
	}
	inner := r.row(parts[1])
	if dotted := strings.ReplaceAll(inner.symbols, " ", dot); fault.Kind != 0 || dotted == symbols {
		inner.symbols = dotted
	} else if inner.fault.Kind != 0 {
		return row{symbols: symbols, text: text}
	}
	return row{symbols: inner.symbols, width: framed, text: text, fault: inner.fault}
}

// spaced returns the three symbols that each have a space before them, with
// blanks for any that are missing at the end. It returns "" for any other symbols.
func spaced(symbols string) string {
	s := symbols + "       "
	if s[0] != ' ' || s[2] != ' ' || s[4] != ' ' || !isEmpty(s[6:]) || len(symbols) > 2*side+1 {
		return ""
	}
	return string([]byte{s[1], s[3], s[5]})
}

// stack makes a board of three rows. Spaces are blanks only in rows of equal width,
// since "x o" under "x o x" may have lost its end, and not beside dashes, which may be bullets.
func stack(rows ...row) (string, Fault) {
	if i := slices.IndexFunc(rows, func(g row) bool { return g.fault.Kind != 0 }); i >= 0 {
		return "", rows[i].fault
	}
	symbols := rows[0].symbols + rows[1].symbols + rows[2].symbols
	if strings.Contains(symbols, " ") && slices.ContainsFunc(rows, func(g row) bool { return g.width != rows[0].width || strings.Contains(g.text, "- ") }) {
		return "", Fault{Kind: UnclearSpaces, Text: rows[0].text + "/" + rows[1].text + "/" + rows[2].text}
	}
	return settle(symbols)
}

// settle makes a board of nine symbols. A 0 may also be a blank or a cell's
// number, so it is an o only if no letter is, and the blanks are accounted for.
func settle(symbols string) (string, Fault) {
	zeros, xs := strings.Count(symbols, "0"), strings.Count(symbols, "x")
	if zeros > 0 && (strings.Contains(symbols, "o") || zeros+xs == cells && zeros > xs+1) {
		return "", Fault{Kind: UnclearZero, Text: strings.ReplaceAll(symbols, " ", dot)}
	}
	return strings.ReplaceAll(strings.ReplaceAll(symbols, "0", "o"), dot, " "), Fault{}
}

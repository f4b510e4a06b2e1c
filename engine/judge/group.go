package judge

import (
	"slices"
	"strings"
)

// A group is what stands between a pair of brackets.
type group struct {
	items []item
	line  int
	key   string
	keyed bool // it is an object
	code  bool // it holds statements or a function's arguments, so not all of it is data
}

// An item is a value, or what an inner group came to.
type item struct {
	kind          itemKind
	line          int
	key, text     string
	quoted        bool
	symbols       string // of a row, or the board of an entry
	fault         Fault
	label, answer string
}

type itemKind uint8

const (
	aValue itemKind = iota
	aRow
	anEntry
	aRecord // with no board in it
)

// asBoard returns the entry for a row that stands where a board should.
func (it item) asBoard() item {
	it.kind, it.fault = anEntry, row{text: it.text, fault: it.fault}.asBoard()
	return it
}

// reduce decides what a group is, from all its items: a list of cells, of rows
// or of boards, or the record of one board.
func (r *reader) reduce(g group) []item {
	var texts []string
	boards, rows := 0, 0
	for i := range g.items {
		it := &g.items[i]
		if it.kind == aValue {
			r.findBoardIn(it, len(g.items) == 2 && !g.code)
		}
		if it.kind == aValue && it.quoted && !g.keyed && !g.code && r.row(it.text).fault.Kind == 0 {
			rows++
		}
		switch it.kind {
		case aValue:
			texts = append(texts, it.text)
		case aRow:
			rows++
		case anEntry:
			boards++
		}
	}
	asCells := len(texts) == len(g.items) && len(texts) > 1 && rows == 0 && (r.resembleCells(texts) || r.allCells(texts))
	switch {
	case asCells && g.keyed && len(texts) >= cells-1:
		return []item{{kind: anEntry, line: g.line, fault: Fault{Kind: NamedCells}}}
	case asCells && !g.keyed && !g.code:
		return []item{r.listOfCells(g.line, texts)}
	case rows > 0 && boards <= rows/2 && !g.code:
		return r.listOfRows(g)
	case boards <= 1 && rows == 0 && (g.keyed || len(texts) > 0):
		return r.oneRecord(g)
	}
	return r.listOfBoards(g)
}

// findBoardIn makes an entry of a value that is a board, or was meant as one.
func (m *Marks) findBoardIn(it *item, inPair bool) {
	board, fault := m.board(it.text)
	switch role := roleOf(plain(it.key)); {
	case role != boarding && role != unknown:
	case role == boarding && (it.text == "" || !it.quoted && m.cell(it.text) == dot):
		it.kind, it.fault = anEntry, Fault{Kind: NoBoard}
	case fault.Kind == 0, role == boarding && it.quoted,
		len(it.text) > side+2 && m.resemblesBoard(it.text),
		inPair && len(it.text) != side && m.isShortBoard(it.text):
		it.kind, it.symbols, it.fault = anEntry, board, fault
	}
}

func (m *Marks) allCells(texts []string) bool {
	return len(texts) >= side && !slices.ContainsFunc(texts, func(text string) bool { return m.cell(text) == 0 })
}

func (m *Marks) listOfCells(line int, texts []string) item {
	it := item{kind: aRow, line: line, text: strings.Join(texts, ",")}
	if len(texts) <= side+1 {
		it.symbols, it.fault = m.list(texts, side)
	} else {
		it.kind = anEntry
		it.symbols, it.fault = m.boardIn(texts, cells)
	}
	return it
}

func (r *reader) listOfRows(g group) (entries []item) {
	if len(g.items) == 1 && g.items[0].kind == aRow {
		return []item{g.items[0].asBoard()}
	}
	if len(g.items)%side != 0 {
		return []item{{kind: anEntry, line: g.items[0].line, fault: Fault{Kind: WrongHeight, Count: len(g.items), Line: g.items[len(g.items)-1].line}}}
	}
	for three := range slices.Chunk(g.items, side) {
		var rows [side]row
		for i, it := range three {
			if rows[i] = (row{symbols: it.symbols, fault: it.fault, style: listed}); it.kind != aRow {
				rows[i] = r.row(it.text)
			}
			rows[i].line = it.line
		}
		board, fault := stack(rows[:])
		entries = append(entries, item{kind: anEntry, line: three[0].line, symbols: board, fault: fault})
	}
	return entries
}

// listOfBoards makes an entry of every item of a list that has boards in it.
func (r *reader) listOfBoards(g group) (entries []item) {
	isList := !g.code && slices.ContainsFunc(g.items, func(it item) bool { return it.kind == anEntry })
	for i, it := range g.items {
		switch {
		case it.kind == aRow:
			it = it.asBoard()
		case it.kind == anEntry:
			if g.keyed && it.label == "" && roleOf(plain(it.key)) == unknown {
				it.label = it.key // {"Ann": "xo..x...o"}
				if next := i + 1; it.key == "" && next < len(g.items) && g.items[next].kind == aValue && g.items[next].key == "" {
					it.label, it.answer = g.items[next].text, answerIn(g.items[next].text) // {"xo..x...o": "tie"}
				}
			}
		case it.kind == aRecord && len(g.items) == 1: // its neighbours are outside this group
		case !isList:
			continue
		case g.keyed && it.kind == aValue && (it.key == "" || roleOf(plain(it.key)) != unknown || !namesBoards(g)):
			continue
		case it.kind == aRecord && !g.keyed, g.keyed && it.kind == aValue:
			it.kind, it.fault, it.label = anEntry, Fault{Kind: NoBoard, Text: it.text}, it.label+it.key
		case it.quoted:
			it.kind = anEntry
			_, it.fault = r.board(it.text)
		default:
			continue
		}
		entries = append(entries, it)
	}
	return entries
}

// namesBoards reports an object whose first value is a board under a name of its own.
func namesBoards(g group) bool {
	return g.items[0].kind == anEntry && g.items[0].key != g.items[len(g.items)-1].key && g.items[1].key != g.items[0].key
}

// oneRecord makes the other values of an object or a tuple the label of its board.
func (r *reader) oneRecord(g group) []item {
	found := item{kind: aRecord, line: g.line}
	var before, after []string
	answer := ""
	for _, it := range g.items {
		role := roleOf(plain(it.key))
		switch {
		case it.kind == anEntry:
			if found = it; role == unknown && it.key != "" && len(g.items) == 1 {
				before = append(before, it.key)
			}
		case it.kind == aRecord && !g.keyed && !g.code:
			return r.listOfBoards(g)
		case it.kind != aValue || !it.quoted || g.code || isEmpty(it.text) || role == numbering && isNumber(it.text):
		case role != answering && it.key != "" && r.cell(it.text) != 0: // whose turn it is
		case found.kind == anEntry:
			after = append(after, it.text)
		default:
			before = append(before, it.text)
		}
		if it.kind == aValue && !g.code && (role == answering || it.key == "" && answerIn(it.text) != "") && it.text != "null" && it.text != "None" {
			answer = r.readAnswer(it.text)
		}
	}
	if label := joinLabel(before, after); label != "" {
		found.label = joinLabel([]string{label}, []string{found.label})
	} else if found.kind == aRecord {
		return nil
	}
	if answer != "" {
		found.answer = answer
	}
	return []item{found}
}

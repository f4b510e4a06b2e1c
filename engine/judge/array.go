package judge

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxDepth = 32
	maxItems = 900 // held for one pair of brackets; it divides into rows and boards
)

// An array is code that is being read: the brackets that are open, outermost
// first. The first group is the text outside them all.
type array struct {
	*reader
	groups  []group
	tooDeep int    // brackets that are open past maxDepth
	key     string // of the next value
	filled  bool   // there has been a value since the last comma
}

// readArray reads to the end of the line on which the last bracket closes.
func (r *reader) readArray() {
	a := array{reader: r, groups: make([]group, 1, side+1)}
	defer func(first int) {
		if r.lastEntry < first {
			r.passOver(first)
		}
	}(r.line)
	for r.more(r.cursor) {
		from, rest := r.at, r.text[r.at:]
		c, size := utf8.DecodeRuneInString(rest)
		switch top := &a.groups[len(a.groups)-1]; {
		case c == '\n' || c == '\r':
			size = lineBreak(rest)
			if r.line++; len(a.groups) == 1 {
				r.at += size
				a.flush()
				return
			}
		case strings.HasPrefix(rest, "/*"):
			if !strings.Contains(rest, "*/") {
				a.flush()
			}
			r.skipComment()
			continue
		case strings.HasPrefix(rest, "//") || c == '#' && isComment(rest[:min(len(rest), 2)]):
			size = len(upTo(rest, "\r\n"))
		case strings.ContainsRune(openers, c):
			a.open(byte(c), from > 0 && isIdentifier(r.text[from-1]))
		case strings.ContainsRune(closers, c):
			a.close()
		case c == ',':
			if !a.filled && len(a.groups) > 1 {
				a.add("", false)
			}
			a.filled = false
		case c == ';' || c == '=':
			top.code = true
		case c == ':':
			a.takeKey()
		case strings.ContainsRune(quotes, c):
			var text string
			text, size = cutString(rest)
			a.add(text, true)
		case c != '\t':
			size = a.addWord(rest)
		}
		r.at += size
		r.looked(size)
	}
	for len(a.groups) > 1 {
		a.close()
	}
	a.flush()
}

func isIdentifier(c byte) bool { return c == '_' || unicode.IsLetter(rune(c)) }

// cutString returns the string that starts text, and its length as written. It
// ends with its line at the latest.
func cutString(text string) (inner string, size int) {
	first, start := utf8.DecodeRuneInString(text)
	closing := string(first)
	if first > unicode.MaxASCII {
		closing = quotes[len("\"'`"):]
	}
	end, escaped := len(text), false
	for i, c := range text[start:] {
		if c == '\n' || c == '\r' {
			end, size = start+i, start+i
			break
		}
		if !escaped && strings.ContainsRune(closing, c) {
			end, size = start+i, start+i+utf8.RuneLen(c)
			break
		}
		escaped = !escaped && c == '\\'
	}
	inner = text[start:end]
	if strings.Contains(inner, `\`) && len(inner) < maxRecord {
		if unescaped, err := strconv.Unquote(`"` + strings.ReplaceAll(strings.ReplaceAll(inner, `\/`, "/"), `\'`, "'") + `"`); err == nil {
			inner = strings.ToValidUTF8(unescaped, "\uFFFD")
		}
	}
	return inner, max(size, end)
}

// addWord takes what stands outside quotation marks, and returns its length.
func (a *array) addWord(text string) int {
	end := len(text)
	for i, c := range text {
		if i > 0 && (strings.ContainsRune("\r\n\t,;:="+openers+closers+quotes, c) || text[i-1] == ' ' && hasPrefix(text[i:], "//", "/*", "# ")) {
			end = i
			break
		}
	}
	word, rest := text[:end], text[end:]
	// Before a bracket or a quotation mark, it names a function, a variable or a kind of string.
	if next, _ := utf8.DecodeRuneInString(rest); !isEmpty(word) && !strings.ContainsRune("="+openers+quotes, next) {
		a.add(word, false)
	}
	return end
}

func (a *array) add(text string, quoted bool) {
	if !quoted && len(text) != cells { // nine may have blanks at their ends
		text = strings.TrimSpace(text)
	}
	a.push(item{kind: aValue, text: text, quoted: quoted, line: a.line, key: a.key})
}

func (a *array) push(it item) {
	if len(a.groups[len(a.groups)-1].items) >= maxItems {
		a.flush()
	}
	top := &a.groups[len(a.groups)-1]
	top.items, a.key, a.filled = append(top.items, it), "", true
}

// takeKey makes the last value the key of the next, unless it is a board.
func (a *array) takeKey() {
	top := &a.groups[len(a.groups)-1]
	if last := len(top.items) - 1; last >= 0 && top.items[last].kind == aValue {
		top.keyed = true
		if key := top.items[last].text; len(key) < cells-1 || !a.resemblesBoard(key) {
			a.key, top.items = key, top.items[:last]
		}
	}
}

func (a *array) open(bracket byte, afterName bool) {
	if len(a.groups) == maxDepth {
		a.tooDeep++
		return
	}
	a.groups = append(a.groups, group{key: a.key, line: a.line, code: afterName && bracket == '('})
	a.key, a.filled = "", false
}

// close hands what a pair of brackets held to the pair around it.
func (a *array) close() {
	if a.tooDeep > 0 {
		a.tooDeep--
	} else if last := len(a.groups) - 1; last > 0 {
		g := a.groups[last]
		a.groups = a.groups[:last]
		for _, it := range a.reduce(g) {
			it.key = g.key
			a.push(it)
		}
		a.key, a.filled = "", true
	}
}

// flush sends all that the open groups hold.
func (a *array) flush() {
	for i := range a.groups {
		g := &a.groups[i]
		for _, it := range a.reduce(*g) {
			if it.kind == aRow {
				it = it.asBoard()
			}
			if it.kind == aRecord && a.lastEntry > 0 && a.lastEntry == it.line-1 { // one record to a line
				it.kind, it.fault = anEntry, Fault{Kind: NoBoard}
			}
			if it.kind == anEntry {
				a.send(Entry{Line: it.line, Board: it.symbols, Label: it.label, Answer: it.answer}, it.fault)
			}
		}
		g.items = g.items[:0]
	}
}

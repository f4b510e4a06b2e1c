package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner cuts one line into fields for the reader's record.
type scanner struct {
	*reader
	line   string
	code   bool
	from   int  // where the unquoted text being passed over starts
	filled bool // the field has had its string or its list, so no text is not a blank
}

// scanFields reads a line of a table.
func (r *reader) scanFields(line string, delimiter rune) {
	r.record.barred = delimiter == '|'
	s := scanner{reader: r, line: line}
	end := s.scan(func(i int, c rune) bool {
		if c == delimiter {
			s.endField(i)
		}
		return c == delimiter
	})
	s.endField(end)
	r.endRecord()
}

// scanCode reads a line of C, JSON, Python or the like. Depth does not matter:
// every bracket ends one record and starts the next.
func (r *reader) scanCode(line string) {
	if r.record.filled && !startsWithAny(strings.TrimSpace(line), ",]})") {
		r.endRecord()
	}
	r.record.list = true
	s := scanner{reader: r, line: line, code: true, filled: r.record.filled}
	open := true // no semicolon has ended the statement
	end := s.scan(func(i int, c rune) bool {
		switch c {
		case ',':
			s.endField(i)
		case ':':
			s.addText(i)
			r.record.dropKey()
			s.filled = false
		case '[', '{', '(':
			s.addText(i)
			r.endRecord()
			s.filled = false
		case ']', '}', ')', ';':
			// The blank that ends Java's [x, o,  ] is no trailing comma.
			if last := r.record.last(); c == ']' && last != nil && !r.record.quoted && strings.HasSuffix(line[:i], ",  ") {
				s.endField(i)
			} else {
				s.addText(i)
			}
			r.endList()
			s.filled = true
		default:
			return false
		}
		open = c != ';'
		return true
	})
	s.addText(end)
	r.record.filled = s.filled
	if !open {
		r.endRecord()
		r.record.list = false
	}
}

// scan walks the line, dealing with strings and comments. It offers every other
// character to punctuate, which reports whether that ended the text before it.
// It returns where the last text ends.
func (s *scanner) scan(punctuate func(i int, c rune) bool) int {
	line := s.line
	for i := 0; i < len(line) && !s.stopped; {
		c, size := rune(line[i]), 1
		if c >= utf8.RuneSelf {
			c, size = utf8.DecodeRuneInString(line[i:])
		}
		next := i + size
		s.reach(i)
		switch {
		case symbolOf(c) != 0:
		case isQuote(c) && opensString(line[s.from:i]):
			if len(strings.TrimSpace(line[s.from:i])) > side {
				s.addText(i)
			}
			next = s.addString(i, c)
			s.from = next
		case c == '/' && strings.HasPrefix(line[i:], "/*") && (s.code || i == 0 || line[i-1] == ' ' || line[i-1] == ','):
			s.addTrimmedText(i)
			s.openComment = s.number
			next = len(line) - len(s.afterComment(line[next+1:]))
			s.from = next
		case startsComment(line, i):
			return s.from + len(strings.TrimRightFunc(line[s.from:i], unicode.IsSpace))
		case punctuate(i, c):
			s.from = next
		}
		i = next
	}
	return max(s.from, len(line))
}

// opensString tells a quote from the apostrophe in "it's". A single letter
// before it is a prefix, as in u'x'.
func opensString(before string) bool {
	if before == "" {
		return true
	}
	last, size := utf8.DecodeLastRuneInString(before)
	if strings.ContainsRune("urfL", last) {
		last, _ = utf8.DecodeLastRuneInString(before[:len(before)-size])
	}
	return !unicode.IsLetter(last) && !unicode.IsDigit(last) && last != '.' && last != '_'
}

// addString adds the string that opens at line[i], and returns where it ends.
func (s *scanner) addString(i int, quote rune) (end int) {
	text, rest := cutString(s.line[i+utf8.RuneLen(quote):], quote, s.code)
	s.record.quoted = true
	switch first, _ := utf8.DecodeRuneInString(text); {
	case s.record.isLabel(strings.TrimSpace(text)):
		s.add(piece{kind: prose, text: text})
	case isQuote(first):
		s.add(classifyRequoted(text))
	case len(text) == 2 && !s.code:
		s.add(classifyLoosely(text)) // " x"
	default:
		s.add(classify(text))
	}
	return len(s.line) - len(rest)
}

// cutString splits the text after an opening quote at the closing one. A string
// that is never closed takes the rest of the line. Web pages curl only some
// quotes, so either sort closes a board; but a label may have curly ones inside.
func cutString(body string, quote rune, code bool) (text, rest string) {
	text = body
	escaped, onlyCells := false, true
	for at, c := range body {
		if escaped {
			escaped = false
			continue
		}
		escaped = c == '"' && strings.HasPrefix(body[at+1:], `"`) || c == '\\' && code
		if !escaped && (c == quote || quoteOf(c) == quoteOf(quote) && (onlyCells || quote != '"')) {
			text, rest = body[:at], body[at+utf8.RuneLen(c):]
			break
		}
		onlyCells = onlyCells && symbolOf(c) != 0
	}
	if !onlyCells {
		text = strings.ReplaceAll(text, `""`, `"`) // as CSV writes a quote
	}
	return text, rest
}

// classifyRequoted reads a line such as "xo..x...o", that a spreadsheet has
// taken for one field and put its own quotes round.
func classifyRequoted(text string) piece {
	if inner := classify(strings.TrimFunc(strings.TrimSuffix(text, ","), isQuote)); inner.kind != prose {
		return inner
	}
	return classify(text)
}

// endField ends a field at a delimiter. One with nothing in it is a blank.
func (s *scanner) endField(end int) {
	if s.addText(end); !s.filled {
		s.add(classify(""))
	}
	s.filled = false
}

// addText adds the unquoted text up to line[end], if there is any.
func (s *scanner) addText(end int) {
	text := s.line[s.from:end]
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
	case len(text) == 1:
		s.add(classify(text))
	case s.code && isNull(trimmed):
		s.add(piece{kind: oneCell, cells: blanks(), soft: true, text: trimmed})
	case s.record.barred && len(trimmed) == side && trimmed[0] == '_' && trimmed[2] == '_':
		s.add(classify(trimmed[1:2])) // _x_|_o_|___
	case s.record.isLabel(trimmed):
		s.add(piece{kind: prose, text: text})
	default:
		s.add(findBoard(classifyLoosely(text)))
	}
}

// addTrimmedText is addText before a comment: see cutComment.
func (s *scanner) addTrimmedText(end int) {
	s.addText(s.from + len(strings.TrimRightFunc(s.line[s.from:end], unicode.IsSpace)))
}

func (s *scanner) add(p piece) {
	if p.line = s.number; s.record.isEmpty() {
		s.record.text = s.line[s.from:]
	}
	s.addField(p)
	s.filled = true
}

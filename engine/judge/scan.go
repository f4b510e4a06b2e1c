package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A layout is what the start of a line shows about the whole of it.
type layout struct {
	code      bool // it has brackets that hold lists
	quoted    bool // it has quotes, or a /* comment */, so it needs scanning
	slashed   bool
	delimiter rune // the commonest, or 0
}

// layoutOf counts what lies outside double quotes. A bracket means code unless
// it comes after a delimiter, as it would in a label.
func layoutOf(line string) layout {
	const delimiters = ",\t;|"
	var l layout
	var counts [len(delimiters)]int
	body := strings.TrimLeftFunc(line, unicode.IsSpace)
	inQuotes, inFirstField := false, true
	for i, r := range body[:min(len(body), sample)] {
		switch {
		case symbolOf(r) != 0:
		case isQuote(r):
			l.quoted, inQuotes = true, !inQuotes && quoteOf(r) == '"' && opensString(body[:i]) || inQuotes && quoteOf(r) != '"'
		case inQuotes:
		case isDelimiter(r):
			counts[strings.IndexRune(delimiters, r)]++
			inFirstField = false
		case startsComment(body, i):
			return l.choose(delimiters, counts[:], line)
		case r == '/':
			l.slashed, l.quoted = true, l.quoted || strings.HasPrefix(body[i:], "/*")
		case r == '[' || r == '{' || r == '(' && startsItem(body[i+1:]):
			l.code = inFirstField && !isComment(body)
			if l.code {
				return l
			}
		}
	}
	return l.choose(delimiters, counts[:], line)
}

func (l layout) choose(delimiters string, counts []int, line string) layout {
	most := 0
	for i, n := range counts {
		if n > most {
			most, l.delimiter = n, rune(delimiters[i])
		}
	}
	if most == 0 && strings.HasPrefix(line, "\t") {
		l.delimiter = '\t'
	}
	return l
}

// startsItem reports whether text starts with a string or a list.
func startsItem(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isQuote(first) || first == '(' || first == '[' || first == '{'
}

// continuesList reports whether a line can be the next of an open list.
func continuesList(line string) bool {
	word, _, _ := strings.Cut(line[:min(len(line), sample)], ",")
	end := strings.TrimRight(line, ",; ")
	return startsItem(line) || isNull(word) || strings.HasPrefix(line, "/*") ||
		startsWithAny(line, "]})") || end != "" && startsWithAny(end[len(end)-1:], "]})") ||
		strings.HasPrefix(line, ",") && startsItem(strings.TrimLeft(line, ", "))
}

func startsWithAny(text, characters string) bool {
	return text != "" && strings.IndexByte(characters, text[0]) >= 0
}

func isNull(word string) bool {
	return word == "null" || word == "None" || word == "nil"
}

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
		s.column = i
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
			_, after, closed := strings.Cut(line[next+1:], "*/")
			s.inComment, next = !closed, len(line)-len(after)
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
// One that is never closed takes the rest of the line.
func (s *scanner) addString(i int, quote rune) (end int) {
	body := s.line[i+utf8.RuneLen(quote):]
	text, end := body, len(s.line)
	skip, onlyCells := false, true
	for at, c := range body {
		if skip {
			skip = false
		} else if c == '"' && strings.HasPrefix(body[at+1:], `"`) || c == '\\' && s.code {
			skip = true // a quote doubled in CSV, or an escape in code
		} else if c == quote || quoteOf(c) == quoteOf(quote) && (onlyCells || quote != '"') {
			text, end = body[:at], end-len(body)+at+utf8.RuneLen(c)
			break
		}
		onlyCells = onlyCells && symbolOf(c) != 0
	}
	if !onlyCells {
		text = strings.ReplaceAll(text, `""`, `"`)
	}

	s.record.quoted = true
	if s.record.isLabel(strings.TrimSpace(text)) {
		s.add(piece{kind: prose, text: text})
		return end
	}
	p := classify(text)
	if first, _ := utf8.DecodeRuneInString(text); isQuote(first) {
		// A spreadsheet has put its own quotes round "xo..x...o",
		if inner := classify(strings.TrimFunc(strings.TrimSuffix(text, ","), isQuote)); inner.kind != prose {
			p = inner
		}
	} else if len(text) == 2 && !s.code {
		p = classifyLoosely(text) // " x"
	}
	s.add(p)
	return end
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
		s.add(classify(string(dot)))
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

package judge

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// deepest is how many brackets may be open at once.
const deepest = 10

// A value is a string, a bare word or a list, in C, JSON or Python. A list of
// cells or of rows is folded into the text that [Marks.board] reads.
type value struct {
	line   int
	key    string // in a record
	text   string
	isPart bool    // the text is too short to be more than a cell or a row
	items  []value // of a list that is not folded
}

// A scanner is one walk through the source of some arrays.
type scanner struct {
	*Layout
	rest  string
	line  int
	stack []value // the items of the lists that are open
	found []Entry // and not yet reported
	yield func(Entry) bool
}

// readArrays reads each list that starts a line or follows an "=".
func (l *Layout) readArrays(text string, yield func(Entry) bool) {
	s := scanner{Layout: l, rest: text, line: 1, yield: yield}
	for s.rest != "" {
		line, _, _ := strings.Cut(s.rest, "\n")
		if start, ok := startOfList(line, s.rest); ok {
			s.skip(start)
			s.report(s.list(1))
			line, _, _ = strings.Cut(s.rest, "\n")
		}
		if strings.Trim(line, " \t,;[]{}()") != "" {
			s.found = append(s.found, other(s.line, line))
		}
		s.skip(len(line) + 1)
		s.report()
	}
}

// report yields the boards of those values, among the comments that have been
// met. It ends the walk if the caller wants no more.
func (s *scanner) report(values ...value) {
	for _, v := range values {
		s.found = s.appendBoards(s.found, v)
	}
	slices.SortStableFunc(s.found, func(a, b Entry) int { return a.Line - b.Line })
	for _, entry := range s.found {
		if s.yield != nil && !s.yield(entry) {
			s.rest, s.yield = "", nil
		}
	}
	s.found = s.found[:0]
}

// startOfList finds the bracket of a list in the line that starts the text.
// Braces and round brackets also hold code, which starts with a name.
func startOfList(line, text string) (at int, found bool) {
	const brackets = "[{("
	rest := strings.TrimLeft(line, " \t")
	if _, assigned, ok := strings.Cut(rest, "="); ok && !strings.ContainsAny(rest[:1], brackets+"/#") {
		rest = strings.TrimLeft(assigned, " \t")
	}
	if rest == "" || !strings.ContainsAny(rest[:1], brackets) {
		return 0, false
	}
	at = len(line) - len(rest)
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[at+1:], " \t\n"))
	return at, rest[0] == '[' || !unicode.IsLetter(first)
}

// skip passes that many bytes, and returns them.
func (s *scanner) skip(size int) string {
	skipped := s.rest[:min(size, len(s.rest))]
	s.rest = s.rest[len(skipped):]
	s.line += strings.Count(skipped, "\n")
	return skipped
}

// list reads from an opening bracket to its closing one.
func (s *scanner) list(depth int) value {
	list, first, key := value{line: s.line}, len(s.stack), ""
	for s.skip(1); s.rest != "" && s.rest[0] != ']' && s.rest[0] != '}' && s.rest[0] != ')'; {
		var item value
		switch c := s.rest[0]; {
		case c == ' ', c == ',', c == '\t':
			s.rest = s.rest[1:]
			continue
		case c == '\n':
			s.skip(1)
			continue
		case c == ':' && len(s.stack) > first:
			last := len(s.stack) - 1
			key, s.stack = s.stack[last].text, s.stack[:last]
			s.skip(1)
			continue
		case c == '#', strings.HasPrefix(s.rest, "//"), strings.HasPrefix(s.rest, "/*"):
			s.comment()
			continue
		case depth < deepest && (c == '[' || c == '{' || c == '('):
			item = s.list(depth + 1)
		default:
			item = s.word()
		}
		if item.text != "NULL" { // with which a C array ends
			item.key, key = key, ""
			s.stack = append(s.stack, item)
		}
		// The outermost list may be long. Once it is plainly one of boards, they need not wait.
		if depth == 1 && !item.isPart && item.key == "" && !strings.HasPrefix(strings.TrimLeft(s.rest, " "), ":") {
			s.report(s.stack...)
			list.items, s.stack = []value{}, s.stack[:0]
		}
	}
	s.skip(1)
	items := s.stack[first:]
	s.stack = s.stack[:first]
	return s.fold(list, items)
}

func (s *scanner) comment() {
	end := "\n"
	if strings.HasPrefix(s.rest, "/*") {
		end = "*/"
	}
	inside, _, _ := strings.Cut(s.rest, end)
	line := s.line
	s.found = append(s.found, Entry{Line: line, Text: strings.TrimSpace(s.skip(len(inside) + len(end))), Passed: true})
}

// word reads a string, which ends with its line at the latest, or a bare word.
func (s *scanner) word() value {
	word := value{line: s.line}
	if quote := s.rest[0]; quote == '"' || quote == '\'' {
		end := 1
		for end < len(s.rest) && s.rest[end] != quote && s.rest[end] != '\n' {
			if s.rest[end] == '\\' {
				end++
			}
			end++
		}
		word.text = s.rest[1:min(end, len(s.rest))]
		s.skip(end + 1)
		if end > 2 && strings.Contains(word.text, `\`) {
			plain := word.text
			_ = json.Unmarshal([]byte(`"`+plain+`"`), &plain) // an escape that JSON lacks stays as it is
			word.text = plain
		}
	} else {
		word.text = s.skip(max(strings.IndexAny(s.rest, " \t\n,:]})"), 1))
	}
	isShort := utf8.RuneCountInString(word.text) <= side
	word.isPart = isShort || len(word.text) < cells && s.Marks.cell(word.text) != unknown
	return word
}

// fold makes one text of a list of cells or of rows. Any other list keeps its items.
func (s *scanner) fold(list value, items []value) value {
	if list.items != nil || slices.ContainsFunc(items, func(item value) bool { return !item.isPart || item.key != "" }) {
		list.items = append(list.items, items...)
		return list
	}
	parts, between := make([]string, 0, cells), ","
	for _, item := range items {
		if len(item.text) >= side && s.isRow(item.text) {
			between = "/"
		}
		parts = append(parts, item.text)
	}
	list.text = strings.Join(parts, between)
	list.isPart = between == "," && len(items) < cells
	return list
}

func (s *scanner) isRow(part string) bool {
	_, firstCell := s.Marks.next(part)
	return strings.Contains(part, ",") || utf8.RuneCountInString(part) == side && firstCell < len(part)
}

// appendBoards adds a value's boards. In a record, one is under a key that would head its column.
func (l *Layout) appendBoards(found []Entry, v value) []Entry {
	if v.items == nil {
		return append(found, l.entry(v.line, v.text))
	}
	if isRecord := len(v.items) > 0 && v.items[0].key != ""; !isRecord {
		for _, item := range v.items {
			found = l.appendBoards(found, item)
		}
		return found
	}

	var board, answer string
	var labels []string
	for _, item := range v.items {
		switch {
		case isOneOf(item.key, boardHeadings) && board == "":
			board = item.text
		case isOneOf(item.key, pupilHeadings):
			answer = item.text
		case item.text != "":
			labels = append(labels, item.text)
		}
	}
	entry := l.entry(v.line, board)
	entry.Label, entry.Answer = strings.Join(labels, ", "), l.Marks.answer(answer)
	return append(found, entry)
}

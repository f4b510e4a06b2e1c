package judge

import "strings"

// readLine reads a line that stands alone.
func (r *reader) readLine(line string) {
	entry, ok := r.lineBoard(line)
	entry.Line = r.line
	line = cutComment(line)
	name, rest, captioned := cutCaption(line)
	if ok {
		if r.send(entry, Fault{}); name != "" || entry.Label != "" && entry.Label != entry.Answer && strings.HasPrefix(strings.TrimSpace(rest), entry.Label[:1]) {
			r.lastNamed = r.line
		}
		return
	}
	if r.lastNamed == r.line-1 && r.line > 1 { // in a list of names and boards, every name is accounted for
		if r.lastNamed = r.line; isEmpty(rest) || r.isName(rest) {
			if name == "" {
				name, rest = strings.TrimSpace(rest), ""
			}
			r.send(Entry{Line: r.line, Label: name}, Fault{Kind: NoBoard, Text: strings.TrimSpace(rest)})
			return
		}
	}
	_, quoted := unquote(cutComma(line))
	inList := quoted && cutComma(line) != line && r.lastEntry > 0 && r.lastEntry == r.line-1
	if !inList && !r.resemblesBoard(line) && !r.isShortBoard(rest) {
		r.passOver(r.line)
		return
	}
	if captioned && r.resemblesBoard(rest) {
		entry.Label, line = name, rest
	}
	_, fault := r.board(line)
	if fault.Kind == 0 { // "Ann: x        " may end in blanks or in padding
		fault = Fault{Kind: UnclearSpaces, Text: line}
	}
	r.send(entry, fault)
}

// lineBoard reads a line that is one board, with a caption before it or a label after.
func (m *Marks) lineBoard(line string) (entry Entry, ok bool) {
	if len(line) < cells {
		return entry, false
	}
	if len(line) == cells && !strings.ContainsAny(line, delimiters) { // the commonest line by far
		if board, fault := m.exactBoard(line); fault.Kind == 0 {
			return Entry{Board: board}, true
		}
	}
	read := func(text string) bool {
		// Fields outside quotation marks are a table's to read.
		if _, quoted := unquote(cutComma(text)); !quoted && strings.Count(text, "/") != side-1 {
			if text = cutComma(text); strings.ContainsAny(strings.TrimSpace(text), delimiters) {
				return false
			}
		}
		board, fault := m.board(text)
		entry.Board = board
		return fault.Kind == 0 && (len(text) < 2*cells || !isEmpty(text)) && strings.Count(text, "\t") < side+1
	}
	if line = cutComment(line); read(line) {
		return entry, true
	}
	name, rest, found := cutCaption(line)
	if found && read(rest) && (name == "" || !strings.HasSuffix(rest, "    ")) {
		entry.Label = name
		return entry, true
	}
	// With words beside it and nothing to mark it off, a board must be one word.
	for word := range strings.FieldsSeq(rest) {
		if len(word) < cells || !read(strings.TrimSuffix(word, ":")) || isEmpty(entry.Board) || cutComma(word) != word {
			continue
		}
		before, after, _ := strings.Cut(rest, word)
		before, after = strings.Trim(before, " -–"), strings.Trim(strings.TrimLeft(after, " :=->–"), " ")
		named := name != "" || before != ""
		switch {
		case before != "" && (name != "" || !m.isName(before)), strings.ContainsAny(after, delimiters):
		case after == "" && named, before == "" && m.isWords(after), named && answerIn(after) != "":
			entry.Label, entry.Answer = joinLabel([]string{name + before}, []string{after}), answerIn(after)
			return entry, true
		}
		break
	}
	return Entry{}, false
}

// isName reports words that are not a table's fields. "Clark, Amy" is a name, and so is Bo.
func (m *Marks) isName(text string) bool {
	return !strings.ContainsAny(strings.Replace(text, ", ", "", 1), delimiters) && (m.isWords(text) || strings.HasPrefix(text, "Bo") && !m.resemblesBoard(text))
}

// isWords reports text that cannot be more cells of the board beside it.
func (m *Marks) isWords(text string) bool {
	return m.count(text[:min(len(text), longest)]).letters > 0 && len(text) > 1 && !m.resemblesBoard(text)
}

// cutCaption splits off a bullet, a number, a variable or a name, and the one
// space after it. Only a name is returned.
func cutCaption(line string) (name, rest string, found bool) {
	word, after, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	if word == "-" || word == "*" || word == "•" || len(word) < cells-2 && isNumber(strings.TrimRight(word, ".):")) && word[0] != '0' {
		line, found = after, true
	}
	at := strings.IndexAny(line, ":=")
	if at <= 0 || strings.ContainsAny(line[:at], "\"\t;|") || strings.Count(line[:at], ",") > 1 || new(Marks).resemblesBoard(line[:at]) && at >= cells-1 {
		return "", line, found
	}
	name = strings.TrimSpace(line[:at])
	if numbered := strings.TrimRight(name, digits+" #"); line[at] == '=' || strings.EqualFold(numbered, "game") || strings.EqualFold(numbered, "board") {
		name = ""
	}
	return name, strings.TrimPrefix(line[at+1:], " "), true
}

// joinLabel makes one label of the fields before a board and those after it.
func joinLabel(before, after []string) string {
	label, between := "", ""
	for _, fields := range [...][]string{before, after} {
		if part := strings.Join(fields, ", "); part != "" {
			label, between = label+between+part, ": "
		}
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\r' {
			return ' '
		}
		return r
	}, label)
}

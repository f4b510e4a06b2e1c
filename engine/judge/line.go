package judge

import "strings"

// readLine reads a line that stands alone.
func (r *reader) readLine(line string) {
	entry, ok := r.lineBoard(line)
	line = cutComment(line)
	name, rest, captioned := r.cutCaption(line)
	entry.Line = r.line
	if ok {
		namedFirst := entry.Label != "" && entry.Label != entry.Answer && strings.HasPrefix(strings.TrimSpace(rest), entry.Label[:1])
		if name != "" || namedFirst {
			r.lastNamed = r.line
		}
		r.send(entry, Fault{})
		return
	}
	if r.follows(r.lastNamed) { // in a list of names and boards, every name is accounted for
		if r.lastNamed = r.line; isEmpty(rest) || r.isName(rest) {
			if name == "" {
				name, rest = strings.TrimSpace(rest), ""
			}
			r.send(Entry{Line: r.line, Label: name}, Fault{Kind: NoBoard, Text: strings.TrimSpace(rest)})
			return
		}
	}
	inList := isQuoted(line) && cutComma(line) != line && r.follows(r.lastEntry)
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

// lineBoard reads a line that is one board: alone, after a caption, or among words.
func (m *Marks) lineBoard(line string) (Entry, bool) {
	if len(line) < cells {
		return Entry{}, false
	}
	line = cutComment(line)
	if board := m.loneBoard(line); board != "" {
		return Entry{Board: board}, true
	}
	name, rest, found := m.cutCaption(line)
	if found && (name == "" || !strings.HasSuffix(rest, "    ")) {
		if board := m.loneBoard(rest); board != "" {
			return Entry{Board: board, Label: name}, true
		}
	}
	// With nothing to mark it off, a board must be one word.
	for word := range strings.FieldsSeq(rest) {
		if len(word) < cells || cutComma(word) != word {
			continue
		}
		if board := m.loneBoard(strings.TrimSuffix(word, ":")); !isEmpty(board) {
			before, after, _ := strings.Cut(rest, word)
			return m.amongWords(board, name, strings.Trim(before, " -–"), strings.Trim(strings.TrimLeft(after, " :=->–"), " "))
		}
	}
	return Entry{}, false
}

// loneBoard returns the board that is all of some text, or nothing.
func (m *Marks) loneBoard(text string) string {
	// Fields outside quotation marks are a table's to read.
	if !isQuoted(text) && strings.Count(text, "/") != side-1 {
		if text = cutComma(text); strings.ContainsAny(strings.TrimSpace(text), delimiters) {
			return ""
		}
	}
	if len(text) >= 2*cells && isEmpty(text) || strings.Count(text, "\t") > side {
		return ""
	}
	board, _ := m.board(text)
	return board
}

// amongWords accepts a name before a board, a label after it, or a name and an answer.
func (m *Marks) amongWords(board, caption, before, after string) (Entry, bool) {
	named, answer := caption+before != "", answerIn(after)
	switch {
	case before != "" && (caption != "" || !m.isName(before)), strings.ContainsAny(after, delimiters):
	case named && (after == "" || answer != ""), before == "" && m.isWords(after):
		return Entry{Board: board, Label: joinLabel([]string{caption + before}, []string{after}), Answer: answer}, true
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
func (m *Marks) cutCaption(line string) (name, rest string, found bool) {
	word, after, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	if word == "-" || word == "*" || word == "•" || len(word) < cells-2 && isNumber(strings.TrimRight(word, ".):")) && word[0] != '0' {
		line, found = after, true
	}
	at := strings.IndexAny(line, ":=")
	if at <= 0 || strings.ContainsAny(line[:at], "\"\t;|") || strings.Count(line[:at], ",") > 1 || m.resemblesBoard(line[:at]) && at >= cells-1 {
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
	return strings.ReplaceAll(strings.ReplaceAll(label, "\n", " "), "\r", " ")
}

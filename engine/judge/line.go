package judge

import "strings"

// readLines reads lines that are each a board, a mistyped one or a title.
func (r *reader) readLines() (end int) {
	named := false // the line above has a name and then a board, so every name is accounted for
	for format := r.sniff(r.at); r.more(r.at) && (format == asLine || format == asText); format = r.sniff(r.at) {
		line, next := r.peek(r.at)
		named = r.readLine(cutComment(line), named)
		r.at = next
	}
	return r.at
}

// readLine reads one line, and reports whether it belongs to a list of names and boards.
func (r *reader) readLine(line string, inNames bool) bool {
	name, rest := r.cutCaption(line)
	if entry := r.lineEntry(line); entry.Board != "" {
		r.send(r.at, entry, Fault{})
		return name != "" || entry.Label != "" && strings.HasPrefix(strings.TrimSpace(rest), entry.Label[:1]) && entry.Label != entry.Answer
	}
	_, quoted := unquote(line)
	switch {
	case r.resembles(rest) && (name == "" || len(rest) > 1):
		if name == "" {
			name, rest = r.cutName(rest)
		}
		r.send(r.at, Entry{Label: name}, r.faultIn(rest))
	case inNames && name != "":
		r.send(r.at, Entry{Label: name}, Fault{Kind: NoBoard, Text: strings.TrimSpace(rest)})
	case inNames:
		r.send(r.at, Entry{Label: strings.TrimSpace(rest)}, Fault{Kind: NoBoard})
	case r.resembles(line), quoted && cutComma(line) != line && r.follows(r.at, r.lastEntry):
		r.send(r.at, Entry{}, Fault{Kind: NoBoard, Text: line})
	default:
		r.passOver(r.at)
	}
	return inNames
}

// cutName splits a name from a mistyped board after it, so that the name is not blamed.
func (r *reader) cutName(line string) (name, rest string) {
	at := strings.LastIndexByte(line, ' ')
	if name, rest = strings.Trim(line[:at+1], " -–"), line[at+1:]; isWord(name) && !r.resembles(name) && r.shapeOf(rest) == aSlip {
		return name, rest
	}
	return "", line
}

// lineEntry reads a line that is one board: alone, after a caption, or as the
// one word between a name and an answer. Any other line gives no board.
func (r *reader) lineEntry(line string) Entry {
	if len(line) < cells || len(line) > longest {
		return Entry{}
	}
	if board := r.loneBoard(line); board != "" {
		return Entry{Board: board}
	}
	name, rest := r.cutCaption(line)
	if board := r.loneBoard(rest); board != "" && (name == "" || !strings.HasSuffix(rest, "    ")) {
		return Entry{Board: board, Label: name}
	}
	for word := range strings.FieldsSeq(rest) {
		if board := r.loneBoard(strings.TrimSuffix(word, ":")); board != "" && cutComma(word) == word {
			before, after, _ := strings.Cut(rest, word)
			return r.amongWords(board, name, strings.Trim(before, " -–"), strings.Trim(after, " :=->–"))
		}
	}
	return Entry{}
}

// amongWords accepts a name before a board, a label after it, or a name and an answer.
func (r *reader) amongWords(board, caption, before, after string) Entry {
	answer := answerIn(after)
	switch {
	case strings.ContainsAny(strings.Replace(before, ", ", "", 1)+after, delimiters): // a table's row, but for "Clark, Amy"
	case before != "" && (caption != "" || r.resembles(before)):
	case before == "" && r.shapeOf(after) >= aVerdict, caption+before != "" && after == answer:
		return Entry{Board: board, Label: joinLabel([]string{caption + before}, []string{after}), Answer: answer}
	}
	return Entry{}
}

// loneBoard returns the board that is all of some text, or nothing. Fields are a table's to read.
func (r *reader) loneBoard(text string) string {
	if !isGroup(strings.TrimSpace(text)) && strings.Count(text, "/") != side-1 {
		if text = cutComma(text); isDelimited(text) || isEmpty(text) && len([]rune(text)) != cells {
			return ""
		}
	}
	board, _ := r.board(text)
	return board
}

// cutCaption splits off a bullet, a number, a variable or a name, and the one
// space after it. Only a name is returned.
func (r *reader) cutCaption(line string) (name, rest string) {
	word, after, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	if word == "-" || word == "*" || word == "•" || len(word) < cells-2 && isNumber(strings.TrimRight(word, ".):")) && word[0] != '0' {
		line = after
	}
	at := strings.IndexAny(line, ":=")
	if at <= 0 || isGroup(strings.TrimSpace(line)) && !strings.ContainsAny(line[:at], closers) || strings.ContainsAny(line[:at], "\"\t;|") || strings.Count(line[:at], ",") > 1 || at >= cells-1 && r.resembles(line[:at]) {
		return "", line
	}
	name = strings.TrimSpace(line[:at])
	if numbered := strings.TrimRight(name, digits+" #"); line[at] == '=' || strings.EqualFold(numbered, "game") || strings.EqualFold(numbered, "board") {
		name = ""
	}
	return name, strings.TrimPrefix(line[at+1:], " ")
}

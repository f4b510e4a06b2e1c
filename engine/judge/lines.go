package judge

import "strings"

// lines walks through a text, with a view of the lines just before and after.
type lines struct {
	number   int // of the current line, from 1
	previous string
	current  string
	ahead    [side]string // empty past the end

	text       string
	start, end int // the current line's bytes in text, with its line break
	ends       [side]int
}

func newLines(text string) lines {
	l := lines{text: text}
	for range l.ahead {
		l.shift()
	}
	return l
}

// next moves to the next line, if there is one.
func (l *lines) next() bool {
	l.shift()
	l.number++
	return l.start < len(l.text)
}

func (l *lines) shift() {
	const last = side - 1
	line, length := cutLine(l.text[l.ends[last]:])
	l.previous, l.current, l.start, l.end = l.current, l.ahead[0], l.end, l.ends[0]
	l.ahead = [side]string{l.ahead[1], l.ahead[2], line}
	l.ends = [side]int{l.ends[1], l.ends[2], l.ends[last] + length}
}

// cutLine returns the first line, and its length with its line break. Joined
// files have a byte-order mark on any line, and a Windows text converted twice
// ends its lines with CR CR LF.
func cutLine(text string) (line string, length int) {
	end := 0
	for end < len(text) && text[end] != '\n' && text[end] != '\r' {
		end++
	}
	line, length = strings.TrimPrefix(text[:end], "\uFEFF"), min(end+1, len(text))
	switch rest := text[end:]; {
	case strings.HasPrefix(rest, "\r\n"):
		length++
	case strings.HasPrefix(rest, "\r\r\n"):
		length += 2
	}
	return line, length
}

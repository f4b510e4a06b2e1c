package judge

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// decode turns data into text whose lines end in \n, without a terminal's escape codes.
func (r *reader) decode(data []byte) {
	in := bufio.NewReader(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unmarked(data))))
	var text strings.Builder
	text.Grow(len(data))
	for c, size, err := in.ReadRune(); err == nil && !r.stopped; c, size, err = in.ReadRune() {
		r.looked(size)
		if c == '\r' || c == '\x1b' {
			ahead, _ := in.Peek(32)
			if bytes.HasPrefix(bytes.TrimPrefix(ahead, []byte("\r")), []byte("\n")) && c == '\r' {
				continue // CR LF, or CR CR LF in a text that was converted twice
			}
			if end := bytes.TrimLeft(ahead, "[;?"+digits); len(end) > 0 && ahead[0] == '[' && end[0] >= 'A' && end[0] <= 'z' && c == '\x1b' {
				_, _ = in.Discard(len(ahead) - len(end) + 1)
				continue
			}
		}
		if text.Len()+size > text.Cap() {
			text.Grow(len(data)) // room for three bytes to each, in one step: wasm never gives memory back
		}
		switch c {
		case '\uFEFF', '\x1a': // joined files have a byte-order mark on any line, and DOS ends a file with Ctrl-Z
		case '\r':
			text.WriteByte('\n')
		default:
			text.WriteRune(c)
		}
	}
	r.text = text.String()
}

// unmarked returns the decoder for data with no byte-order mark: UTF-16 if every
// other byte is a zero, and else UTF-8 with Windows-1252 for what is not.
func unmarked(data []byte) transform.Transformer {
	data, zeros := data[:min(len(data), sample)], [2]int{}
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if most := max(zeros[0], zeros[1]); most > len(data)/16 && most > 4*min(zeros[0], zeros[1]) {
		littleEndian := unicode.Endianness(zeros[1] > zeros[0])
		return unicode.UTF16(littleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return runes.If(runes.Predicate(func(c rune) bool { return c == utf8.RuneError }), charmap.Windows1252.NewDecoder(), nil)
}

// more reports whether there is anything to read at a place.
func (r *reader) more(at int) bool { return at < len(r.text) && !r.stopped }

// peek returns the line at a place and the start of the next. Past the end, lines are empty.
func (r *reader) peek(at int) (line string, next int) {
	line, rest, _ := strings.Cut(r.text[at:], "\n")
	r.looked(len(line) + 1)
	return line, len(r.text) - len(rest)
}

const (
	sample  = 512     // bytes that are enough to tell what some text is
	longest = 4 << 10 // bytes that one board may be spread over

	digits     = "0123456789"
	delimiters = "\t;|," // the likeliest to be meant comes first
	quotes     = "\"'`“”„‟″«»‘’‚‛′"
	openers    = "[{("
	closers    = "]})"
)

func start(text string) string { return text[:min(len(text), sample)] }

func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

func isEmpty(text string) bool { return strings.TrimSpace(text) == "" }

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// joinLabel makes one label of the fields before a board and those after it.
func joinLabel(before, after []string) string {
	label, more := strings.Join(before, ", "), strings.Join(after, ", ")
	if label != "" && more != "" {
		label += ": "
	}
	return strings.ReplaceAll(strings.ReplaceAll(label+more, "\n", " "), "\r", " ")
}

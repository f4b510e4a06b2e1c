package store

import (
	"hash/fnv"
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// A record's text is its format's number, then fields in a fixed order:
//
//	3 rules=classic x="Mary Jo" winner=x time=1798000000200
//
// An empty or zero field is left out, except the time, which comes last so that
// a text cut short is noticed. Marks, levels and games are spelled out, and do
// not depend on how the program numbers them.
//
// Records of format 2 have the same form, and are read by the same code.
const format, oldFormat = "3", "2"

// dates are when a record was made.
type dates struct {
	Time  int64 // by the device's clock, in Unix milliseconds; 0 if it is not known
	order int64 // see [Save.stamp]
}

// A writer builds a record's text.
type writer struct{ fields []byte }

func (w *writer) text(name, value string) {
	if value != "" {
		w.fields = append(w.fields, " "+name+"="+word(value)...)
	}
}

func (w *writer) number(name string, value int) {
	if value != 0 {
		w.text(name, strconv.Itoa(value))
	}
}

func (w *writer) flag(name string, value bool) {
	if value {
		w.text(name, "1")
	}
}

func (w *writer) end(d dates) string {
	if d.order != d.Time {
		w.text("order", strconv.FormatInt(d.order, 10))
	}
	return format + string(w.fields) + " time=" + strconv.FormatInt(min(max(d.Time, 0), maxNumber), 10)
}

// word quotes a text, unless it is plain ASCII with no space.
func word(text string) string {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' }) {
		return strconv.Quote(text)
	}
	return text
}

// cutWord reads what word wrote, from the start of a text.
func cutWord(text string) (value, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		value, _, _ = strings.Cut(text, " ")
		return value, text[len(value):], value != ""
	}
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return "", text, false
	}
	value, err = strconv.Unquote(quoted)
	return value, text[len(quoted):], err == nil
}

// maxNumber is the latest time that a browser's Date can show. An order may pass it.
const maxNumber int64 = 8_640_000_000_000_000

// A reader takes fields in the order that they were written. A field that
// nobody takes, or a value that fails a check, makes the record unreadable.
type reader struct {
	rest   string
	failed bool
}

func readFields(text string) reader {
	number := text[:min(len(text), len(format))]
	return reader{text[len(number):], number != format && number != oldFormat}
}

func (f *reader) check(ok bool) { f.failed = f.failed || !ok }

func (f *reader) text(name string) string {
	end := len(name) + 1
	if len(f.rest) <= end || f.rest[0] != ' ' || f.rest[end] != '=' || f.rest[1:end] != name {
		return ""
	}
	value, rest, ok := cutWord(f.rest[end+1:])
	f.check(ok)
	f.rest = rest
	return value
}

func (f *reader) number(name string) int { return int(f.long(name)) }

func (f *reader) long(name string) int64 {
	text := f.text(name)
	if text == "" {
		return 0
	}
	value, err := strconv.ParseInt(text, 10, 64)
	f.check(err == nil && value >= 0 && (value <= maxNumber || name == "order" && value < 1e16))
	return value
}

func (f *reader) flag(name string) bool {
	text := f.text(name)
	f.check(text == "" || text == "1")
	return text != ""
}

func (f *reader) mark(name string) engine.Player {
	text := f.text(name)
	mark := link.ParseMark(text)
	f.check(mark.String() == text)
	return mark
}

// end takes the dates, and reports whether the whole text was understood.
func (f *reader) end() (d dates, ok bool) {
	hasOrder := strings.HasPrefix(f.rest, " order=")
	d.order = f.long("order")
	f.check(f.rest != "")
	d.Time = f.long("time")
	if !hasOrder {
		d.order = d.Time
	}
	return d, !f.failed && f.rest == ""
}

// Digest makes an ID from what it is to stand for, the same on every device.
func Digest(parts ...string) string {
	hash := fnv.New64a()
	for _, part := range parts {
		hash.Write(append([]byte(part), 0))
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

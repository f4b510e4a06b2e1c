package store

import (
	"cmp"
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

// A codec writes a record's text or reads one, so that each kind of record lists
// its fields once, for both. A field that is not in the list, or a value that
// fails a check, makes a record unreadable.
type codec struct {
	record    string // as far as it is written, or what is left of it to read
	isReading bool
	failed    bool
}

// write returns the text of a record with those fields.
func write(fields func(*codec)) string {
	c := codec{record: format}
	fields(&c)
	return c.record
}

// read fills in those fields, and reports whether the whole text was understood.
func read(text string, fields func(*codec)) bool {
	number := text[:min(len(text), len(format))]
	c := codec{record: text[len(number):], isReading: true}
	fields(&c)
	return (number == format || number == oldFormat) && !c.failed && c.record == ""
}

func (c *codec) check(ok bool) { c.failed = c.failed || !ok }

// field returns the text of the next field: the one that it reads, or else the
// one given, which it writes.
func (c *codec) field(name, text string) string {
	if !c.isReading {
		if text != "" {
			c.record += " " + name + "=" + word(text)
		}
		return text
	}
	rest, isNext := strings.CutPrefix(c.record, " "+name+"=")
	if !isNext {
		return ""
	}
	text, rest, ok := cutWord(rest)
	c.check(ok)
	c.record = rest
	return text
}

func (c *codec) text(name string, value *string) { *value = c.field(name, *value) }

func (c *codec) number(name string, value *int) {
	var text string
	if *value != 0 {
		text = strconv.Itoa(*value)
	}
	*value = int(c.long(name, text))
}

// long is field for a number.
func (c *codec) long(name, text string) int64 {
	value, err := strconv.ParseInt(cmp.Or(c.field(name, text), "0"), 10, 64)
	c.check(err == nil && value >= 0 && (value <= maxNumber || name == "order" && value < 1e16))
	return value
}

func (c *codec) flag(name string, value *bool) {
	var text string
	if *value {
		text = "1"
	}
	text = c.field(name, text)
	*value = text == "1"
	c.check(*value || text == "")
}

func (c *codec) mark(name string, value *engine.Player) {
	text := c.field(name, value.String())
	*value = link.ParseMark(text)
	c.check(value.String() == text)
}

// end is the last two fields of every record.
func (c *codec) end(d *dates) {
	var order string
	if d.order != d.Time {
		order = strconv.FormatInt(d.order, 10)
	}
	hasOrder := strings.HasPrefix(c.record, " order=")
	d.order = c.long("order", order)
	c.check(c.record != "")
	d.Time = c.long("time", strconv.FormatInt(min(max(d.Time, 0), maxNumber), 10))
	if !hasOrder {
		d.order = d.Time
	}
}

// Digest makes an ID from what it is to stand for, the same on every device.
func Digest(parts ...string) string {
	hash := fnv.New64a()
	for _, part := range parts {
		hash.Write(append([]byte(part), 0))
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

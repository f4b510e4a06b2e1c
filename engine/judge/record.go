package judge

import (
	"bufio"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
)

// A record is a row of a table.
type record struct {
	at, next int
	line     string   // its first
	fields   []string // none if there are too many to hold; they last until the next record is read
	afterGap bool
}

// maxRecord is the most bytes of a record that are read. A spreadsheet's cell holds half as many characters.
const maxRecord = 64 << 10

// rows yields a table's records and all that follow, without empty rows and rules.
func (r *reader) rows(t *table) iter.Seq[record] {
	return func(yield func(record) bool) {
		for at, gap := r.at, false; r.more(at); {
			line, next := r.peek(at)
			rec := record{at: at, next: next, line: line, afterGap: gap}
			if gap = isFiller(line, t.delimiter); !gap && !isRule(line) {
				r.cut(&rec, t.delimiter)
				if r.rejoin(&rec, t); !yield(rec) {
					return
				}
			}
			at = rec.next
		}
	}
}

// isFiller reports a row whose fields are all empty.
func isFiller(line, delimiters string) bool {
	return strings.Trim(line, " \t\""+delimiters) == "" && !strings.Contains(line, `" `) && strings.Count(line, `"`)%2 == 0
}

// rejoin mends "Clark, Amy" without its quotation marks. Where other commas have no
// space after them, one that has is part of the words round it, unless the header needs it.
func (r *reader) rejoin(rec *record, t *table) {
	if t.delimiter != "," || !strings.Contains(rec.line, ", ") || !strings.Contains(strings.ReplaceAll(rec.line, ", ", ""), ",") {
		return
	}
	needed := func() bool {
		return t.header.known > 0 && !t.header.namesParts() && len(rec.fields) <= len(t.header.names)
	}
	for i := 1; i < min(len(rec.fields), sample) && !needed(); i++ {
		if strings.HasPrefix(rec.fields[i], " ") && r.shapeOf(rec.fields[i]) == aWord && r.shapeOf(rec.fields[i-1]) == aWord {
			rec.fields = slices.Replace(rec.fields, i-1, i+1, rec.fields[i-1]+","+rec.fields[i])
			i--
		}
	}
}

// cut finds the fields of a record. Each is cut on its own, so that a stray
// quotation mark spoils no row but the one that it is in.
func (r *reader) cut(rec *record, delimiter string) {
	line := rec.line
	if len(line) > maxRecord { // one huge field can lose its middle
		head, tail := line[:maxRecord/2], line[len(line)-maxRecord/2:]
		if strings.Contains(line[len(head):len(line)-len(tail)], delimiter) {
			return
		}
		line = strings.ToValidUTF8(head+"…"+tail, "")
	} else if strings.Count(line, `"`)%2 == 1 { // a quoted field may go on over several lines
		text := r.text[rec.at:min(len(r.text), rec.at+maxRecord)]
		fields, size := r.fields.split(text, delimiter, false)
		if r.looked(size); size > len(line)+1 && size < maxRecord && !r.isTwoRows(text[:size], delimiter, len(fields)) {
			rec.fields, rec.next = fields, rec.at+size
			return
		}
	}
	if trimmed := strings.TrimSpace(line); delimiter == "|" && len(trimmed) > 2 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|' {
		line = trimmed[1 : len(trimmed)-1] // Markdown's borders
	}
	rec.fields, _ = r.fields.split(line, delimiter, true)
}

// isTwoRows reports lines that only seem to be one record, as when two of them have a ditto mark.
func (r *reader) isTwoRows(text, delimiter string, width int) bool {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	return strings.Count(lines[0], delimiter) == width-1 && slices.ContainsFunc(lines[1:], func(line string) bool {
		return strings.Count(line, delimiter) == width-1 && r.resembles(line)
	})
}

// A splitter keeps one csv.Reader for all records.
type splitter struct {
	source   strings.Reader
	buffered *bufio.Reader
	csv      *csv.Reader
}

// split returns the fields of the first record in text and its length, or nothing if it is malformed.
func (s *splitter) split(text, delimiter string, lazy bool) (fields []string, size int) {
	if s.csv == nil {
		s.buffered = bufio.NewReader(nil)
		s.csv = csv.NewReader(s.buffered)
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	s.source.Reset(text)
	s.buffered.Reset(&s.source)
	s.csv.Comma, s.csv.LazyQuotes = rune(delimiter[0]), lazy
	fields, err := s.csv.Read()
	if err != nil {
		return nil, 0
	}
	return fields, len(text) - s.buffered.Buffered() - s.source.Len()
}

// fieldAt returns a field, or nothing if the row is too short to have it.
func fieldAt(fields []string, i int) string {
	if i < 0 || i >= len(fields) {
		return ""
	}
	return fields[i]
}

// filled counts the fields that are not empty.
func filled(fields []string) (n int) {
	for _, field := range fields {
		if !isEmpty(field) {
			n++
		}
	}
	return n
}

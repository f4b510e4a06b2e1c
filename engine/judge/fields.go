package judge

import (
	"bufio"
	"encoding/csv"
	"strings"
)

// A splitter cuts records into fields, one record at a time, so that a stray
// quotation mark spoils no row but its own.
type splitter struct {
	source   strings.Reader
	buffered *bufio.Reader
	csv      *csv.Reader
}

// split returns the fields of text, which last until the next call.
func (s *splitter) split(text string, delimiter byte, lazy bool) (fields []string, ok bool) {
	if s.csv == nil {
		s.buffered = bufio.NewReader(nil)
		s.csv = csv.NewReader(s.buffered)
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	s.source.Reset(text)
	s.buffered.Reset(&s.source)
	s.csv.Comma, s.csv.LazyQuotes = rune(delimiter), lazy
	fields, err := s.csv.Read()
	return fields, err == nil && s.buffered.Buffered()+s.source.Len() == 0
}

const (
	maxRecord      = 64 << 10 // bytes; a spreadsheet's cell holds half as many characters
	maxRecordLines = 16
)

// record returns the fields of the record that starts with line, and where the
// next record starts. It returns no fields if there are too many to hold.
func (r *reader) record(line string, next cursor, delimiter byte) ([]string, cursor) {
	if len(line) > maxRecord {
		// One huge field can lose its middle.
		head, tail := line[:maxRecord/2], line[len(line)-maxRecord/2:]
		if strings.IndexByte(line[len(head):len(line)-len(tail)], delimiter) >= 0 {
			return nil, next
		}
		line = strings.ToValidUTF8(head+"…"+tail, "")
	}
	// A quoted field may go on over several lines.
	text, after := line, next
	for open := strings.Count(line, `"`)%2 == 1; open && r.more(after) && after.line-next.line < maxRecordLines && len(text) < maxRecord; {
		var more string
		more, after = r.peek(after)
		text += "\n" + more[:min(len(more), maxRecord)]
		if open = strings.Count(more, `"`)%2 == 0; !open && len(text) < maxRecord {
			if fields, ok := r.fields.split(text, delimiter, false); ok && !r.swallowsRow(fields, delimiter) {
				return fields, after
			}
		}
	}
	if delimiter == '|' { // as Markdown draws a table
		if trimmed := strings.TrimSpace(line); len(trimmed) > 2 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|' {
			line = trimmed[1 : len(trimmed)-1]
		}
	}
	fields, _ := r.fields.split(line, delimiter, true)
	return fields, next
}

// swallowsRow reports a field of several lines that has another row's board in
// it. Two ditto marks, typed on different rows, make one.
func (r *reader) swallowsRow(fields []string, delimiter byte) bool {
	for _, field := range fields {
		if _, fault := r.board(field); fault.Kind == 0 || !strings.Contains(field, "\n") {
			continue
		}
		for line := range strings.SplitSeq(field, "\n") {
			if parts := strings.Split(line, string(delimiter)); len(parts) > 1 && r.places(parts) != nil {
				return true
			}
		}
	}
	return false
}

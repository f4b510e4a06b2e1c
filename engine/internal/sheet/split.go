package sheet

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"
)

// A Splitter cuts a table into rows and fields. The zero value is ready.
type Splitter struct {
	buffer bufio.Reader // lent to each csv.Reader
}

// Next returns the first row of the text, and its length. A quote is just a
// character where CSV does not allow it, and where it would swallow a whole row,
// as two ditto marks do.
func (s *Splitter) Next(text, separator string) (fields []string, size int) {
	line, _, _ := strings.Cut(text, "\n")
	if strings.Contains(line, `"`) {
		s.buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(&s.buffer)
		reader.Comma = rune(separator[0])
		fields, err := reader.Read()
		holdsRow := func(field string) bool {
			_, below, spans := strings.Cut(field, "\n")
			return spans && strings.Count(below, separator) >= max(len(fields)-1, 1)
		}
		if err == nil && !slices.ContainsFunc(fields, holdsRow) {
			return fields, int(reader.InputOffset())
		}
	}
	return strings.Split(line, separator), min(len(line)+1, len(text))
}

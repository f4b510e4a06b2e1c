// Package sheet reads CSV as people type it, and writes CSV that spreadsheets open safely.
package sheet

import (
	"bufio"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
)

// NewWriter starts a file with the byte-order mark that tells Excel that it is UTF-8.
func NewWriter(w io.Writer, separator rune) *csv.Writer {
	buffer := bufio.NewWriter(w)
	_, _ = buffer.WriteRune('\uFEFF') // the buffer keeps any error for the next write
	sheet := csv.NewWriter(buffer)
	sheet.Comma, sheet.UseCRLF = separator, true
	return sheet
}

// Guard puts an apostrophe before whatever would start a formula, as spreadsheets
// themselves mark plain text. A lone sign or a whole number starts none.
func Guard(fields []string) []string {
	for i, field := range fields {
		if _, notNumber := strconv.Atoi(field); notNumber != nil && len(field) > 1 {
			fields[i] = guard.Replace("\n" + field)[1:]
		}
	}
	return fields
}

// Unguard undoes [Guard].
func Unguard(fields []string) []string {
	for i, field := range fields {
		fields[i] = unguard.Replace("\n" + field)[1:]
	}
	return fields
}

// A formula may also start inside a field, where a spreadsheet splits the file at another separator.
var guard, unguard = func() (*strings.Replacer, *strings.Replacer) {
	var pairs []string
	for _, start := range [...]string{"\n", "\n ", "\t", ",", ";"} {
		for _, sign := range "=+-@" {
			pairs = append(pairs, start+string(sign), start+"'"+string(sign))
		}
	}
	guard := strings.NewReplacer(pairs...)
	slices.Reverse(pairs)
	return guard, strings.NewReplacer(pairs...)
}()

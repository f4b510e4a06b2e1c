package text

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Language is a catalogue and the ways of writing the values in its blanks.
type Language struct {
	Locale    string // its tag with the player's region, such as es-MX
	Catalogue Catalogue
	Plural    func(n int) string // the CLDR category: zero, one, two, few, many or other
	Number    func(n int) string
	Date      func(Date) string
}

// IsRightToLeft reports whether the language is written that way.
func (l *Language) IsRightToLeft() bool { return l.Catalogue["language.direction"] == "rtl" }

// A Catalogue maps "id", or "id[category]" for a plural form, to its pattern.
type Catalogue map[string]string

//go:embed catalogues/en.txt
var englishFile string

var englishCatalogue, _ = ParseCatalogue(englishFile) // a test reports bad lines

// English is built in, and in use until [Use] chooses another language.
var English = &Language{
	Catalogue: englishCatalogue,
	Plural:    englishPlural,
	Number:    englishNumber,
	Date:      func(Date) string { return "" }, // Only the browser knows the player's time zone.
}

var current = English

// Use makes [Msg.String] speak that language.
func Use(l *Language) { current = l }

// ListSeparator returns the one that Windows, and so Excel, uses in the player's language and region.
func ListSeparator() rune {
	if current.Locale == "es-MX" || current.Locale == "es-US" || M("judge.separator").String() == "," {
		return ','
	}
	return ';'
}

// ParseCatalogue reads a catalogue file. An error names each bad line; the
// catalogue holds the good ones all the same.
func ParseCatalogue(file string) (Catalogue, error) {
	catalogue := make(Catalogue, strings.Count(file, "\n"))
	var faults []error
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(file, "\uFEFF")) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		id, pattern, _ := strings.Cut(line, "=")
		id, pattern = strings.TrimSpace(id), strings.TrimSpace(pattern)
		var fault string
		switch {
		case id == "" || pattern == "" || strings.Contains(id, " "):
			fault = `it is not "id = text"`
		case strings.Count(pattern, "{") != strings.Count(pattern, "}"):
			fault = "its { and } do not pair up"
		case catalogue[id] != "":
			fault = id + " is there twice"
		default:
			catalogue[id] = pattern
			continue
		}
		faults = append(faults, fmt.Errorf("line %d: %s", number, fault))
	}
	return catalogue, errors.Join(faults...)
}

func englishPlural(n int) string {
	if n == 1 {
		return "one"
	}
	return "other"
}

// englishNumber groups digits in threes.
func englishNumber(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

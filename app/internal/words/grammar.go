package words

import (
	"strconv"
	"strings"
)

// Join puts sentences together, leaving out the empty ones.
func Join(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

// Sentence gives a phrase its capital letter and full stop.
func Sentence(phrase string) string { return upperFirst(strings.TrimSuffix(phrase, ".")) + "." }

func upperFirst(phrase string) string {
	if phrase == "" || phrase[0] < 'a' || phrase[0] > 'z' {
		return phrase
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}

// Count returns "1 win" or "2,000 wins".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Number(n) + " " + thing + "s"
}

// Number groups a count's digits in threes.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

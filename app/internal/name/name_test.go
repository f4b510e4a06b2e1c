package name

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
	fifteen  = "abcdefghijklmno"
)

func TestRealNamesStayAsTheyAre(t *testing.T) {
	for _, name := range []string{"", "Ann", "Mary Jo", "Zoë", "Zoe\u0308", "<b>", "李小龙", "प्रियंका", "علی\u200cرضا", "שרה", "❤\ufe0f", "👍🏽", family, scotland, "🇧🇷🇵🇹", "1\ufe0f\u20e3"} {
		if got := Clean(name); got != name {
			t.Errorf("%+q became %+q", name, got)
		}
	}
}

func TestNothingInvisibleIsLeft(t *testing.T) {
	for text, want := range map[string]string{
		"\u202eAnn":                        "Ann",
		"A\u2067n\u200fn\u061c":            "Ann",
		"  Mary \t\n Jo\u00a0":             "Mary Jo",
		"\u200b\u200d\u2060\ufeff":         "",
		"\u3164\u115f\u2800\uffa0":         "",
		"\ufe0f\u0301 \u034f":              "",
		"Ann\u200d":                        "Ann",
		"Ann\U000E0041":                    "Ann",
		"Ann\xff":                          "Ann",
		"a \u200b b":                       "a b",
		"a" + strings.Repeat("\u0301", 99): "a" + strings.Repeat("\u0301", maxParts-1),
	} {
		if got := Clean(text); got != want {
			t.Errorf("%+q became %+q, want %+q", text, got, want)
		}
	}
}

func TestANameIsCutBetweenCharacters(t *testing.T) {
	for _, last := range []string{"p", "e\u0301", "👍🏽", "🇧🇷", family, scotland} {
		if got := Clean(fifteen + last + last); got != fifteen+last {
			t.Errorf("%+q was cut to %+q", last, got)
		}
	}
	if got := Clean(strings.Repeat(family, 16)); got != strings.Repeat(family, 9) {
		t.Errorf("sixteen families were cut to %+q", got)
	}
}

func FuzzClean(f *testing.F) {
	f.Add("\u202e" + family + " a\u200d " + scotland + fifteen)
	f.Fuzz(func(t *testing.T, text string) {
		name := Clean(text)
		turns := strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Bidi_Control, unicode.Cc) })
		if turns || Clean(name) != name || !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxRunes {
			t.Errorf("%+q became %+q, then %+q", text, name, Clean(name))
		}
	})
}

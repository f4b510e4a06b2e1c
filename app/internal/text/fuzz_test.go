package text

import (
	"strconv"
	"strings"
	"testing"
)

func FuzzCatalogue(f *testing.F) {
	for _, seed := range []string{"a = {^x} and {n}", "a[one] = }{\nb", "a = {^}{", "\uFEFFa=\xff{^x}"} {
		f.Add(seed, "élan")
	}
	f.Fuzz(func(t *testing.T, file, value string) {
		catalogue, _ := ParseCatalogue(file)
		l := &Language{Catalogue: catalogue, Plural: englishPlural, Number: strconv.Itoa}
		for key, pattern := range catalogue {
			said := l.Say(Msg{ID: key, Args: []any{"x", value, "n", 1}})
			if key != verbatim && !strings.Contains(pattern, "{") && said != pattern {
				t.Errorf("%q is said as %q", pattern, said)
			}
		}
	})
}

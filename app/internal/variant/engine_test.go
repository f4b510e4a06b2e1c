package variant

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
)

func TestEveryVariantOfTheEngineHasAFile(t *testing.T) {
	// The engine lists its variants only when it refuses a name.
	_, err := engine.ParseRules("")
	names := regexp.MustCompile(`use (.+) or a size`).FindStringSubmatch(err.Error())[1]
	for name := range strings.SplitSeq(names, ", ") {
		if !slices.ContainsFunc(Named, func(v Variant) bool { return v.Rules.String() == name }) {
			t.Errorf("%s needs a file here, and a place in Named", name)
		}
	}
}

package variant

import (
	"slices"
	"testing"

	"tictactoe/engine"
)

func TestEveryVariantOfTheEngineHasAFile(t *testing.T) {
	for _, rules := range engine.Variants() {
		if !slices.ContainsFunc(Named, func(v Variant) bool { return v.Rules == rules }) {
			t.Errorf("%v needs a file here, and a place in Named", rules)
		}
	}
}

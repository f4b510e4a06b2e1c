package prerender

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func TestAttributesAreSortedAndEscapedAsHTML(t *testing.T) {
	got := toHTML(app.P().Title("a\u00a0\"b\" > c").Aria("atomic", true).Class("x"))
	if want := "<p aria-atomic=\"true\" class=\"x\" title=\"a\u00a0&#34;b&#34; &gt; c\"></p>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

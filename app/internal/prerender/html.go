// Package prerender draws, at build time, what the page shows before the wasm
// has arrived.
package prerender

import (
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/view"
)

// Screen returns the HTML of a first visit's screen after those moves: one
// element, the same bytes every time.
func Screen(moves ...int) string {
	state := session.New(0)
	for _, cell := range moves {
		state, _ = session.Update(state, activity.Play{Cell: cell})
	}
	return toHTML(view.Screen(state.Screen()))
}

func toHTML(ui app.UI) string {
	// go-app writes attributes in a random order, and "true" as no value at all.
	tag := regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="[^"]*")?)+)>`)
	attribute := regexp.MustCompile(` [\w-]+(?:="[^"]*")?`)
	html := tag.ReplaceAllStringFunc(app.HTMLString(ui), func(text string) string {
		parts := tag.FindStringSubmatch(text)
		attributes := attribute.FindAllString(parts[2], -1)
		for i, name := range attributes {
			if strings.HasPrefix(name, " aria-") && !strings.Contains(name, "=") {
				attributes[i] += `="true"`
			}
		}
		slices.Sort(attributes)
		return "<" + parts[1] + strings.Join(attributes, "") + ">"
	})
	// It also indents, which would put spaces where the live page has none.
	return regexp.MustCompile(`\n\s*`).ReplaceAllString(html, "")
}

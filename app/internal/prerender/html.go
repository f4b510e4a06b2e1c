// Package prerender draws, at build time, what the page shows before the wasm
// has arrived.
package prerender

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/view"
)

// screen returns the HTML of a first visit's screen after those moves: one
// element, the same bytes every time.
func screen(moves ...int) string {
	state := session.New(0)
	for _, cell := range moves {
		state, _ = session.Update(state, activity.Play{Cell: cell})
	}
	return toHTML(view.Screen(state.Screen()))
}

// go-app writes attributes in a random order, their values in Go's quotes and
// not HTML's, and "true" as no value at all. It also indents, which would put
// spaces where the live page has none.
var (
	attributeShape = regexp.MustCompile(` ([\w-]+)(?:=("(?:[^"\\]|\\.)*"))?`)
	tagShape       = regexp.MustCompile(`<(\w+)((?:` + attributeShape.String() + `)+)>`)
	indentShape    = regexp.MustCompile(`\n\s*`)
)

func toHTML(ui app.UI) string {
	return indentShape.ReplaceAllString(tagShape.ReplaceAllStringFunc(app.HTMLString(ui), mendTag), "")
}

func mendTag(tag string) string {
	parts := tagShape.FindStringSubmatch(tag)
	var attributes []string
	for _, match := range attributeShape.FindAllStringSubmatch(parts[2], -1) {
		attribute := " " + match[1]
		if value, err := strconv.Unquote(match[2]); err == nil {
			attribute += `="` + html.EscapeString(value) + `"`
		} else if strings.HasPrefix(match[1], "aria-") {
			attribute += `="true"`
		}
		attributes = append(attributes, attribute)
	}
	slices.Sort(attributes)
	return "<" + parts[1] + strings.Join(attributes, "") + ">"
}

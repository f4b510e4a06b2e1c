// Package view draws the session's state with go-app, and turns taps into the
// session's actions. It holds no state and knows no rules.
//
// A component here is a struct of plain values. go-app compares them with the
// last ones and renders the component again only if they differ.
package view

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
)

// Screen draws everything. Its children keep their places, because go-app
// matches them by position and a replaced element loses the focus.
func Screen(s session.State) app.UI {
	var page app.UI
	switch s.Page {
	case link.Judge:
		page = judgePage(s)
	case link.Puzzles:
		page = puzzleList(s)
	default:
		page = playPage(s)
	}
	return app.Div().Class("app").Body(page, dialog(s))
}

// Title names the page that is showing.
func Title(s session.State) string {
	switch s.Page {
	case link.Judge:
		return words.Judge + " · " + words.Title
	case link.Puzzles:
		return words.Puzzles + " · " + words.Title
	case link.Puzzle:
		return words.PuzzleTitle(s.Puzzles.Rules, s.Puzzles.Number) + " · " + words.Title
	}
	return words.Title
}

const actionName = "session"

// Handle gives act every action that a component sends.
func Handle(ctx app.Context, act func(session.Action)) {
	ctx.Handle(actionName, func(_ app.Context, a app.Action) { act(a.Value.(session.Action)) })
}

func send(ctx app.Context, action session.Action) { ctx.NewActionWithValue(actionName, action) }

// sends returns an event handler for an action. The scope tells go-app to
// replace the handler when the action changes; it would keep the old one.
func sends(action session.Action) (app.EventHandler, app.EventOption) {
	return func(ctx app.Context, _ app.Event) { send(ctx, action) }, app.EventScope(fmt.Sprintf("%#v", action))
}

// each draws every item of a list.
func each[T any](items []T, draw func(i int, item T) app.UI) app.UI {
	return app.Range(items).Slice(func(i int) app.UI { return draw(i, items[i]) })
}

// when returns text if the condition holds. go-app leaves out an attribute or a
// class that is empty, where it would prerender a false one as set.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

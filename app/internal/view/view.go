// Package view draws a scene.Screen with go-app, and sends back the actions that
// it finds there. It holds no state, and knows no rules and no modes.
//
// A component here is a struct of plain values. go-app compares them with the
// last ones and renders the component again only if they differ.
package view

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// Screen draws everything. Its children keep their places, because go-app
// matches them by position and a replaced element loses the focus.
func Screen(s scene.Screen) app.UI {
	var page app.UI
	switch content := s.Page.(type) {
	case scene.Document:
		page = app.Div().Class("page", content.Look).Body(part(s.Header), app.Main().Body(parts(content.Intro), notice("notice", s.Detail), parts(content.Body)))
	case scene.Judge:
		page = judgePage(s, content)
	case nil:
		page = boardPage(s)
	}
	return app.Div().Class("app").Body(page, dialog(s))
}

const actionName = "session"

// Handle gives act every action that a component sends.
func Handle(ctx app.Context, act func(scene.Action)) {
	ctx.Handle(actionName, func(_ app.Context, a app.Action) { act(a.Value.(scene.Action)) })
}

func send(ctx app.Context, action scene.Action) { ctx.NewActionWithValue(actionName, action) }

// sends returns an event handler for an action. The scope tells go-app to
// replace the handler when the action changes; it would keep the old one.
func sends(action scene.Action) (app.EventHandler, app.EventOption) {
	return func(ctx app.Context, _ app.Event) { send(ctx, action) }, app.EventScope(fmt.Sprintf("%T%#[1]v", action))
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

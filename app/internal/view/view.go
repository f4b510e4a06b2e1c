// Package view draws a scene.Screen with go-app, and sends back the actions that
// it finds there. It holds no state, and knows no rules and no modes.
//
// A component here is a struct of plain values. go-app compares them with the
// last ones and renders the component again only if they differ.
package view

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// Screen draws everything. Its children keep their places, because go-app
// matches them by position and a replaced element loses the focus.
func Screen(s scene.Screen) app.UI {
	var page app.UI
	switch content := s.Page.(type) {
	case scene.Document:
		page = div("page "+content.Look, part(s.Header), app.Main().Body(list(content.Intro, part), notice("notice", s.Detail), list(content.Body, part)))
	case scene.Judge:
		page = judgePage(s, content)
	case nil:
		page = boardPage(s)
	}
	return div("app", page, dialog(s))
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

// list draws every item of a list.
func list[T any, UI app.UI](items []T, draw func(T) UI) app.UI {
	return each(items, func(_ int, item T) app.UI { return draw(item) })
}

// each is list for items that are drawn by their place too.
func each[T any](items []T, draw func(i int, item T) app.UI) app.UI {
	return app.Range(items).Slice(func(i int) app.UI { return draw(i, items[i]) })
}

// only leaves an element out unless the condition holds.
func only(condition bool, element app.UI) app.UI {
	if condition {
		return element
	}
	return nil
}

func div(class string, body ...app.UI) app.HTMLDiv { return app.Div().Class(class).Body(body...) }

func inline(class string, body ...app.UI) app.HTMLSpan { return app.Span().Class(class).Body(body...) }

func item(body ...app.UI) app.HTMLLi { return app.Li().Body(body...) }

func region(class string, body ...app.UI) app.HTMLSection {
	return app.Section().Class(class).Body(body...)
}

// group gives screen readers a name for controls that belong together.
func group(class string, name text.Msg, body app.UI) app.HTMLDiv {
	return div(class, body).Role("group").Aria("label", name)
}

// when returns text if the condition holds. go-app leaves out an attribute or a
// class that is empty, where it would prerender a false one as set.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// dialog is the page's one <dialog>. It is empty while it is closed.
func dialog(s scene.Screen) app.UI {
	closed := func(ctx app.Context, _ app.Event) {
		if !browser.DialogIsOpen() { // the event comes late, maybe after the next one has opened
			send(ctx, activity.NoDialog)
		}
	}
	clicked := func(ctx app.Context, e app.Event) {
		if browser.OnBackdrop(e) {
			send(ctx, activity.NoDialog)
		}
	}
	element := app.Dialog().On("close", closed).OnClick(clicked)
	if s.Dialog == nil {
		return element
	}
	// The page behind a dialog is inert, so its live regions are silent.
	return element.Aria("labelledby", "dialog-title").Body(&sheet{Sheet: *s.Dialog}, speech("dialog-speech", s.Speech, true))
}

// A sheet's CompoID makes go-app build the next dialog afresh, and not patch
// this one's fields into it.
type sheet struct {
	app.Compo
	Sheet scene.Sheet
}

func (s *sheet) CompoID() string { return s.Sheet.Name }

func (s *sheet) Render() app.UI {
	return div("sheet",
		div("top",
			heading(s.Sheet.Title).ID("dialog-title").TabIndex(-1),
			iconButton(scene.IconClose.Press("dialog.close", activity.NoDialog)),
		),
		div("body", list(s.Sheet.Parts, part)),
	)
}

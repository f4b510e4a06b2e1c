package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
)

func button(class string, action session.Action) app.HTMLButton {
	return app.Button().Type("button").Class(class).OnClick(sends(action))
}

// enable marks a button that would do nothing now. It keeps its place in the Tab
// order, so the focus is never lost, and the session ignores its action.
func enable(b app.HTMLButton, enabled bool) app.HTMLButton {
	return b.Aria("disabled", when(!enabled, "true"))
}

func iconButton(picture, name string, action session.Action) app.HTMLButton {
	return button("icon-button", action).Aria("label", name).Title(name).Body(icon(picture))
}

func anchor(class string, target link.Link) app.HTMLA {
	return app.A().Class(class).Href(target.String())
}

// backLink is the arrow at the top of every page but the game.
func backLink(name string, target link.Link) app.UI {
	return anchor("icon-button", target).Aria("label", name).Title(name).Body(icon(iconBack))
}

func span(class, text string) app.HTMLSpan { return app.Span().Class(class).Text(text) }

// An option is one of a group of radio buttons.
type option struct {
	label, detail string
	chosen        bool
	action        session.Action
}

func radios(class, legend string, options ...option) app.UI {
	return app.FieldSet().Class("radios", class).Body(
		app.Legend().Text(legend),
		app.Div().Body(each(options, func(_ int, o option) app.UI {
			return app.Label().Body(
				app.Input().Type("radio").Name(legend).Checked(o.chosen).OnChange(sends(o.action)),
				app.Span().Body(span("label", o.label), span("muted", o.detail)),
			)
		})),
	)
}

// toggle is a switch. Its action sets the opposite of on.
func toggle(label string, on bool, action session.Action) app.UI {
	return button("row", action).Role("switch").Aria("checked", on).Body(span("label", label), app.Span().Class("switch"))
}

// numberSelect offers the numbers from least to most.
func numberSelect(label string, value, least, most int, choose func(int) session.Action) app.UI {
	var options []app.UI
	for n := least; n <= most; n++ {
		options = append(options, app.Option().Value(n).Selected(n == value).Text(n))
	}
	handler := func(ctx app.Context, e app.Event) {
		if n, err := strconv.Atoi(browser.ValueOf(e)); err == nil {
			send(ctx, choose(n))
		}
	}
	_, scope := sends(choose(0))
	return app.Label().Class("field").Body(span("", label), app.Select().OnChange(handler, scope).Body(options...))
}

// A textField draws an input once and then leaves its text to the person typing.
// Writing it back on every render would move their caret. A new Key starts afresh.
type textField struct {
	app.Compo
	Key  string
	draw func() app.UI
}

func (f *textField) CompoID() string { return f.Key }

func (f *textField) Render() app.UI { return f.draw() }

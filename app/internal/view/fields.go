package view

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// field is one line of text in a dialog. Enter submits it, or else closes the dialog.
func field(f scene.Field) app.UI {
	return &textField{Key: f.Key, draw: func() app.UI {
		submit := func(ctx app.Context, e app.Event) {
			e.PreventDefault()
			send(ctx, cmp.Or[scene.Action](f.Submit, activity.NoDialog))
		}
		input := app.Input().Type("text").Value(f.Value)
		if f.Typed == nil {
			input.ReadOnly(true).OnFocus(func(_ app.Context, e app.Event) { browser.SelectAll(e) })
		} else {
			input.MaxLength(f.MaxLength).Attr("autocomplete", "off").Placeholder(f.Placeholder.String()).OnInput(types(f))
		}
		return app.Form().OnSubmit(submit).Body(app.Label().Class("field").Body(say(f.Label), input))
	}}
}

func fileButton(b scene.FileButton) app.UI {
	opens := opensFile(b, browser.ChosenFile)
	return app.Label().Class("button").Body(app.Input().Type("file").Class("unseen").OnChange(opens), say(b.Label))
}

func types(f scene.Field) app.EventHandler {
	return func(ctx app.Context, e app.Event) { send(ctx, f.Typed(browser.ValueOf(e))) }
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

func dropDown(s scene.Select) app.UI {
	choose := func(ctx app.Context, e app.Event) { send(ctx, s.Options[browser.SelectedIndex(e)].Action) }
	options := list(s.Options, func(c scene.Control) app.UI { return app.Option().Selected(c.Chosen).Text(c.Label.String()) })
	selector := app.Select().Attr("translate", "no").OnChange(choose, app.EventScope(fmt.Sprint(s.Options))).Body(options)
	return app.Label().Class("field").Body(say(s.Label), selector)
}

func languages(all scene.Languages) app.UI {
	choose := func(ctx app.Context, e app.Event) { send(ctx, all[browser.SelectedIndex(e)].Action) }
	options := each(all, func(i int, l scene.LanguageOption) app.UI {
		return app.Option().Value(i).Attr("lang", l.Tag).Selected(l.Chosen).Text(l.Label.String())
	})
	return app.Label().Class("field languages").Body(
		icon(scene.IconGlobe),
		say(text.M("menu.language")),
		app.Select().ID("language").Attr("translate", "no").OnChange(choose).Body(options),
	)
}

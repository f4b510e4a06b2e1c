package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// judgePage takes boards in, above or beside their results.
func judgePage(s scene.Screen, j scene.Judge) app.UI {
	allowDrop := func(ctx app.Context, e app.Event) {
		browser.AllowDrop(e)
		ctx.PreventUpdate()
	}
	return app.Div().Class("page judge").OnDragOver(allowDrop).OnDrop(opensFile(j.File, browser.DroppedFile)).Body(
		part(s.Header),
		app.Main().Body(
			app.Div().Class("inputs", when(j.FromFile, "from-file")).Body(
				app.Label().For("boards").Class("muted").Body(say(j.Box.Label)),
				boardsBox(j),
				app.Div().Class("buttons").Body(
					fileButton(j.File),
					buttons("button", j.Buttons),
				),
				notice("notice", s.Detail),
				sketch(j),
			),
			results(j),
			app.Section().Class("practice").Aria("labelledby", "practice").Body(
				app.H2().ID("practice").Body(say(text.M("judge.practice"))),
				paragraph("muted", text.M("judge.practice.about")),
				app.Div().Class("buttons").Body(buttons("button", j.Practice)),
			),
		),
	)
}

func boardsBox(j scene.Judge) app.UI {
	pasted := opensFile(j.File, func(e app.Event) (browser.File, bool) { return browser.LongPaste(e, int64(j.Box.MaxLength)) })
	return &textField{Key: j.Box.Key, draw: func() app.UI {
		return app.Textarea().ID("boards").Rows(7).Wrap("off").Spellcheck(false).
			Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
			OnInput(types(j.Box)).OnPaste(pasted).Text(j.Box.Value)
	}}
}

// opensFile handles an event that may bring a file. One that is too large goes
// on unread, to be refused by its size.
func opensFile(b scene.FileButton, take func(app.Event) (browser.File, bool)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		taken, ok := take(e)
		file := scene.File{Name: text.Name(taken.Name), Size: taken.Size}
		if taken.Name == "" {
			file.Name = text.M("judge.pasted")
		}
		switch {
		case !ok:
		case file.Size > b.MaxBytes:
			send(ctx, b.Open(file))
		default:
			taken.Read(func(data []byte, decode func(string) (string, bool)) {
				file.Data, file.Decode = data, decode
				send(ctx, b.Open(file))
			})
		}
	}
}

// sketch is the grid that marks are tapped into, judged as it changes.
func sketch(j scene.Judge) app.UI {
	title := text.M("judge.sketch")
	cells := each(j.SketchCells, func(_ int, c scene.Control) app.UI { return button("", c).Aria("label", c.Label.String()) })
	return app.Section().Class("card sketch").Aria("label", title.String()).Body(
		app.Div().Class("pad").Body(&picture{Of: j.Sketch.Picture}, app.Div().Body(cells)),
		app.Div().Body(
			paragraph("muted", title),
			app.Div().Aria("live", "polite").Body(app.If(!j.Sketch.Verdict.IsZero(), func() app.UI { return verdict(j.Sketch) })),
			buttons("button", j.AddSketch),
		),
	)
}

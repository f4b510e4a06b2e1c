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
	return div("page judge",
		part(s.Header),
		app.Main().Body(
			div("inputs",
				app.Label().For("boards").Class("muted").Body(say(j.Box.Label)),
				boardsBox(j),
				div("buttons",
					fileButton(j.File),
					buttons("button", j.Buttons),
				),
				notice("notice", s.Detail),
				sketch(j),
			).Class(when(j.FromFile, "from-file")),
			results(j),
			region("practice",
				heading(text.M("judge.practice")).ID("practice"),
				paragraph("muted", text.M("judge.practice.about")),
				buttonRow(j.Practice),
			).Aria("labelledby", "practice"),
		),
	).OnDragOver(allowDrop).OnDrop(opensFile(j.File, browser.DroppedFile))
}

func boardsBox(j scene.Judge) app.UI {
	pasted := opensFile(j.File, func(e app.Event) *browser.File { return browser.LongPaste(e, int64(j.Box.MaxLength)) })
	return &textField{Key: j.Box.Key, draw: func() app.UI {
		return app.Textarea().ID("boards").Rows(7).Wrap("off").Spellcheck(false).
			Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
			OnInput(types(j.Box)).OnPaste(pasted).Text(j.Box.Value)
	}}
}

// opensFile handles an event that may bring a file. One that is too large goes
// on unread, to be refused by its size.
func opensFile(b scene.FileButton, take func(app.Event) *browser.File) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		if taken := take(e); taken != nil {
			taken.Read(b.MaxBytes, func(file scene.File) { send(ctx, b.Open(file)) })
		}
	}
}

// sketch is the grid that marks are tapped into, judged as it changes.
func sketch(j scene.Judge) app.UI {
	title := text.M("judge.sketch")
	cells := list(j.SketchCells, func(c scene.Control) app.UI { return button("", c).Aria("label", c.Label) })
	return region("card sketch",
		div("pad", &picture{Of: j.Sketch.Picture}, div("", cells)),
		div("",
			paragraph("muted", title),
			div("", only(!j.Sketch.Verdict.IsZero(), verdict(j.Sketch))).Aria("live", "polite"),
			buttons("button", j.AddSketch),
		),
	).Aria("label", title)
}

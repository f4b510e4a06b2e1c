package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/judge"
)

// judgePage takes boards in, above or beside their results.
func judgePage(s session.State) app.UI {
	j := s.Judge
	allowDrop := func(ctx app.Context, e app.Event) {
		browser.AllowDrop(e)
		ctx.PreventUpdate()
	}
	return app.Div().Class("page judge").OnDragOver(allowDrop).OnDrop(opensFile(browser.DroppedFile)).Body(
		pageHeader(words.Judge, backLink(words.BackToPlay, link.Link{})),
		app.Main().Body(
			app.Div().Class("inputs", when(j.Source != "", "from-file")).Body(
				app.Label().For("boards").Class("muted").Text(words.BoxLabel(j.Source)),
				boardsBox(j),
				app.Div().Class("buttons").Body(
					app.Label().Class("button").Body(
						app.Input().Type("file").Class("unseen").OnChange(opensFile(browser.ChosenFile)),
						app.Text(words.OpenFile),
					),
					button("button", session.ReplaceBoards{Text: judge.Examples}).Text(words.Examples),
					button("button", session.ReplaceBoards{}).Text(words.Clear),
				),
				notice("notice", s.Notice),
				sketch(j.Sketch),
			),
			results(j),
		),
	)
}

func boardsBox(j session.Judge) app.UI {
	typed := func(ctx app.Context, e app.Event) { send(ctx, session.TypeBoards{Text: browser.ValueOf(e)}) }
	pasted := opensFile(func(e app.Event) (browser.File, bool) {
		file, long := browser.LongPaste(e, session.MaxTyped)
		file.Name = words.Pasted
		return file, long
	})
	return &textField{Key: strconv.Itoa(j.Edition), draw: func() app.UI {
		return app.Textarea().ID("boards").Rows(7).Wrap("off").Spellcheck(false).
			Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
			OnInput(typed).OnPaste(pasted).Text(j.Text)
	}}
}

// opensFile handles an event that may bring a file. One that is too large is
// refused by its size, without being read.
func opensFile(take func(app.Event) (browser.File, bool)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		file, ok := take(e)
		switch {
		case !ok:
		case file.Size > judge.MaxBytes:
			send(ctx, session.OpenBoards{Name: file.Name, Err: judge.ErrTooLarge})
		default:
			file.Read(func(data []byte, err error) { send(ctx, session.OpenBoards{Name: file.Name, Data: data, Err: err}) })
		}
	}
}

// sketch is the grid that marks are tapped into, judged as it changes.
func sketch(board string) app.UI {
	entry := judge.Entry{Board: board}
	grid, _ := engine.ParseGrid(board) // the session keeps it well formed
	cells := make([]app.UI, len(board))
	for cell := range cells {
		cells[cell] = button("", session.TapSketch{Cell: cell}).Aria("label", words.CellName(engine.Classic, cell)+", "+words.Content(grid.At(cell)))
	}
	return app.Section().Class("card sketch").Aria("label", words.Sketch).Body(
		app.Div().Class("pad").Body(entryPicture(entry), app.Div().Body(cells...)),
		app.Div().Body(
			app.P().Class("muted").Text(words.Sketch),
			app.Div().Aria("live", "polite").Body(app.If(grid != engine.Grid{}, func() app.UI { return verdict(entry) })),
			button("button", session.AddSketch{}).Text(words.AddSketch),
		),
	)
}

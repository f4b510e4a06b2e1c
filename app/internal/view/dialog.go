package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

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
	return app.Div().Class("sheet").Body(
		app.Div().Class("top").Body(
			app.H2().ID("dialog-title").TabIndex(-1).Body(say(s.Sheet.Title)),
			iconButton(scene.Control{Icon: scene.IconClose, Label: text.M("dialog.close"), Action: activity.NoDialog}),
		),
		app.Div().Class("body").Body(parts(s.Sheet.Parts)),
	)
}

package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
)

// dialog is the page's one <dialog>. It is empty while it is closed.
func dialog(s session.State) app.UI {
	closed := func(ctx app.Context, _ app.Event) {
		if !browser.DialogIsOpen() { // the event comes late, maybe after the next one has opened
			send(ctx, session.Open{})
		}
	}
	clicked := func(ctx app.Context, e app.Event) {
		if browser.OnBackdrop(e) {
			send(ctx, session.Open{})
		}
	}
	return app.Dialog().Aria("labelledby", when(s.Dialog != session.NoDialog, "dialog-title")).On("close", closed).OnClick(clicked).Body(
		app.If(s.Dialog != session.NoDialog, func() app.UI {
			return &sheet{State: s}
		}),
	)
}

// A sheet is one dialog's contents. Its CompoID makes go-app build the next
// dialog afresh, and not patch this one's fields into it.
type sheet struct {
	app.Compo
	State session.State
}

func (s *sheet) CompoID() string { return strconv.Itoa(int(s.State.Dialog)) }

func (s *sheet) Render() app.UI {
	title, body := dialogContent(s.State)
	return app.Div().Class("sheet").Body(
		app.Div().Class("top").Body(
			app.H2().ID("dialog-title").TabIndex(-1).Text(title),
			iconButton(iconClose, words.Close, session.Open{}),
		),
		app.Div().Class("body").Body(body...),
	)
}

func dialogContent(s session.State) (title string, body []app.UI) {
	switch s.Dialog {
	case session.VariantDialog:
		return words.ChooseGame, variantPicker(s)
	case session.CustomDialog:
		return words.Custom, customSize(s.Custom)
	case session.PlayersDialog:
		return words.Players, players(s)
	case session.HelpDialog:
		return words.HowToPlay, help(s.Scene().Game.Rules())
	case session.HistoryDialog:
		return words.History, history(s)
	case session.ClearScoresDialog:
		return words.ClearScores, confirm(words.ClearScoresAsk, words.ClearScores, session.ClearScores{})
	case session.ClearHistoryDialog:
		return words.ClearHistory, confirm(words.ClearHistoryAsk, words.ClearHistory, session.ClearHistory{})
	case session.ShareDialog:
		selectAll := func(_ app.Context, e app.Event) { browser.SelectAll(e) }
		return words.Share, []app.UI{app.Label().Class("field").Body(
			span("", words.CopyLink),
			app.Input().Type("text").ReadOnly(true).Value(s.ShareURL).OnFocus(selectAll),
		)}
	}
	return words.Title, menu(s)
}

func confirm(question, yes string, action session.Action) []app.UI {
	return []app.UI{
		app.P().Text(question),
		app.Div().Class("buttons").Body(
			button("button", session.Open{Dialog: session.HistoryDialog}).Text(words.Cancel),
			button("button primary", action).Text(yes),
		),
	}
}

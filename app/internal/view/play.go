package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// playPage is the board with what goes round it: for a game, its review, or a puzzle.
func playPage(s session.State) app.UI {
	scene := s.Scene()
	var top, strip app.UI
	var controls []control
	switch {
	case s.Page == link.Puzzle:
		top, strip, controls = puzzleHeader(s.Puzzles), puzzleStrip(s), puzzleControls(s)
	case s.Review.Open:
		top, strip, controls = gameHeader(s), reviewStrip(s.Review), reviewControls(s.Review)
	default:
		top, strip, controls = gameHeader(s), scoreStrip(s), gameControls(s)
	}
	return app.Main().Class("play").Body(
		top,
		strip,
		speech(s.Speech),
		status(scene),
		board(scene, s.Cursor),
		notice("detail", scene.Detail),
		&controlBar{Controls: controls},
		&footer{Shell: s.Shell},
	)
}

// speech is read out and never seen.
func speech(s session.Speech) app.UI {
	// A screen reader reads only what has changed, so every other text gets a space.
	return app.P().Class("unseen").ID("speech").Aria("live", "polite").Aria("atomic", true).Text(s.Text + strings.Repeat("\u00a0", s.Count%2))
}

func status(scene session.Scene) app.UI {
	text, unseen := scene.Status, ""
	if scene.Invalid {
		text, unseen = words.InvalidCell, ". "+scene.Status
	}
	var badge app.UI = app.Span()
	if scene.Player != engine.Nobody {
		badge = mark(scene.Player)
	}
	return app.P().Class("status", when(scene.Invalid, "invalid"), when(scene.Game.Position().Result() != engine.Playing, "over")).Role("status").
		Body(badge, span("text", text), span("unseen", unseen))
}

func notice(class string, n session.Notice) app.UI {
	return app.P().Class(class, when(n.Warning, "warning")).Aria("live", "polite").Aria("atomic", true).Text(n.Text)
}

func gameHeader(s session.State) app.UI {
	return &header{Rules: s.Table.Game.Rules(), Computer: s.Table.Computer != engine.Nobody}
}

type header struct {
	app.Compo
	Rules    engine.Rules
	Computer bool
}

func (h *header) Render() app.UI {
	opponent := func(id, name string, computer bool) app.UI {
		return button("", session.SetOpponent{Computer: computer}).ID(id).Aria("pressed", computer == h.Computer).Text(name)
	}
	name := words.VariantName(h.Rules)
	return app.Header().Class("top").Body(
		app.H1().Class("unseen").TabIndex(-1).Text(words.Title),
		button("variant", session.Open{Dialog: session.VariantDialog}).ID("variant").Class(when(len(name) > 7, "long")).
			Aria("label", words.ChangeVariant(h.Rules)).Aria("haspopup", "dialog").
			Body(span("", name), icon(iconDown)),
		app.Div().Class("segments").Role("group").Aria("label", words.Opponent).Body(
			opponent("two-players", words.TwoPlayers, false),
			opponent("computer", words.Computer, true),
		),
		menuButton(),
	)
}

func menuButton() app.UI {
	return iconButton(iconMenu, words.Menu, session.Open{Dialog: session.MenuDialog}).ID("menu").Aria("haspopup", "dialog")
}

// pageHeader tops every page but the game.
func pageHeader(title string, back app.UI) app.UI {
	return app.Header().Class("top").Body(back, app.H1().TabIndex(-1).Text(title), menuButton())
}

// footer is the quiet line about installing, updating and being offline.
type footer struct {
	app.Compo
	Shell session.Shell
}

func (f *footer) Render() app.UI {
	shell := f.Shell
	return app.Footer().Class("foot").Body(
		app.If(shell.UpdateReady, func() app.UI {
			return app.Span().Body(app.Text(words.UpdateReady), button("quiet", session.Do{Effect: session.UpdateApp{}}).Text(words.Update))
		}).ElseIf(shell.OfflineReady, func() app.UI {
			return app.Span().Body(icon(iconCheck), app.Text(words.ReadyOffline))
		}),
		app.If(shell.CanInstall, func() app.UI {
			return button("quiet", session.Do{Effect: session.InstallApp{}}).Text(words.Install)
		}).ElseIf(shell.IOSHint && !shell.UpdateReady, func() app.UI {
			return span("", words.IOSHint)
		}),
	)
}

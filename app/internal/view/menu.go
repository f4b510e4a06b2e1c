package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func menu(s session.State) []app.UI {
	settings := s.Save.Settings
	opens := func(picture, name string, dialog session.Dialog) app.UI {
		return button("row", session.Open{Dialog: dialog}).Body(icon(picture), span("label", name))
	}
	goes := func(picture, name string, page link.Page) app.UI {
		// A link to the page that is showing goes nowhere, so it closes the menu itself.
		return anchor("row", link.Link{Page: page}).OnClick(sends(session.Open{})).Body(icon(picture), span("label", name))
	}
	theme := func(name string, theme store.Theme) option {
		return option{label: name, chosen: settings.Theme == theme, action: session.SetTheme{Theme: theme}}
	}
	return []app.UI{
		app.Nav().Class("rows").Aria("label", words.Menu).Body(
			opens(iconHelp, words.HowToPlay, session.HelpDialog),
			opens(iconPlayers, words.Players, session.PlayersDialog),
			opens(iconHistory, words.History, session.HistoryDialog),
			goes(iconPuzzle, words.Puzzles, link.Puzzles),
			goes(iconJudge, words.JudgeMenu, link.Judge),
		),
		app.Div().Class("rows").Body(
			toggle(words.ShowValues, settings.Values, session.SetValues{On: !settings.Values}),
			toggle(words.Sound, settings.Sound, session.SetSound{On: !settings.Sound}),
		),
		radios("segments", words.Colours, theme(words.Automatic, store.System), theme(words.Light, store.Light), theme(words.Dark, store.Dark)),
		button("quiet", session.Do{Effect: session.SaveSetAside{}}).Hidden(!s.Shell.SetAside).Text(words.SetAside),
		app.P().Class("muted version").Text(words.Version(s.Shell.Build)),
	}
}

// players sets who is playing: two names, or the computer's level and the person's mark.
func players(s session.State) []app.UI {
	starts := func(label string, starter engine.Player) option {
		return option{label: label, chosen: s.Save.Settings.Starter == starter, action: session.SetStarter{Starter: starter}}
	}
	starter := radios("segments", words.WhoStarts,
		starts(words.TakeTurns, engine.Nobody),
		starts(words.Starts(s.Name(engine.X), engine.X), engine.X),
		starts(words.Starts(s.Name(engine.O), engine.O), engine.O),
	)
	if s.Table.Computer == engine.Nobody {
		return []app.UI{nameField(s, engine.X), nameField(s, engine.O), starter}
	}

	rules := s.Table.Game.Rules()
	var levels []option
	for level := coach.Easy; level <= coach.Best; level++ {
		levels = append(levels, option{words.Level(rules, level), words.LevelSummary(rules, level), level == s.Table.Level, session.SetLevel{Level: level}})
	}
	plays := func(player engine.Player) option {
		return option{label: words.Mark(player), chosen: player != s.Table.Computer, action: session.SetMark{Mark: player}}
	}
	return []app.UI{
		radios("list", words.LevelLabel, levels...),
		radios("segments", words.YourMark, plays(engine.X), plays(engine.O)),
		starter,
		app.P().Class("muted").Text(words.NewSetup),
	}
}

func nameField(s session.State, player engine.Player) app.UI {
	typed := func(ctx app.Context, e app.Event) {
		send(ctx, session.SetName{Player: player, Name: browser.ValueOf(e)})
	}
	return &textField{Key: player.String(), draw: func() app.UI {
		return app.Label().Class("field").Body(
			span("", words.NameOf(player)),
			app.Input().Type("text").MaxLength(session.MaxName).Attr("autocomplete", "off").Placeholder(words.DefaultName(player)).
				Value(s.Save.Settings.Names[player-engine.X]).OnInput(typed),
		)
	}}
}

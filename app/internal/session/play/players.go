package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/name"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// A change of opponent, level or mark begins a new game, so that each game
// counts towards one score. Like New game, it can be undone.

// SetOpponent chooses between two players and the computer.
type SetOpponent struct {
	own
	Computer bool
}

func (a SetOpponent) apply(s *step) {
	settings := s.Save.Settings
	robot := store.Players{Computer: settings.Mark.Other(), Level: settings.Level, Matched: settings.Match}
	isFirstTap := !s.isSettled && s.Game().Len() == 1 && s.position().Turn() == robot.Computer
	s.isSettled = true
	switch {
	case a.Computer == s.hasRobot():
	case a.Computer && isFirstTap: // somebody has tapped, and waits for an answer
		s.record.Players = nextGame(s.World, robot, s.Game()).Players
		s.record.Identity = ""
	case a.Computer:
		s.change(robot)
	default:
		s.change(store.Players{})
	}
}

// SetMark chooses the person's mark against the computer.
type SetMark struct {
	own
	Mark engine.Player
}

func (a SetMark) apply(s *step) {
	if players := s.record.Players; players.Computer == a.Mark {
		s.Save.Settings.Mark = a.Mark
		players.Computer = a.Mark.Other()
		s.change(players)
	}
}

// change begins a game between other players.
func (s *step) change(players store.Players) {
	s.restart(players, s.rules())
	s.Say(text.M("control.new-game"))
}

// playersSheet sets who is playing: two names, or the computer's level and the person's mark.
func (t shown) playersSheet() scene.Sheet {
	if !t.hasRobot() {
		table := t.Switch("players.table", &t.Save.Settings.Table)
		return scene.NewSheet("players.title", append(t.nameFields(), t.starters(), t.seriesLengths(), scene.Switches{table})...)
	}
	marks := scene.Radios{Legend: text.M("players.mark")}
	for _, player := range variant.Players {
		marks.Options = append(marks.Options, scene.Option(variant.Content(player), player != t.record.Computer, SetMark{Mark: player}))
	}
	about := scene.Paragraph{Text: text.Join(t.summary(), text.M("stamp.about")), Look: "muted"}
	sheet := scene.NewSheet("players.title", t.levels(), about, marks, t.starters())
	if _, found := t.positionLeft(); found {
		sheet.Parts = append(sheet.Parts, offerPosition)
	} else if !t.untouched() { // Undo does not lead back to a board that nobody has played on
		sheet.Parts = append(sheet.Parts, scene.Remark("players.new-game"))
	}
	return sheet
}

// nextGame returns a game against the opponent in players. Two people have the
// names in the settings.
func nextGame(w activity.World, players store.Players, moves engine.Game) store.Game {
	players.Names = [2]string{}
	if players.Computer == engine.Nobody {
		players = store.Players{Names: w.Save.Settings.Names}
	} else if players.Matched {
		players.Level = matchedLevel(w.Save, moves.Rules())
	}
	return store.Game{Moves: moves, Players: players}
}

// nextPlayers returns those whom the names dialog shows: a game that has ended
// keeps its own.
func (t shown) nextPlayers() store.Players {
	if !t.record.Ended() {
		return t.record.Players
	}
	return nextGame(t.World, t.record.Players, t.Game()).Players
}

// SetName names a player, in a game that is under way and in those to come. An
// empty name brings back the default.
type SetName struct {
	own
	Player engine.Player
	Name   string
}

func (a SetName) apply(s *step) {
	place, typed := a.Player-engine.X, name.Clean(a.Name)
	s.Save.Settings.Names[place] = typed
	if !s.hasRobot() && !s.record.Ended() {
		s.record.Names[place] = typed
		s.save(s.record)
	}
}

// nameFields are the two people's names, for the Players dialog. A match's pips belong to
// the marks, so nobody may take the other's name in its middle.
func (t shown) nameFields() (fields []scene.Part) {
	if t.Save.Settings.IsMidMatch() {
		return []scene.Part{scene.Muted("series.names")}
	}
	for _, player := range variant.Players {
		fields = append(fields, scene.Field{
			Key: variant.Mark(player), Label: text.M("players.name", "mark", variant.Mark(player)), Placeholder: describe.DefaultName(player),
			Value: t.nextPlayers().Name(player), MaxLength: name.MaxTyped,
			Typed: func(typed string) scene.Action { return SetName{Player: player, Name: typed} },
		})
	}
	if t.record.Ended() {
		fields = append(fields, scene.Muted("play.names-next"))
	}
	return fields
}

package play

import (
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
	isFirstTap := !s.isSettled && s.Game().Len() == 1 && s.Game().Position().Turn() == robot.Computer
	switch s.isSettled = true; {
	case a.Computer == (s.record.Computer != engine.Nobody):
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
	s.restart(players, s.Game().Rules())
	s.Say(text.M("control.new-game"))
}

// playersSheet sets who is playing: two names, or the computer's level and the person's mark.
func (t Table) playersSheet(w activity.World) scene.Sheet {
	sheet := scene.Sheet{Title: text.M("players.title")}
	if t.record.Computer == engine.Nobody {
		sheet.Parts = append(t.nameFields(w), t.starters(w), t.seriesLengths(w),
			scene.Switches{w.Switch(text.M("players.table"), func(to *store.Settings) *bool { return &to.Table })})
		return sheet
	}
	marks := scene.Radios{Legend: text.M("players.mark")}
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		marks.Options = append(marks.Options, scene.Control{Label: text.Verbatim(variant.Mark(player)), Chosen: player != t.record.Computer, Action: SetMark{Mark: player}})
	}
	about := scene.Paragraph{Text: text.Join(summary(t.Game().Rules(), t.record.Level), text.M("stamp.about")), Look: "muted"}
	sheet.Parts = []scene.Part{t.levels(w), about, marks, t.starters(w)}
	if offer := t.keepPositionControl(); offer != nil {
		sheet.Parts = append(sheet.Parts, scene.Notice{Text: text.M("play.new-opponent"), Offer: offer})
	} else if !t.untouched() { // Undo does not lead back to a board that nobody has played on
		sheet.Parts = append(sheet.Parts, scene.Notice{Text: text.M("players.new-game")})
	}
	return sheet
}

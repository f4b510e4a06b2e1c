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
func (t Table) nextPlayers(w activity.World) store.Players {
	if !t.record.Ended() {
		return t.record.Players
	}
	return nextGame(w, t.record.Players, t.Game()).Players
}

// SetName names a player, in a game that is under way and in those to come. An
// empty name brings back the default.
type SetName struct {
	own
	Player engine.Player
	Name   string
}

func (a SetName) apply(s *step) {
	names := s.nextPlayers(s.World).Names
	names[a.Player-engine.X] = name.Clean(a.Name)
	s.Save.Settings.Names[a.Player-engine.X] = names[a.Player-engine.X]
	if s.record.Computer == engine.Nobody && !s.record.Ended() {
		s.record.Names = names
		s.save(s.record)
	}
}

// nameFields are the two people's names, for the Players dialog.
func (t Table) nameFields(w activity.World) (fields []scene.Part) {
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		fields = append(fields, scene.Field{
			Key: variant.Mark(player), Label: text.M("players.name", "mark", variant.Mark(player)), Placeholder: describe.DefaultName(player),
			Value: t.nextPlayers(w).Name(player), MaxLength: name.MaxTyped,
			Typed: func(typed string) scene.Action { return SetName{Player: player, Name: typed} },
		})
	}
	if t.record.Ended() {
		fields = append(fields, scene.Paragraph{Text: text.M("play.names-next"), Look: "muted"})
	}
	return fields
}

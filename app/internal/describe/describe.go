// Package describe words what is stored of a game: who played, at what level,
// how it ended and whether it counts.
package describe

import (
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Name returns what one of a game's players is called.
func Name(players store.Players, mark engine.Player) text.Msg {
	switch {
	case players.Computer == mark:
		return Robot(players.Level)
	case players.Computer != engine.Nobody:
		return text.M("player.you")
	case players.Name(mark) != "":
		return text.Name(players.Name(mark))
	}
	return DefaultName(mark)
}

// DefaultName returns what a person without a name is called.
func DefaultName(mark engine.Player) text.Msg { return text.M("player.default", "number", int(mark)) }

// Robot returns the name of the one who plays at that level.
func Robot(level coach.Level) text.Msg {
	return text.M([...]string{1: "robot.1", "robot.2", "robot.3", "robot.4", "robot.5", "robot.6", "robot.7", "robot.8", "robot.9", "robot.10"}[level])
}

// GivenName returns a level's name, or nothing if it has none.
func GivenName(rules engine.Rules, level coach.Level) text.Msg {
	if level == coach.Best && coach.IsExact(rules) {
		return text.M("level.perfect")
	}
	return text.M(givenNames[level])
}

var givenNames = map[coach.Level]string{coach.Easy: "level.easy", coach.Medium: "level.medium", coach.Hard: "level.hard", coach.Best: "level.strongest"}

// Outcome says how a game ended, or that it has not.
func Outcome(game store.Game) text.Msg {
	switch result := game.Whole().Position().Result(); {
	case result == engine.Playing:
		return text.M("history.unfinished")
	case result == engine.Tie:
		return text.M("history.tie")
	case result.Winner() == game.Computer.Other():
		return text.M("history.you-won")
	default:
		return text.M("history.won", "name", Name(game.Players, result.Winner()))
	}
}

// MatchName says what was played, and by whom.
func MatchName(rules engine.Rules, players store.Players) text.Msg {
	opponent := text.M("player.two")
	switch {
	case players.Matched:
		opponent = text.M("level.match")
	case players.Computer != engine.Nobody:
		opponent = text.List(Robot(players.Level), GivenName(rules, players.Level))
	case players.Names != [2]string{}:
		opponent = text.M("history.pair", "first", Name(players, engine.X), "second", Name(players, engine.O))
	}
	return text.M("history.match", "variant", variant.Of(rules).Name, "opponent", opponent)
}

// Standing says why a game does not count. It says nothing of one that does.
func Standing(game store.Game) text.Msg {
	id, isUncounted := standings[game.Scoring]
	if !isUncounted && !game.Moves.IsOver() && game.Ended() {
		id = "play.ended-before"
	}
	return text.M(id)
}

var standings = map[store.Scoring]string{store.Practice: "play.practice", store.Replayed: "play.replayed", store.Uncounted: "play.uncounted"}

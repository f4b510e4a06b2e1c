package play

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Scene is the board, the score and the buttons.
func (t Table) Scene(w activity.World) scene.Scene {
	position := t.Game().Position()
	s := scene.Scene{
		Title:    text.M("title.app"),
		Header:   t.header(w),
		Strip:    t.scoreStrip(w),
		Status:   t.status(),
		Player:   variant.Drawn(position.Turn()),
		Board:    variant.Board(position, t.TakesMoves()),
		Detail:   scene.Notice{Text: variant.Situation(position)},
		Controls: t.controls(),
	}
	if t.over() {
		s.Player, s.Board.Ending = variant.Drawn(position.Result().Winner()), t.ending()
	}
	if s.Board.Ending == scene.Lost {
		s.Detail.Text = text.Join(s.Detail.Text, text.M("play.good-try"))
	} else if t.keepsTying(w.Save) {
		s.Detail.Text = text.M("play.many-ties", "variant", variant.Of(position.Rules()).Name)
	}
	if s.Exercise = t.isExercise(); s.Player == variant.Drawn(t.record.Computer) {
		s.Face = t.face()
	}
	if t.wantsValues(w) && t.values != nil && !t.hint.Asked() {
		s.Detail.Text = advice.DrawChoices(&s.Board, position.Rules(), t.values)
	}
	t.showStanding(&s)
	s.Detail.Text = text.Join(s.Detail.Text, t.matchNews(w.Save))
	t.hint.Show(&s, position)
	if s.Learn.Link == "" {
		s.Learn = progress.Entry(w.Save, position.Rules())
	}
	return s
}

func (t Table) header(w activity.World) scene.GameHeader {
	computer := t.record.Computer != engine.Nobody
	friend := scene.Control{Icon: scene.IconSend, Label: text.M("friend.short"), Action: activity.Go{Link: link.Link{Page: link.Friends, Rules: t.Game().Rules()}}}
	if n := w.Save.GamesWaiting(); n > 0 {
		friend.Detail = text.M("friend.waiting-games", "n", n)
	}
	return scene.GameHeader{Variant: variant.Of(t.Game().Rules()).Name, Opponents: []scene.Control{
		{Icon: scene.IconTwo, Label: text.M("player.two"), Action: SetOpponent{Computer: false}, Chosen: !computer},
		{Icon: scene.IconRobot, Label: text.M("player.computer"), Action: SetOpponent{Computer: true}, Chosen: computer},
		friend,
	}}
}

// isExercise reports whether this is the classic exercise's game, of Player 1
// and Player 2, which keeps the exercise's own words.
func (t Table) isExercise() bool {
	return t.record.Computer == engine.Nobody && t.record.Names == [2]string{}
}

func (t Table) status() text.Msg {
	position, computer := t.Game().Position(), t.record.Computer
	switch winner := position.Result().Winner(); {
	case t.computerToMove():
		return text.M("status.thinking")
	case !t.over() && computer != engine.Nobody:
		return text.M("status.your-turn")
	case !t.over() && t.isExercise():
		return text.M("status.enter-cell", "name", describe.Name(t.record.Players, position.Turn()))
	case !t.over():
		return text.M("status.turn", "name", describe.Name(t.record.Players, position.Turn()))
	case winner == engine.Nobody:
		return text.M("status.tie")
	case winner == computer.Other():
		return text.M("status.you-win")
	default:
		return text.M("status.wins", "name", describe.Name(t.record.Players, winner))
	}
}

func (t Table) scoreStrip(w activity.World) scene.Score {
	tally := w.Save.Tally(t.record.ScoreKey())
	side := func(player engine.Player) scene.Side {
		side := scene.Side{
			Mark: variant.Drawn(player), Name: describe.Name(t.record.Players, player), Spoken: text.M("score.wins-as", "mark", variant.Mark(player)),
			Wins: tally.Losses, ToMove: !t.over() && t.Game().Position().Turn() == player,
		}
		side.JustWon = t.scored && t.Game().Position().Result().Winner() == player
		if player == t.record.Home() {
			side.Wins = tally.Wins
		}
		if player == t.record.Computer {
			side.Name, side.Face = describe.LevelName(t.Game().Rules(), t.record.Level), t.face()
			if t.record.Matched {
				side.Name = describe.Numbered(t.record.Level) // numbers show best which way it has gone
			}
		}
		return side
	}
	return scene.Score{Change: scene.Control{Label: text.M("score.change"), Action: activity.PlayersDialog},
		X: side(engine.X), O: side(engine.O), Ties: tally.Ties, JustTied: t.scored && t.ending() == scene.Tied}
}

func (t Table) controls() []scene.Control {
	undo, redo := t.undoControls()
	coach := advice.HintControl(Hint{}, t.TakesMoves())
	if t.over() {
		coach = scene.Control{Icon: scene.IconReview, Label: text.M("control.review"), Action: activity.Go{Link: t.record.Review()}}
	}
	newGame := scene.Control{Icon: scene.IconNew, Label: text.M("control.new-game"), Action: NewGame{}, Key: "n", Primary: t.over()}
	return []scene.Control{undo, redo, coach, activity.ShareControl(Share{}), newGame}
}

package play

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Scene is the board, the score and the buttons.
func (t Table) Scene(w activity.World) scene.Scene {
	position := t.Game().Position()
	s := scene.Scene{
		Title:    text.M("title.app"),
		Status:   t.status(),
		Player:   variant.Drawn(position.Turn()),
		Board:    variant.Board(position, t.TakesMoves()),
		Detail:   scene.Notice{Text: variant.Situation(position)},
		Controls: t.controls(),
		Aside:    scene.Aside{Face: scene.Face{Mood: scene.Mascot}, Moves: variant.LastMoves(t.Game())},
	}
	header := scene.GameHeader{Variant: variant.Of(position.Rules()).Name, Opponents: t.opponents(w)}
	if !t.isSettled {
		s.Aside.Opponents, header.Opponents = header.Opponents, nil
	}
	if t.over() {
		s.Player, s.Board.Ending = variant.Drawn(position.Result().Winner()), t.ending()
	} else if t.record.Players == (store.Players{}) { // Player 1 and Player 2, as in the classic exercise
		s.Status, s.Everyday = text.M("status.enter-cell", "name", describe.DefaultName(position.Turn())), s.Status
	}
	if t.scored && s.Board.Ending == scene.Tied && w.Save.Form(position.Rules()).Ties%3 == 0 {
		s.Detail.Text = text.M("play.many-ties", "variant", header.Variant)
	}
	if t.wantsValues(w) && t.values != nil && !t.hint.Asked() {
		s.Detail.Text = advice.DrawChoices(&s.Board, position.Rules(), t.values)
	}
	if t.record.Computer != engine.Nobody {
		t.showRobot(&s, w)
	}
	s.Header, s.Strip = header, t.scoreStrip(w, s.Aside.Face)
	t.showSeries(&s, w)
	t.showStanding(&s)
	t.hint.Show(&s, position)
	return s
}

// opponents are the three kinds. The one that is chosen opens its details.
func (t Table) opponents(w activity.World) []scene.Control {
	offer := func(label text.Msg, computer bool) scene.Control {
		c := scene.Control{Label: label, Action: SetOpponent{Computer: computer}, Chosen: computer == (t.record.Computer != engine.Nobody)}
		if c.Chosen && t.isSettled {
			c.Action = activity.PlayersDialog
		}
		return c
	}
	friend := scene.Control{Label: text.M("friend.short"), Action: activity.Go{Link: link.Link{Page: link.Friends, Rules: t.Game().Rules()}}}
	if n := w.Save.GamesWaiting(); n > 0 {
		friend.Detail = text.M("friend.waiting-games", "n", n)
	}
	return []scene.Control{offer(text.M("player.two"), false), offer(text.M("player.computer"), true), friend}
}

func (t Table) status() text.Msg {
	position, computer := t.Game().Position(), t.record.Computer
	switch winner := position.Result().Winner(); {
	case t.computerToMove():
		return text.M("status.thinking", "name", describe.Robot(t.record.Level))
	case !t.over() && computer != engine.Nobody:
		return text.M("status.your-turn")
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

func (t Table) scoreStrip(w activity.World, robot scene.Face) scene.Score {
	tally := w.Save.Tally(t.record.ScoreKey())
	position, atTable := t.Game().Position(), w.Save.Settings.Table && t.record.Computer == engine.Nobody
	side := func(player engine.Player) scene.Side {
		side := scene.Side{
			Mark: variant.Drawn(player), Name: describe.Name(t.record.Players, player), Spoken: text.M("score.wins-as", "mark", variant.Mark(player)),
			Wins: tally.Losses, Pips: w.Save.Settings.Wins(player), ToMove: !t.over() && position.Turn() == player,
		}
		side.JustWon = t.scored && position.Result().Winner() == player
		if player == t.record.Home() {
			side.Wins = tally.Wins
		}
		if player == t.record.Computer {
			side.Face = robot
		}
		if atTable && (side.ToMove || t.over()) {
			side.Says = t.status()
		}
		return side
	}
	return scene.Score{Change: activity.PlayersDialog, FirstTo: t.firstTo(w), Table: atTable,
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

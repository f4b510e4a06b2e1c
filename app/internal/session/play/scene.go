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

// A shown is a Table being described, with the World round it.
type shown struct {
	Table
	activity.World
}

// Scene is the board, the score and the buttons.
func (t Table) Scene(w activity.World) scene.Scene { return shown{t, w}.scene() }

func (t shown) scene() scene.Scene {
	s := scene.Scene{Title: text.M("title.app"), Status: t.status(), Controls: t.controls()}
	activity.ShowGame(&s, t.Game(), t.TakesMoves(), t.record.Computer)
	position := t.position()
	s.Detail.Text = variant.Situation(position)
	header := scene.GameHeader{Variant: variant.Of(t.rules()).Name, Opponents: t.opponents()}
	if !t.isSettled {
		s.Aside.Opponents, header.Opponents = header.Opponents, nil
	}
	if !t.over() && t.record.Players == (store.Players{}) { // Player 1 and Player 2, as in the classic exercise
		s.Status, s.Everyday = text.M("status.enter-cell", "name", t.name(position.Turn())), s.Status
	}
	if t.scored && s.Board.Ending == scene.Tied && t.Save.Form(t.rules()).Ties%3 == 0 {
		s.Detail.Text = text.M("play.many-ties", "variant", header.Variant)
	}
	if t.wantsValues(t.World) && t.values != nil && !t.hint.Asked() {
		s.Detail.Text = advice.DrawChoices(&s.Board, t.rules(), t.values)
	}
	if t.hasRobot() {
		t.showRobot(&s)
	}
	s.Header, s.Strip = header, t.scoreStrip(s.Aside.Face)
	t.showSeries(&s)
	s.Detail.Text = text.Join(describe.Standing(t.record), s.Detail.Text)
	if _, found := t.positionLeft(); found {
		s.Detail = offerPosition
	}
	t.hint.Show(&s, position)
	return s
}

// opponents are the three kinds. The one that is chosen opens its details.
func (t shown) opponents() []scene.Control {
	offer := func(id string, computer bool) scene.Control {
		c := scene.Option(text.M(id), computer == t.hasRobot(), SetOpponent{Computer: computer})
		if c.Chosen && t.isSettled {
			c.Action = activity.PlayersDialog
		}
		return c
	}
	friend := scene.Press("friend.short", activity.Go{Link: link.Link{Page: link.Friends, Rules: t.rules()}})
	if n := t.Save.GamesWaiting(); n > 0 {
		friend.Detail = text.M("friend.waiting-games", "n", n)
	}
	return []scene.Control{offer("player.two", false), offer("player.computer", true), friend}
}

func (t Table) status() text.Msg {
	switch winner := t.winner(); {
	case t.computerToMove():
		return text.M("status.thinking", "name", describe.Robot(t.record.Level))
	case !t.over() && t.hasRobot():
		return text.M("status.your-turn")
	case !t.over():
		return text.M("status.turn", "name", t.name(t.position().Turn()))
	case winner == engine.Nobody:
		return text.M("status.tie")
	case winner == t.record.Computer.Other():
		return text.M("status.you-win")
	default:
		return text.M("status.wins", "name", t.name(winner))
	}
}

func (t shown) scoreStrip(robot scene.Face) scene.Score {
	tally := t.Save.Tally(t.record.ScoreKey())
	atTable := t.Save.Settings.Table && !t.hasRobot()
	side := func(player engine.Player) scene.Side {
		side := scene.Side{
			Mark: variant.Drawn(player), Name: t.name(player),
			Wins: tally.Losses, Pips: t.Save.Settings.Wins(player), ToMove: !t.over() && t.position().Turn() == player,
		}
		side.JustWon = t.scored && t.winner() == player
		if player == t.record.Home() {
			side.Wins = tally.Wins
		}
		if player == t.record.Computer {
			side.Face = robot
			if t.record.Matched { // the score is of all the robots that have played
				side.Name = text.M("player.computer")
			}
		}
		if atTable && (side.ToMove || t.over()) {
			side.Says = t.status()
		}
		return side
	}
	return scene.Score{Change: activity.PlayersDialog, FirstTo: t.firstTo(t.World), Table: atTable,
		X: side(engine.X), O: side(engine.O), Ties: tally.Ties, JustTied: t.scored && t.ending() == scene.Tied}
}

func (t Table) controls() []scene.Control {
	undo, redo := t.undoControls()
	coach := advice.HintControl(Hint{}, t.TakesMoves())
	if t.over() {
		coach = activity.ReviewControl(t.record)
	}
	newGame := scene.IconNew.Press("control.new-game", NewGame{}).OnKey("n").PrimaryIf(t.over())
	return []scene.Control{undo, redo, coach, activity.ShareControl(Share{}), newGame}
}

// The dialogs that only the table opens.
var (
	customDialog        = activity.DialogOf(link.Play, "custom")
	leaveDialog         = activity.DialogOf(link.Play, "leave")
	clearScoresDialog   = activity.DialogOf(link.Play, "clear-scores")
	clearHistoryDialog  = activity.DialogOf(link.Play, "clear-history")
	clearLearningDialog = activity.DialogOf(link.Play, "clear-learning")
)

// Sheet gives each of the table's dialogs its contents.
func (t Table) Sheet(dialog activity.Dialog, w activity.World) scene.Sheet {
	open := shown{t, w}
	switch dialog {
	case activity.VariantDialog:
		return open.variantSheet()
	case leaveDialog:
		return open.leaveSheet()
	case customDialog:
		return open.customSheet()
	case activity.PlayersDialog:
		return open.playersSheet()
	case clearScoresDialog:
		return confirmClear(store.Scores, "history.clear-scores", "history.clear-scores.ask")
	case clearHistoryDialog:
		return confirmClear(store.Games, "history.clear-games", "history.clear-games.ask")
	case clearLearningDialog:
		return confirmClear(store.Learning, "history.clear-learning", "history.clear-learning.ask")
	}
	return open.historySheet()
}

func confirmClear(part store.Part, title, question string) scene.Sheet {
	return activity.Confirm(title, text.M(question), Clear{Part: part}, activity.HistoryDialog)
}

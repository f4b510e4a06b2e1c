package friend

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

var (
	friendDialog = activity.DialogOf(link.Friend, "friend")
	giveUpDialog = activity.DialogOf(link.Friend, "give-up")
	removeDialog = activity.DialogOf(link.Friend, "remove")
)

var troubles = [...]string{
	relay.Down: "relay.down", relay.Busy: "relay.busy", relay.TooLong: "relay.too-long", relay.Forgot: "relay.forgot",
}

// Scene is in one of three states: the person's turn, a move to send, or waiting.
func (t Table) Scene(w activity.World) scene.Scene {
	s := activity.PageOffGame(variant.Of(t.rules()).Name)
	activity.ShowGame(&s, t.Moves, t.TakesMoves(), t.theirs())
	s.Status, s.Strip, s.Detail, s.Controls = t.status(w), t.score(), t.detail(w), t.controls(w)
	s.Title, s.Board.Fresh = activity.TabTitle(s.Status), t.arrived
	if !t.isOver() && t.mustSend(w) {
		s.Player = variant.Drawn(t.You)
	}
	return s
}

func (p pair) status(w activity.World) text.Msg {
	id := "friend.status.waiting"
	switch {
	case p.IsMyTurn():
		id = "status.your-turn"
	case p.winner() == p.You:
		id = "status.you-win"
	case p.winner() == p.theirs():
		id = "status.wins"
	case p.isOver():
		id = "status.tie"
	case p.mustSend(w) && p.Delivery == store.Unsent:
		id = "friend.status.send"
	case !p.hasJoined():
		id = "friend.status.invited"
	}
	return text.M(id, "name", p.name())
}

func (p pair) detail(w activity.World) scene.Notice {
	if trouble := p.trouble(w); trouble != relay.None {
		return scene.Warning(troubles[trouble])
	}
	var says string
	switch {
	case !p.Invited:
		says = "friend.to-invite"
	case p.mustSend(w):
		says = "friend.to-send"
	case p.Moves.Len() < 2 && p.Results != "":
		lastGame := map[string]string{letter(p.You): "friend.last.won", letter(p.theirs()): "friend.last.lost", letter(engine.Nobody): "friend.last.tie"}
		says = lastGame[p.Results[len(p.Results)-1:]]
	case !p.IsMyTurn() && !p.isOver() && !p.isLive(w):
		says = "friend.to-open"
	}
	notice := scene.Notice{Text: text.Join(variant.Situation(p.position()), text.M(says, "name", p.name()))}
	if p.canChoose(w) && !p.mustSend(w) {
		notice.Offer = new(scene.Press("picker.title", friendDialog))
	}
	return notice
}

func (p pair) score() scene.Score {
	side := func(mark engine.Player) scene.Side {
		side := scene.Side{
			Mark: variant.Drawn(mark), Name: p.name(),
			Wins: p.wins(mark), ToMove: !p.isOver() && p.Moves.Turn() == mark,
		}
		if mark == p.You {
			side.Name = describe.Name(p.Game().Players, mark)
		}
		return side
	}
	return scene.Score{Change: friendDialog, X: side(engine.X), O: side(engine.O), Ties: p.wins(engine.Nobody)}
}

func (p pair) controls(w activity.World) []scene.Control {
	undo := scene.IconUndo.Press("control.undo", Undo{}).OnKey("u").OffIf(!p.canUndo(w))
	if p.isOver() && undo.Off {
		undo = activity.ReviewControl(p.Game())
	}
	send, label := scene.Control{Action: Send{}, Primary: p.mustSend(w) || !p.Invited}, "friend.send"
	notNow := activity.Say{Text: p.status(w)}
	switch {
	case !p.Invited, !p.hasJoined() && !send.Primary:
		label = "friend.invite"
	case p.IsMyTurn():
		send.Off, send.Action = true, notNow
	case !p.hasBegun() || p.Delivery == store.Received:
		label = "friend.send-link"
	case !send.Primary:
		label = "friend.send-again"
	}
	send.Label = text.M(label)
	next := scene.IconNew.Press("control.new-game", NewGame{Rules: p.rules()}).OnKey("n").PrimaryIf(p.isOver() && !send.Primary)
	switch {
	case p.IsMyTurn() && p.hasBegun():
		next.Action = giveUpDialog
	case !p.isOver() || send.Primary:
		next.Off, next.Action = true, notNow
	}
	return []scene.Control{undo, send, next, scene.IconPlayers.Press("menu.more", friendDialog)}
}

// Sheet gives each of the table's dialogs its contents.
func (t Table) Sheet(dialog activity.Dialog, w activity.World) scene.Sheet {
	switch dialog {
	case giveUpDialog:
		return activity.Confirm("friend.give-up", text.M("friend.give-up.ask", "name", t.name()), NewGame{Rules: t.rules(), GiveUp: true}, activity.NoDialog)
	case removeDialog:
		return activity.Confirm("friend.remove", text.M("friend.remove.ask", "name", t.name()), Remove{}, activity.NoDialog)
	}
	sheet := scene.Sheet{Title: t.name()}
	if t.canChoose(w) {
		sheet.Title = text.M("picker.title")
		sheet.Parts = variant.Picker(t.rules(), func(rules engine.Rules) scene.Action { return NewGame{Rules: rules} })
	}
	sheet.Parts = append(sheet.Parts, scene.Menu{
		{Icon: scene.IconSend, Label: text.M("friend.all"), Link: lobby.String()},
		scene.IconClose.Press("friend.remove", removeDialog),
	})
	return sheet
}

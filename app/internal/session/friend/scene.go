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
	friendDialog = activity.Dialog{Owner: link.Friend.Receiver(), Name: "friend"}
	giveUpDialog = activity.Dialog{Owner: link.Friend.Receiver(), Name: "give-up"}
	removeDialog = activity.Dialog{Owner: link.Friend.Receiver(), Name: "remove"}
)

var troubles = [...]text.Msg{
	relay.Down: text.M("relay.down"), relay.Busy: text.M("relay.busy"), relay.TooLong: text.M("relay.too-long"), relay.Forgot: text.M("relay.forgot"),
}

// Scene is in one of three states: the person's turn, a move to send, or waiting.
func (t Table) Scene(w activity.World) scene.Scene {
	position := t.Moves.Position()
	s := activity.Page(variant.Of(position.Rules()).Name, text.M("control.back-to-game"), link.Link{})
	s.Status, s.Player = t.status(w), variant.Drawn(position.Turn())
	s.Title = text.M("title.page", "page", s.Status, "app", text.M("title.app"))
	s.Strip, s.Detail, s.Controls = t.score(), t.detail(w), t.controls(w)
	s.Board = variant.Board(position, t.TakesMoves())
	s.Aside = scene.Aside{Face: scene.Face{Mood: scene.Mascot}, Moves: variant.LastMoves(t.Moves)}
	s.Board.Fresh = t.arrived
	if t.isOver() {
		s.Player, s.Board.Ending = variant.Drawn(position.Result().Winner()), activity.EndingOf(position, t.theirs())
	} else if t.mustSend(w) {
		s.Player = variant.Drawn(t.You)
	}
	return s
}

func (p pair) status(w activity.World) text.Msg {
	switch winner := p.Moves.Position().Result().Winner(); {
	case p.IsMyTurn():
		return text.M("status.your-turn")
	case winner == p.You:
		return text.M("status.you-win")
	case winner == p.theirs():
		return text.M("status.wins", "name", p.name())
	case p.isOver():
		return text.M("status.tie")
	case p.mustSend(w) && p.Delivery == store.Unsent:
		return text.M("friend.status.send")
	case !p.hasJoined():
		return text.M("friend.status.invited")
	}
	return text.M("friend.status.waiting", "name", p.name())
}

func (p pair) detail(w activity.World) scene.Notice {
	if trouble := p.trouble(w); trouble != relay.None {
		return scene.Notice{Text: troubles[trouble], Warning: true}
	}
	var says text.Msg
	switch {
	case !p.Invited:
		says = text.M("friend.to-invite")
	case p.mustSend(w):
		says = text.M("friend.to-send", "name", p.name())
	case p.Moves.Len() < 2 && p.Results != "":
		says = map[string]text.Msg{
			letter(p.You): text.M("friend.last.won"), letter(p.theirs()): text.M("friend.last.lost", "name", p.name()), letter(engine.Nobody): text.M("friend.last.tie"),
		}[p.Results[len(p.Results)-1:]]
	case !p.IsMyTurn() && !p.isOver() && !p.isLive(w):
		says = text.M("friend.to-open")
	}
	notice := scene.Notice{Text: text.Join(variant.Situation(p.Moves.Position()), says)}
	if p.canChoose() && !p.mustSend(w) {
		notice.Offer = &scene.Control{Label: text.M("picker.title"), Action: friendDialog}
	}
	return notice
}

func (p pair) score() scene.Score {
	side := func(mark engine.Player) scene.Side {
		side := scene.Side{
			Mark: variant.Drawn(mark), Name: p.name(), Spoken: text.M("score.wins-as", "mark", variant.Mark(mark)),
			Wins: p.wins(mark), ToMove: !p.isOver() && p.Moves.Position().Turn() == mark,
		}
		if mark == p.You {
			side.Name = describe.Name(p.Game().Players, mark)
		}
		return side
	}
	return scene.Score{Change: friendDialog, X: side(engine.X), O: side(engine.O), Ties: p.wins(engine.Nobody)}
}

func (p pair) controls(w activity.World) []scene.Control {
	undo := scene.Control{Icon: scene.IconUndo, Label: text.M("control.undo"), Action: Undo{}, Key: "u", Off: !p.canUndo(w)}
	if p.isOver() && undo.Off {
		undo = scene.Control{Icon: scene.IconReview, Label: text.M("control.review"), Action: activity.Go{Link: p.Game().Review()}}
	}
	send := scene.Control{Label: text.M("friend.send-again"), Action: Send{}, Primary: p.mustSend(w) || !p.Invited}
	switch {
	case !p.Invited, !p.hasJoined() && !send.Primary:
		send.Label = text.M("friend.invite")
	case p.IsMyTurn():
		send.Label, send.Off, send.Action = text.M("friend.send"), true, activity.Say{Text: p.status(w)}
	case p.Moves.Len() == 0 || p.Delivery == store.Received:
		send.Label = text.M("friend.send-link")
	case send.Primary:
		send.Label = text.M("friend.send")
	}
	next := scene.Control{Icon: scene.IconNew, Label: text.M("control.new-game"), Action: NewGame{Rules: p.Moves.Rules()}, Key: "n", Primary: p.isOver() && !send.Primary}
	switch {
	case p.IsMyTurn() && p.Moves.Len() > 0:
		next.Action = giveUpDialog
	case !p.isOver():
		next.Off, next.Action = true, activity.Say{Text: p.status(w)}
	}
	return []scene.Control{undo, send, next, {Icon: scene.IconPlayers, Label: text.M("menu.more"), Action: friendDialog}}
}

// Sheet gives each of the table's dialogs its contents.
func (t Table) Sheet(dialog activity.Dialog, _ activity.World) scene.Sheet {
	switch dialog {
	case giveUpDialog:
		return activity.Confirm(text.M("friend.give-up"), text.M("friend.give-up.ask", "name", t.name()), NewGame{Rules: t.Moves.Rules(), GiveUp: true}, activity.NoDialog)
	case removeDialog:
		return activity.Confirm(text.M("friend.remove"), text.M("friend.remove.ask", "name", t.name()), Remove{}, activity.NoDialog)
	}
	sheet := scene.Sheet{Title: t.name()}
	if t.canChoose() {
		sheet.Title = text.M("picker.title")
		sheet.Parts = []scene.Part{variant.Choices(t.Moves.Rules(), func(rules engine.Rules) scene.Action { return NewGame{Rules: rules} })}
	}
	sheet.Parts = append(sheet.Parts, scene.Menu{
		{Icon: scene.IconSend, Label: text.M("friend.all"), Link: link.Link{Page: link.Friends}.String()},
		{Icon: scene.IconClose, Label: text.M("friend.remove"), Action: removeDialog},
	})
	return sheet
}

package friend

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// receive takes in what a link says of a pair that is known here, however it has
// come. It returns what there is to say of one that it has not taken.
func (p pair) receive(sent pair, env *activity.Env) scene.Notice {
	isOwn, order := sent.You != p.You, sent.Compare(p.Friend)
	name, signed := p.nameOf(p.theirs()), *sent.nameOf(p.theirs())
	refuse := func(id string) scene.Notice {
		return scene.Notice{Text: text.M(id, "name", sent.name()), Warning: true, Offer: new(scene.Press("friend.trust", trust{sent: sent}))}
	}
	choosesRules := order == 0 && !p.hasBegun() && !p.IsMyTurn() && sent.rules() != p.rules() // whoever starts has the last word
	switch {
	case isOwn:
		return scene.Remark("friend.own-link")
	case *name != "" && signed != "" && signed != *name: // the invitation was passed on
		return refuse("friend.other-sender")
	case (order > 0 || choosesRules) && p.isAnsweredBy(sent):
		p.take(sent, env)
	case order > 0 || !sent.leadsTo(p):
		return refuse("friend.other-moves")
	case *name == "" && signed != "":
		*name, p.Invited = signed, true
		p.keep(env)
	case order < 0:
		return scene.Remark("play.older-link.shared")
	}
	return scene.Notice{}
}

// take makes the friend's copy ours.
func (p pair) take(sent pair, env *activity.Env) {
	if sent.Results != p.Results {
		p.keepGame(env) // its last move may never have been sent by itself
	}
	name := p.nameOf(p.theirs())
	*name = cmp.Or(*sent.nameOf(p.theirs()), *name)
	if sent.Secret == "" {
		p.Secret = "" // they play by links alone
	}
	p.Moves, p.Results, p.Delivery, p.Invited = sent.Moves, sent.Results, store.Received, true
	p.keep(env)
	env.Sound(activity.TuneOf(p.position(), p.theirs()))
}

// leadsTo reports whether later may be the same pair, now or after more play.
// Until its first move, a game may still become another.
func (p pair) leadsTo(later pair) bool {
	if later.Results != p.Results {
		return strings.HasPrefix(later.Results, p.results())
	}
	return !p.hasBegun() || store.Continues(later.Moves, p.Moves)
}

// isAnsweredBy reports whether all that sent adds is the friend's to add: one move,
// or the end of this game and the start of the next.
func (p pair) isAnsweredBy(sent pair) bool {
	added, known := strings.TrimPrefix(sent.Results, p.Results), p.Moves.Len()
	if added != "" {
		known = 0
	}
	isTheirMove := sent.Moves.Len() == known+1 && sent.Moves.Seek(known).Turn() == p.theirs()
	return p.leadsTo(sent) && (isTheirMove || sent.Moves.Len() == 0) && (added == "" || p.canEnd(added))
}

// canEnd reports whether the game has ended with that result, or the friend could
// have ended it so: by a move, or by giving up.
func (p pair) canEnd(result string) bool {
	position := p.position()
	if position.IsOver() || p.IsMyTurn() {
		return p.results() == p.Results+result
	}
	return result == letter(p.You) || slices.ContainsFunc(position.Legal(), func(cell int) bool {
		next := position.After(cell)
		return next.IsOver() && letter(next.Result().Winner()) == result
	})
}

// heard takes in a message, which can speak only for the pair whose secret it has.
// The relay repeats old ones and echoes ours, so only news is remarked on.
func heard(message string, env *activity.Env) {
	l, _ := link.Parse(message)
	p, found := find(env.World, l.Identity)
	if !found || l.Page != link.Friends || l.Secret != p.Secret {
		return
	}
	if message == p.news() && p.Delivery != store.Received && p.Delivery != store.Posted {
		p.Delivery = store.Posted
		p.keep(env)
	}
	notice := p.receive(pairOf(l), env)
	if now, _ := find(env.World, p.Identity); now.Compare(p.Friend) > 0 {
		env.Notify(text.M("friend.news", "name", now.name())) // at their table, the move itself takes its place
	} else if now.hasJoined() && !p.hasJoined() {
		env.Notify(text.M("friend.joined", "name", now.name()))
	}
	env.Then(activity.SaveChanged{})
	if notice.Warning && pairOf(l).Compare(p.Friend) >= 0 {
		env.Then(notice)
	}
}

// trust takes a link after all. The person may have moved at another device.
type trust struct {
	toLobby
	sent pair
}

func (a trust) apply(env *activity.Env) {
	if p, found := find(env.World, a.sent.Identity); found {
		env.Save = env.Save.RemoveFriend(p.Identity) // or the further copy would stay
		p.take(a.sent, env)
		env.Go(p.page())
	}
}

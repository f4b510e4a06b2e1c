package friend

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Table is the board of one friend.
type Table struct {
	activity.AsksNothing // between friends the coach keeps quiet

	pair         // as the Save last had it
	arrived bool // the friend's move has just come
}

type toTable struct{}

func (toTable) Receiver() scene.Receiver { return link.Friend.Receiver() }

// The Table's actions.
type (
	// Undo takes back a move that has not been sent.
	Undo struct{ toTable }
	// Send hands over the link.
	Send struct{ toTable }
	// NewGame starts the pair's next game. With GiveUp, it may leave this one to the friend.
	NewGame struct {
		toTable
		Rules  engine.Rules
		GiveUp bool
	}
	// Remove forgets the friend.
	Remove struct{ toTable }
	// handedOver follows Send, perhaps much later.
	handedOver struct {
		toTable
		identity, news string
	}
)

// Update applies an action, unless it was meant for a board that another tab has changed since.
func (t Table) Update(a scene.Action, env *activity.Env) activity.Activity {
	identity := t.Identity
	if enter, ok := a.(activity.Enter); ok {
		identity = enter.Link.Name
	}
	if sent, ok := a.(handedOver); ok {
		sent.apply(env)
	}
	p, found := find(env.World, identity)
	if !found {
		env.Go(lobby)
		env.Warn(text.M("friend.gone"))
		return t
	}
	if p.Identity != t.Identity || p.Compare(t.Friend) != 0 {
		if p.hasBegun() {
			env.Say(variant.Moved(p.Moves))
		}
		return Table{pair: p, arrived: p.Delivery == store.Received}
	}
	p.act(a, env)
	if now, found := find(env.World, identity); found {
		t.pair, t.arrived = now, t.arrived && now.Compare(p.Friend) == 0
	}
	return t
}

func (p pair) act(a scene.Action, env *activity.Env) {
	switch a := a.(type) {
	case activity.Move:
		p.change(a.Next, env)
		env.Say(variant.Moved(a.Next))
		env.Sound(activity.TuneOf(a.Next.Position(), p.theirs()))
	case Undo:
		if p.canUndo(env.World) {
			env.Save = env.Save.RemoveFriend(p.Identity) // or the further copy would stay
			p.change(p.Moves.Undo(), env)
			env.Say(variant.Undone(p.Moves.Undo()))
		}
	case Send:
		env.Do(activity.ShareLink{
			Fragment: p.news(), Message: p.message(), Copied: text.M("friend.copied"),
			Done: handedOver{identity: p.Identity, news: p.news()},
		})
	case activity.Touch:
		activity.NextRound(env, p.isOver(), p.Time, NewGame{Rules: p.rules()})
	case NewGame:
		p.newGame(a, env)
	case Remove:
		env.Save = env.Save.RemoveFriend(p.Identity)
		env.Go(lobby)
	}
}

// change is news of the person's own.
func (p pair) change(moves engine.Game, env *activity.Env) {
	p.Moves, p.Delivery = moves, store.Unsent
	p.keep(env)
}

func (p pair) canUndo(w activity.World) bool {
	return p.Delivery == store.Unsent && !p.goesByItself(w) && p.hasBegun() && p.Moves.Undo().Turn() == p.You
}

// canChoose reports whether the next game is the person's to choose. An ending is
// sent first, since the next game's link would not show it.
func (p pair) canChoose(w activity.World) bool {
	return p.isOver() && !p.mustSend(w) || !p.hasBegun() && (p.IsMyTurn() || p.Delivery == store.Unsent)
}

// newGame follows from the last alone, so two friends who ask at once get the same one.
func (p pair) newGame(a NewGame, env *activity.Env) {
	first := p.Moves.First()
	switch {
	case a.GiveUp && p.IsMyTurn() && p.hasBegun():
		p.Results, first = p.Results+letter(p.theirs()), first.Other()
	case !p.canChoose(env.World):
		return
	case p.isOver():
		p.keepGame(env)
		p.Results, first = p.results(), first.Other()
	}
	p.change(engine.NewGame(a.Rules, first), env)
	env.Then(activity.NoDialog)
	env.Say(text.M("control.new-game"))
}

func (a handedOver) apply(env *activity.Env) {
	if p, found := find(env.World, a.identity); found {
		p.Invited = true
		if p.news() == a.news && p.Delivery != store.Received {
			p.Delivery = store.Linked
		}
		p.keep(env)
	}
}

// message goes before the link: a line of words, and on 3x3 the board.
func (p pair) message() string {
	lines := activity.TabTitle(variant.Of(p.rules()).Name).String() + "\n"
	if p.rules().Cells() == 9 {
		for cell := range 9 {
			lines += [...]string{"⬜", "❌", "⭕"}[p.position().At(cell)] + [...]string{2: "\n"}[cell%3]
		}
	}
	return lines
}

// AddTopics listens for the friend on screen, whose turn it is or not.
func (t Table) AddTopics(topics map[string]relay.Topic, _ activity.World, isShowing bool) {
	if isShowing {
		t.addTopic(topics)
	}
}

// Game returns the game on the board.
func (t Table) Game() engine.Game { return t.Moves }

// Record returns it with who plays it.
func (t Table) Record() store.Game { return t.pair.Game() }

// TakesMoves holds only on the person's own turn.
func (t Table) TakesMoves() bool { return t.IsMyTurn() }

// Trail is one step from the game at home.
func (t Table) Trail() []link.Link { return []link.Link{t.page()} }

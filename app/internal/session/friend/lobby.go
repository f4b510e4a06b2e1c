package friend

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/name"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// listenFor is how long after its last move a game that is not on screen is
// listened for, in milliseconds. Some are never finished.
const listenFor = 7 * 24 * 60 * 60 * 1000

// Lobby lists the friends, and asks what a game with a new one needs.
type Lobby struct {
	activity.AsksNothing
	link      link.Link // an invitation, or the variant to invite to
	name      string
	theyStart bool
}

type toLobby = activity.ToLobby

// The Lobby's actions.
type (
	// SetName is the name as typed so far.
	SetName struct {
		toLobby
		Name string
	}
	// SetStarter chooses who moves first.
	SetStarter struct {
		toLobby
		They bool
	}
	// Begin starts a game with a new friend, or accepts theirs.
	Begin struct{ toLobby }
)

// Update applies an action.
func (l Lobby) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		l = Lobby{link: a.Link, name: env.Save.Settings.Name}
		if l.link.HasGame {
			l.open(env)
		}
	case activity.Heard:
		heard(a.Text, env)
	case trust:
		a.apply(env)
	case SetName:
		l.name = name.Clean(a.Name)
		env.Then(activity.Dismiss{})
	case SetStarter:
		l.theyStart = a.They
	case Begin:
		env.Save.Settings.Name = cmp.Or(l.name, env.Save.Settings.Name)
		l.begin(env)
	}
	return l
}

// open follows a friend's link. It stays to ask for a name or for leave to use the relay,
// and before it seats someone in the middle of games that this device does not know.
func (l *Lobby) open(env *activity.Env) {
	sent := pairOf(l.link)
	l.name = cmp.Or(l.name, *sent.nameOf(sent.You))
	isForMe := *sent.nameOf(sent.You) != "" || sent.Results == "" && sent.Moves.Len() < 2 && *sent.nameOf(sent.theirs()) != l.name
	if p, found := find(env.World, sent.Identity); found {
		env.Go(p.page())
		env.Then(p.receive(sent, env))
	} else if slices.ContainsFunc(env.Save.Friends, func(f store.Friend) bool { return strings.HasPrefix(f.Identity, sent.Identity) }) {
		env.Go(lobby)
		env.Warn(text.M("link.cut-short"))
	} else if l.name != "" && isForMe && !sent.isLive(env.World) {
		l.begin(env)
	}
}

func (l *Lobby) begin(env *activity.Env) {
	if l.name == "" {
		env.Warn(text.M("friend.no-name"))
		return
	}
	p := l.proposal(env.World)
	if !l.link.HasGame {
		p.Identity = env.NewID()
		if env.Relay.URL != "" {
			p.Secret = env.Relay.NewSecret()
		}
	}
	if _, found := find(env.World, p.Identity); !found { // another tab may have accepted
		p.keep(env)
	}
	env.Go(p.page())
	l.name = "" // so that a double tap begins one game
}

// proposal returns the pair that Begin would make.
func (l Lobby) proposal(w activity.World) pair {
	p := pairOf(l.link)
	switch {
	case !l.link.HasGame:
		p.You, p.Delivery, p.Invited = engine.X, store.Unsent, false
		if p.Moves = engine.NewGame(l.link.Rules, engine.X); l.theyStart {
			p.Moves = engine.NewGame(l.link.Rules, engine.O)
		}
	case p.isLive(w):
		p.Delivery = store.Linked // the relay is to tell them who has accepted, but no link has to
	default:
		p.Secret = "" // nobody here has agreed to a relay
	}
	*p.nameOf(p.You) = l.name
	return p
}

// AddTopics listens for the games that wait for a friend, and posts what is unsent.
// With the list on screen, a finished game may bring a rematch.
func (l Lobby) AddTopics(topics map[string]relay.Topic, w activity.World, isShowing bool) {
	for _, friend := range w.Save.Friends {
		p := pair{friend}
		waits := !p.IsMyTurn() && (!p.isOver() || p.Delivery == store.Unsent || isShowing)
		if waits && p.Invited && w.Now-p.Time < listenFor {
			p.addTopic(topics)
		}
	}
}

// Trail keeps an invitation in the address until it is accepted.
func (l Lobby) Trail() []link.Link { return []link.Link{l.link} }

// Scene is the list and the form, or an invitation.
func (l Lobby) Scene(w activity.World) scene.Scene {
	s := activity.PageOffGame(text.M("friend.title"))
	p, page := l.proposal(w), scene.Document{Look: "narrow"}
	v, start := variant.Of(p.rules()), "friend.start"
	nameField := scene.Field{
		Key: l.link.String(), Label: text.M("friend.name"), Value: l.name, MaxLength: name.MaxTyped,
		Typed: func(typed string) scene.Action { return SetName{Name: typed} }, Submit: Begin{},
	}
	if l.link.HasGame {
		start = "friend.accept"
		page.Intro = []scene.Part{scene.Title(text.M("friend.invites", "name", p.name(), "variant", v.Name)), scene.Preview{Picture: variant.Picture(p.Moves.String())}, nameField}
	} else {
		page.Intro = append(friendList(w), scene.Title(text.M("friend.new", "variant", v.Name)), nameField)
		page.Body = []scene.Part{scene.Radios{Legend: text.M("players.starter"), Options: []scene.Control{
			scene.Option(text.M("player.you"), !l.theyStart, SetStarter{}),
			scene.Option(text.M("friend.they"), l.theyStart, SetStarter{They: true}),
		}}}
	}
	how := scene.Muted("friend.by-links")
	if p.isLive(w) || !l.link.HasGame && w.Relay.URL != "" {
		_, host, _ := strings.Cut(w.Relay.URL, "//")
		how = scene.Muted("friend.by-relay", "relay", text.Verbatim(host))
	}
	page.Body = append(page.Body, scene.Primary(start, Begin{}), how)
	s.Page = page
	return s
}

// friendList has first those who wait for the person here.
func friendList(w activity.World) []scene.Part {
	var waiting, rest scene.Choices
	for _, friend := range w.Save.Friends {
		p := pair{friend}
		row := scene.Choice{
			Control: scene.Control{Label: p.name(), Detail: p.status(w), Chosen: p.Invited && p.IsMyTurn() || p.mustSend(w) && (p.Invited || p.hasBegun()), Link: p.page().String()},
			Picture: variant.Thumbnail(p.Moves.String()),
			Note:    text.M("history.tally", "first", text.M("player.you"), "wins", p.wins(p.You), "second", p.name(), "losses", p.wins(p.theirs()), "ties", p.wins(engine.Nobody)),
		}
		if row.Chosen {
			waiting = append(waiting, row)
		} else if p.Invited {
			rest = append(rest, row)
		}
	}
	return []scene.Part{slices.Concat(waiting, rest)}
}

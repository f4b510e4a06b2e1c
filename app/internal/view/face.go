package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// A robot is drawn on a square of 100: its gear, a head, and a dark visor that
// shows its mood. The stylesheet has each one's two colours.
const (
	robotHead  = "M40 34h20a25 25 0 0 1 25 25v9a25 25 0 0 1-25 25H40a25 25 0 0 1-25-25v-9a25 25 0 0 1 25-25z"
	robotVisor = "M38 44h24a17 17 0 0 1 17 17v7a17 17 0 0 1-17 17H38a17 17 0 0 1-17-17v-7a17 17 0 0 1 17-17z"
	robotEars  = "M13 57h-4v14h4zM87 57h4v14h-4z"
)

// gear is what each wears in the colour of its head, and in its second colour.
var gear = [...][2]string{
	{"M50 34V20", robotEars + "M50 8a6 6 0 1 0 .01 0"},
	{"M50 34V22", "M50 23c0-12 9-16 21-15 0 11-8 16-21 15zM49 25c-2-9-9-11-18-9 2 8 9 11 18 9z"},
	{"M29 40C18 20 22 4 31 4s14 16 13 32zM71 40c11-20 12-32 3-33S57 20 56 36z", "M34 28l-3-14M66 28l5-12"},
	{"M50 30V14" + robotEars, "M33 32c3-11 31-11 34 0zM50 13L26 7v8zM50 13l24 2V7z"},
	{"M24 22a12 12 0 1 0 .01 0M76 22a12 12 0 1 0 .01 0", "M23 29a4 4 0 1 0 .01 0M77 29a4 4 0 1 0 .01 0"},
	{"M17 52V16l26 19zM83 52V16L57 35z", "M23 35v-7l6 4zM77 35v-7l-6 4zM3 62l9 3M3 76l9-3M97 62l-9 3M97 76l-9-3"},
	{"M40 34q0-13-9-17M60 34q0-13 9-17", "M28 10a5 5 0 1 0 .01 0M72 10a5 5 0 1 0 .01 0M16 56C0 40-2 66 14 68zM84 56c16-16 18 10 2 12z"},
	{robotEars, "M41 33l9-23 9 23zM24 41l1-20 13 13zM76 41l-1-20-13 13z"},
	{"M17 54L9 26l26 10zM83 54l8-28-26 10z", "M22 19l28-10 28 10-28 10zM37 25v7h26v-7M78 19v9"},
	{robotEars, "M20 37q30-9 60 0L67 29 58 10 76 8 52 3 33 29z"},
	{robotEars, "M30 34l-5-22 14 10 11-16 11 16 14-10-5 22z"},
}

// looks are each mood's eyes, in a broad pen, and the rest, in a fine one.
var looks = map[scene.Mood][2]string{
	scene.Mascot:   {"", "M31 54l12 12m0-12L31 66M63 53a7 7 0 1 0 .01 0M43 74q7 6 14 0"},
	scene.Calm:     {"M37 58v5M63 58v5", "M43 73q7 6 14 0"},
	scene.Thinking: {"M41 56v3M67 56v3", "M46 76l9-2"},
	scene.Blocking: {"M37 62v2M63 62v2", "M30 52l13 4M70 52l-13 4M43 76h9q5 0 7-3"},
	scene.Sly:      {"M37 58v5", "M69 57l-11 4 11 3M40 73q11 9 22-2"},
	scene.Worried:  {"M37 62v3M63 62v3", "M30 55l11-4M70 55l-11-4M40 77q3-4 7-1t7 0 6 1"},
	scene.Glad:     {"", "M31 62q6-10 12 0M57 62q6-10 12 0M41 71h18q-9 14-18 0z"},
	scene.Amazed:   {"", "M37 52l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM63 52l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM50 72a4 4 0 1 0 .01 0"},
}

// A face is made anew for another robot, so that the stylesheet has it walk on.
type face struct {
	app.Compo
	Of scene.Face
}

func (f *face) CompoID() string { return strconv.Itoa(f.Of.Level) }

func (f *face) Render() app.UI {
	if f.Of.Mood == "" {
		return app.Span()
	}
	worn, look := gear[f.Of.Level], looks[f.Of.Mood]
	return drawing("face", "0 0 100 100",
		path("seal", circle(50, 54, 47)), path("skin", worn[0]), path("skin", robotHead), path("trim", worn[1]),
		path("visor", robotVisor), path("eyes", look[0]), path("mouth", look[1]), path("star", string(scene.IconStar)),
	).Class("cast-"+f.CompoID(), string(f.Of.Mood), when(f.Of.Stamped, "stamped"))
}

func level(l scene.Level) app.UI {
	return button("level", l.Control).Aria("pressed", l.Chosen).Body(portrait(l))
}

func portrait(l scene.Level) app.UI {
	stamp := text.M(when(l.Face.Stamped, "stamp.has"))
	return inline("portrait", &face{Of: l.Face}, span("label", l.Label), span("muted", l.Detail), span("unseen", stamp))
}

// An aside is a component so that it is compared, not drawn again, at each move.
type aside struct {
	app.Compo
	Of scene.Aside
}

func (component *aside) Render() app.UI {
	a := component.Of
	if a.Opponents != nil {
		return div("aside welcome", opponents(a.Opponents, &face{Of: scene.Face{Level: 1, Mood: scene.Glad}}))
	}
	return app.Div().Class("aside", when(a.Trophy, "decided")).Body(
		div("rival", &face{Of: a.Face}, icon(scene.IconTrophy), notice("bubble", scene.Notice{Text: a.Says}), inline("next", &face{Of: a.Next})),
		div("collection", list(a.Collection, portrait)),
		div("played", list(a.Moves, move)),
	)
}

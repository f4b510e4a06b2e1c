package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// boardPage is the board with what goes round it.
func boardPage(s scene.Screen) app.UI {
	return app.Main().Class("play", when(s.Panel == nil, "fitted")).Body(
		part(s.Header),
		&aside{Of: s.Aside},
		part(s.Strip),
		speech("speech", s.Speech, s.Dialog == nil),
		status(s),
		iconButton(s.Sound).ID("sound").Aria("pressed", s.Sound.Chosen),
		board(s.Board, s.Cursor),
		notice("detail", s.Detail),
		paragraph("echo", s.Aside.Says).Aria("hidden", true),
		div("controls", each(s.Controls, func(i int, c scene.Control) app.UI { return &boardControl{Index: i, Control: c} })),
		panel(s.Panel, s.Notice),
		&footer{Footer: s.Footer, Learn: s.Learn},
		confetti(s.Board),
	)
}

func status(s scene.Screen) app.UI {
	seen, unseen := s.Status, text.Msg{}
	if !s.Refusal.IsZero() {
		seen, unseen = s.Refusal, text.Verbatim(". "+s.Status.String())
	}
	var badge app.UI = app.Span()
	if s.Player != scene.NoMark {
		badge = mark(s.Player)
	}
	return app.P().Class("status", when(!s.Refusal.IsZero(), "invalid"), when(s.Board.Over, "over")).Role("status").
		Attr("data-everyday", s.Everyday).Body(badge, span("text", seen), span("unseen", unseen))
}

// A boardControl is one of the buttons under the board.
type boardControl struct {
	app.Compo
	Index   int
	Control scene.Control
}

func (b *boardControl) Render() app.UI {
	c := b.Control
	return button("control", c).Class(when(c.Primary, "primary"), when(c.Icon == "", "wide")).
		ID("control-"+strconv.Itoa(b.Index)).Body(icon(c.Icon), say(c.Label))
}

func banner(b scene.Banner) app.UI {
	return div("strip banner",
		say(b.Text),
		only(b.Total > 0, app.Progress().Aria("label", b.Text).Max(b.Total).Value(b.Done)),
		buttons("quiet", b.Controls),
	)
}

type footer struct {
	app.Compo
	Footer scene.Footer
	Learn  scene.Control
}

func (f *footer) Render() app.UI {
	var state app.UI
	if f.Footer.UpdateReady {
		state = inline("", say(text.M("footer.update-ready")), labelled("quiet", scene.Press("footer.update", activity.Do{Effect: activity.UpdateApp{}})))
	} else if f.Footer.OfflineReady {
		state = inline("", icon(scene.IconCheck), say(text.M("footer.offline")))
	}
	return app.Footer().Class("foot").Body(learnLink(f.Learn), state)
}

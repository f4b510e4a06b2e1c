package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// panel draws what stands beside the analysis board, or under it on a phone.
func panel(p *scene.Analysis, notice text.Msg) app.UI {
	if p == nil {
		return nil
	}
	lists := div("lists",
		div("best", only(!p.BestTitle.IsZero(), heading(p.BestTitle)), branches(p.Best)),
		&moveList{Variations: p.Moves},
	)
	if len(p.Tabs) > 1 && p.Tabs[1].Chosen {
		lists = div("tree", paragraph("label", p.Note), branches(p.Tree))
	}
	return div("panel",
		graph(p.Graph),
		div("segments", list(p.Tabs, func(c scene.Control) app.UI { return labelled("", c).Aria("pressed", c.Chosen) })),
		lists,
		tools(p.Tools, app.Details().Class("fold").Body(
			app.Summary().Class("chip").Body(icon(scene.IconDown), say(text.M("menu.more"))), tools(p.More, paragraph("notice", notice).Aria("hidden", true)),
		)),
	)
}

func tools(all []scene.Control, last app.UI) app.UI {
	return div("tools", list(all, func(c scene.Control) app.UI {
		if c.Icon == "" {
			return chip(c)
		}
		return button("chip", c).Body(icon(c.Icon), say(c.Label))
	}), last)
}

// graph draws X's share of the chances from the bottom and O's from the top. An
// unseen slider lies over it, for taps, keys and screen readers alike.
func graph(g scene.Graph) app.UI {
	var curve, below, above, dots string
	for moves, chance := range g.Chances {
		curve += fmt.Sprintf("L%d %d", moves, 100-chance)
	}
	if curve != "" {
		curve = "M" + curve[1:]
		below, above = curve+"V100H0z", curve+"V0H0z"
	}
	for _, moves := range g.Mistakes {
		dots += fmt.Sprintf("M%d %dh0", moves, 100-g.Chances[moves])
	}
	seek := func(ctx app.Context, e app.Event) {
		if moves, err := strconv.Atoi(browser.ValueOf(e)); err == nil {
			send(ctx, g.Seek(moves))
		}
	}
	width := strconv.Itoa(max(g.Moves, 1))
	return div("graph",
		mark(scene.O), mark(scene.X),
		drawing("curve", "0 0 "+width+" 100",
			path("x", below), path("o", above), path("even", "M0 50h"+width), path("edge", curve),
			path("at", "M"+strconv.Itoa(g.At)+" 0v100"), path("halo", dots), path("dots", dots),
		).Attr("preserveAspectRatio", "none"),
		&slider{At: g.At, Most: g.Moves, Spoken: g.Spoken.String(), changed: seek},
	).Class(when(g.Moves == 0, "empty"))
}

// A slider's CompoID starts it afresh with each length of game: a browser would
// cut a new value down to the old maximum.
type slider struct {
	app.Compo
	At, Most int
	Spoken   string
	changed  app.EventHandler
}

func (s *slider) CompoID() string { return strconv.Itoa(s.Most) }

func (s *slider) OnMount(app.Context) { browser.SetValue(".graph input", strconv.Itoa(s.At)) }

func (s *slider) OnUpdate(ctx app.Context) { s.OnMount(ctx) }

func (s *slider) Render() app.UI {
	return app.Input().Type("range").Max(s.Most).Aria("label", text.M("review.graph")).Aria("valuetext", s.Spoken).OnInput(s.changed)
}

type moveList struct {
	app.Compo
	Variations []scene.Variation
}

func (l *moveList) OnMount(ctx app.Context) { l.OnUpdate(ctx) }

func (l *moveList) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { browser.Reveal(".moves", "[aria-current]") })
}

func (l *moveList) Render() app.UI {
	const deepest = 3
	return group("moves", text.M("review.moves"), list(l.Variations, func(v scene.Variation) app.UI {
		return div("depth-"+strconv.Itoa(min(v.Depth, deepest)), list(v.Moves, move))
	}))
}

func move(m scene.Move) app.UI { return &listedMove{Move: m} }

type listedMove struct {
	app.Compo
	Move scene.Move
}

func (l *listedMove) Render() app.UI {
	m := l.Move
	content := []app.UI{count(m.Number), mark(m.Mark), span("unseen", text.Verbatim(strings.ToUpper(string(m.Mark)))), say(m.Label)}
	if !m.Detail.IsZero() {
		content = append(content, span("unseen", text.M("cell.mistake")), span("cost", m.Detail))
	}
	if m.Action == nil {
		return inline("move", content...)
	}
	return button("move", m.Control).Class(when(!m.Detail.IsZero(), "mistake")).Aria("current", when(m.Chosen, "true")).Body(content...)
}

func branches(all []scene.Branch) app.UI {
	if len(all) == 0 {
		return nil
	}
	return app.Ul().Body(list(all, func(b scene.Branch) app.UI {
		row := button("branch", b.Control)
		var drawn app.UI
		if b.Picture != nil {
			drawn = &picture{Of: b.Picture}
			row.Aria("expanded", b.Chosen)
		}
		return item(
			row.Body(drawn, span("label", b.Label), span("value "+b.Look, b.Value), span("muted", b.Detail), shares(b.Games)),
			branches(b.Branches),
		)
	}))
}

// shares draws a bar in three parts: X's wins, the ties, and O's wins.
func shares(games [3]int) app.UI {
	all := games[0] + games[1] + games[2]
	if all == 0 {
		return nil
	}
	x, ties := 1000*games[0]/all, 1000*(games[0]+games[1])/all
	return drawing("shares", "0 0 1000 1",
		path("x", fmt.Sprintf("M0 0H%dv1H0", x)), path("", fmt.Sprintf("M%d 0H%dv1H%[1]d", x, ties)), path("o", fmt.Sprintf("M%d 0H1000v1H%[1]d", ties)),
	).Attr("preserveAspectRatio", "none")
}

package view

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// learnLink is the quiet link under a board. Its element stays, so that the
// footer's other children keep their places.
func learnLink(c scene.Control) app.UI {
	if c.Link == "" {
		return app.Span()
	}
	return app.A().ID("learn").Class("learn").Href(c.Link).Body(icon(c.Icon), span("label", c.Label))
}

func steps(s scene.Steps) app.UI {
	return div("strip steps", span("unseen", s.Text), each(s.Done, func(i int, done bool) app.UI {
		return inline("dot", icon(scene.IconCheck)).Class(when(done, "done"), when(i == s.Current, "current"))
	}))
}

func paths(all scene.Paths) app.UI {
	return app.Ul().Class("paths").Body(list(all, func(p scene.Path) app.UI {
		emblem := icon(p.Icon)
		if p.Picture != nil {
			emblem = &picture{Of: p.Picture}
		}
		bar := only(p.Total > 0, app.Progress().Aria("hidden", true).Max(p.Total).Value(p.Done))
		return item(app.A().Class("path", when(p.Primary, "up-next")).Href(p.Link).Body(
			inline("emblem", emblem),
			inline("about", span("label", p.Label), span("muted", p.Detail), bar),
			only(p.Chosen, badge("learn.done")),
		))
	}))
}

// badge is a tick, which screen readers call by the message of that ID.
func badge(id string) app.UI {
	return inline("badge", icon(scene.IconCheck), span("unseen", text.M(id)))
}

func terms(class string, all []scene.Term) app.UI {
	return app.Dl().Class(class).Body(list(all, func(t scene.Term) app.UI {
		return div("", app.Dt().Body(say(t.Name)), app.Dd().Body(say(t.Meaning)))
	}))
}

// chart draws levels as stairs.
func chart(c scene.Chart) app.UI {
	levels := c.Levels
	if len(levels) == 0 {
		return region("chart", heading(c.Name), paragraph("", c.Summary))
	}
	var rules, stairs string
	var scale []app.UI
	for level := c.Top; level > 0; level -= 2 {
		rules += fmt.Sprintf("M0 %dH%d", c.Top-level, len(levels))
		scale = append(scale, count(level))
	}
	for _, level := range levels {
		stairs += fmt.Sprintf("V%dh1", c.Top-level)
	}
	plot := drawing("", fmt.Sprintf("0 0 %d %d", len(levels), c.Top),
		path("rules", rules),
		path("ground", fmt.Sprintf("M0 %d%sV%[1]dz", c.Top, stairs)),
		path("stairs", fmt.Sprintf("M0 %d%s", c.Top-levels[0], stairs)),
	).Attr("preserveAspectRatio", "none")

	return region("chart",
		heading(c.Name),
		paragraph("", c.Summary),
		div("plot", div("scale", scale...), plot, div("dates", say(c.From), say(c.To))).Aria("hidden", true),
		only(len(c.Changes) > 0, app.Details().Body(app.Summary().Class("quiet").Body(say(c.InWords)), terms("changes", c.Changes))),
	)
}

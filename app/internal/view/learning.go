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
	return app.Div().Class("strip steps").Body(span("unseen", s.Text), each(s.Done, func(i int, done bool) app.UI {
		return app.Span().Class("dot", when(done, "done"), when(i == s.Current, "current")).Body(icon(scene.IconCheck))
	}))
}

func paths(all scene.Paths) app.UI {
	return app.Ul().Class("paths").Body(each(all, func(_ int, p scene.Path) app.UI {
		emblem := icon(p.Icon)
		if p.Picture != nil {
			emblem = &picture{Of: p.Picture}
		}
		var bar, badge app.UI
		if p.Total > 0 {
			bar = app.Progress().Aria("hidden", true).Max(p.Total).Value(p.Done)
		}
		if p.Chosen {
			badge = app.Span().Class("badge").Body(icon(scene.IconCheck), span("unseen", text.M("learn.done")))
		}
		return app.Li().Body(app.A().Class("path", when(p.Primary, "up-next")).Href(p.Link).Body(
			app.Span().Class("emblem").Body(emblem),
			app.Span().Class("about").Body(span("label", p.Label), span("muted", p.Detail), bar),
			badge,
		))
	}))
}

func terms(class string, all []scene.Term) app.UI {
	return app.Dl().Class(class).Body(each(all, func(_ int, t scene.Term) app.UI {
		return app.Div().Body(app.Dt().Body(say(t.Name)), app.Dd().Body(say(t.Meaning)))
	}))
}

// chart draws levels as stairs.
func chart(c scene.Chart) app.UI {
	levels := c.Levels
	if len(levels) == 0 {
		return app.Section().Class("chart").Body(app.H2().Body(say(c.Name)), paragraph("", c.Summary))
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

	var inWords app.UI
	if len(c.Changes) > 0 {
		inWords = app.Details().Body(app.Summary().Class("quiet").Body(say(c.InWords)), terms("changes", c.Changes))
	}
	return app.Section().Class("chart").Body(
		app.H2().Body(say(c.Name)),
		paragraph("", c.Summary),
		app.Div().Class("plot").Aria("hidden", true).Body(
			app.Div().Class("scale").Body(scale...), plot, app.Div().Class("dates").Body(say(c.From), say(c.To)),
		),
		inWords,
	)
}

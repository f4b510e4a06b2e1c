package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// words is a span that is replaced whenever its text changes. A browser's page
// translator swaps text nodes for its own, and go-app would go on updating the
// ones that it took out. So every word on the page is drawn through here.
type words struct {
	app.Compo
	Class, Text string
}

func (w *words) CompoID() string { return w.Text }

func (w *words) Render() app.UI { return app.Span().Class(w.Class).Text(w.Text) }

func span(class string, message text.Msg) app.UI { return &words{Class: class, Text: message.String()} }

// say draws a message inside an element, which stays empty if there is none.
func say(message text.Msg) app.UI {
	if message.IsZero() {
		return nil
	}
	return span("", message)
}

func count(n int) app.UI { return span("count", number(n)) }

func number(n int) text.Msg { return text.M("text.number", "n", n) }

// symbol draws a number or a letter of the board, which translators are told to leave alone.
func symbol(class, label string) app.HTMLSpan { return inline(class).Text(label) }

func heading(title text.Msg) app.HTMLH2 { return app.H2().Body(say(title)) }

func subheading(title text.Msg) app.UI { return app.H3().Body(say(title)) }

func paragraph(class string, message text.Msg) app.HTMLP {
	return app.P().Class(class).Body(say(message))
}

func notice(class string, n scene.Notice) app.HTMLP {
	var offer app.UI
	if n.Offer != nil {
		offer = labelled("quiet offer", *n.Offer)
	}
	return app.P().Class(class, when(n.Warning, "warning")).Body(say(n.Text), offer).Aria("live", "polite").Aria("atomic", true)
}

// speech is read out and never seen. It is silent unless it is in front.
func speech(id string, s scene.Speech, inFront bool) app.UI {
	// A screen reader reads only what has changed, so every other text gets a space.
	spoken := when(inFront, s.Text.String()+strings.Repeat("\u00a0", s.Count%2))
	return notice("unseen", scene.Notice{Text: text.Verbatim(spoken)}).ID(id)
}

package view

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

type gameHeader struct {
	app.Compo
	Header scene.GameHeader
}

func (g *gameHeader) Render() app.UI {
	name, ids := g.Header.Variant, [...]string{"two-players", "computer", "friend"}
	return app.Header().Class("top").Body(
		app.H1().Class("unseen").TabIndex(-1).Body(say(text.M("title.app"))),
		opens("variant", activity.VariantDialog).ID("variant").Class(when(utf8.RuneCountInString(name.String()) > 7, "long")).
			Aria("label", text.M("picker.button", "variant", name).String()).
			Body(say(name), icon(scene.IconDown)),
		app.Div().Class("segments").Role("group").Aria("label", text.M("player.opponent").String()).
			Body(each(g.Header.Opponents, func(i int, c scene.Control) app.UI {
				return button(when(!c.Detail.IsZero(), "news"), c).ID(ids[i]).Aria("pressed", c.Chosen).Body(icon(c.Icon), say(c.Label), span("unseen", c.Detail))
			})),
		menuButton(),
	)
}

func pageHeader(h scene.PageHeader) app.UI {
	name := h.Back.Label.String()
	return app.Header().Class("top").Body(
		app.A().Class("icon-button").Href(h.Back.Link).Aria("label", name).Title(name).Body(icon(h.Back.Icon)),
		app.H1().TabIndex(-1).Body(say(h.Title)),
		menuButton(),
	)
}

func menuButton() app.UI {
	return iconButton(scene.Control{Icon: scene.IconMenu, Label: text.M("menu.title"), Action: activity.MenuDialog}).ID("menu").Aria("haspopup", "dialog")
}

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
	name := g.Header.Variant
	return header(
		button("variant", scene.Control{Action: activity.VariantDialog}).Aria("haspopup", "dialog").ID("variant").Class(when(utf8.RuneCountInString(name.String()) > 7, "long")).
			Aria("label", text.M("picker.button", "variant", name)).
			Body(say(name), icon(scene.IconDown)),
		app.H1().Class("brand").TabIndex(-1).Body(&face{Of: scene.Face{Mood: scene.Mascot}}, say(text.M("site.name"))),
		opponents(g.Header.Opponents, icon(scene.IconRobot)),
	)
}

// opponents are two players, the robot and a friend, each a picture over a word.
func opponents(all []scene.Control, robot app.UI) app.UI {
	if all == nil {
		return app.Span()
	}
	ids, pictures := [...]string{"two-players", "computer", "friend"}, [...]app.UI{icon(scene.IconTwo), robot, icon(scene.IconSend)}
	return group("segments opponents", text.M("player.opponent"), each(all, func(i int, c scene.Control) app.UI {
		return button(when(!c.Detail.IsZero(), "news"), c).ID(ids[i]).Aria("pressed", c.Chosen).Body(pictures[i], say(c.Label), span("unseen", c.Detail))
	}))
}

func pageHeader(h scene.PageHeader) app.UI {
	return header(iconButton(h.Back), app.H1().TabIndex(-1).Body(say(h.Title)))
}

// header ends with the menu's button.
func header(body ...app.UI) app.UI {
	menu := iconButton(scene.IconMenu.Press("menu.title", activity.MenuDialog)).ID("menu").Aria("haspopup", "dialog")
	return app.Header().Class("top").Body(append(body, menu)...)
}

package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

func languages(all scene.Languages) app.UI {
	choose := func(ctx app.Context, e app.Event) {
		if i, err := strconv.Atoi(browser.ValueOf(e)); err == nil {
			send(ctx, all[i].Action)
		}
	}
	options := each(all, func(i int, l scene.Language) app.UI {
		return app.Option().Value(i).Attr("lang", l.Tag).Selected(l.Chosen).Text(l.Label.String())
	})
	return app.Label().Class("field languages").Body(
		icon(scene.IconGlobe),
		say(text.M("menu.language")),
		app.Select().ID("language").Attr("translate", "no").OnChange(choose).Body(options),
	)
}

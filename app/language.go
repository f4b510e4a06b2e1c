package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/text"
)

// useLanguage has every message speak the language that the boot script has
// loaded, and returns its tag.
func useLanguage() string {
	language := *text.English
	if file := browser.Catalogue(); file != "" {
		language.Catalogue, _ = text.ParseCatalogue(file) // The builder has refused bad lines.
		language.Plural, language.Number = browser.Plurals(), browser.Numbers()
	}
	language.Locale = browser.Locale()
	date := browser.Dates()
	language.Date = func(d text.Date) string { return date(int64(d)) }
	text.Use(&language)
	return browser.LanguageTag()
}

// followLanguage takes up a language that has arrived since the last render.
func (r *root) followLanguage() {
	if r.language == browser.LanguageTag() {
		return
	}
	r.language = useLanguage()
	if browser.DialogIsOpen() {
		r.afterRender(browser.ReturnToLanguages)
	}
}

// inLanguage is the page in one language. Components are drawn again only when
// their messages change, so a new language needs a new page.
type inLanguage struct {
	app.Compo
	Tag  string
	Draw func() app.UI // go-app finds no two functions equal, so it always draws
}

// CompoID tells go-app when to build the page afresh.
func (l *inLanguage) CompoID() string { return l.Tag }

// Render draws the page.
func (l *inLanguage) Render() app.UI { return l.Draw() }

package browser

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// languages lists those that the site has a catalogue for, each under its own name.
func languages() (all []scene.Language) {
	listed := shell.Get("languages")
	for i := range listed.Length() {
		all = append(all, scene.Language{Tag: stringOf(listed.Index(i), "tag"), Name: stringOf(listed.Index(i), "name")})
	}
	return all
}

// ChooseLanguage asks for a language by its tag, or with "" for the browser's.
// The shell changes once its catalogue has arrived.
func ChooseLanguage(tag string) {
	if chosen == nil || *chosen != tag {
		chosen = &tag
		shell.Call("chooseLanguage", tag)
	}
}

var chosen *string

// LanguageTag names the language in use.
func LanguageTag() string { return stringOf(shell.Get("language"), "tag") }

// Locale adds the player's region to that.
func Locale() string { return stringOf(shell.Get("language"), "locale") }

// Language returns the one in use, which writes numbers and dates as the player's region does.
func Language() *text.Language {
	language := *text.English
	if file := stringOf(shell.Get("language"), "catalogue"); file != "" { // English has none
		language.Catalogue, _ = text.ParseCatalogue(file) // The builder has refused bad lines.
		language.Plural = remembered(intl("PluralRules", "tag", nil), "select")
		language.Number = remembered(intl("NumberFormat", "locale", nil), "format")
	}
	language.Locale = Locale()
	dates := intl("DateTimeFormat", "locale", object{"year": "numeric", "month": "short", "day": "numeric", "hour": "numeric", "minute": "2-digit"})
	language.Date = func(date text.Date) (written string) {
		_ = try(func() { written = dates().Call("format", float64(date)).String() }) // It throws at a time out of range.
		return written
	}
	return &language
}

// intl makes one of Intl's objects on first use, since that takes milliseconds.
func intl(kind, field string, options object) func() app.Value {
	return sync.OnceValue(func() app.Value {
		language, constructor := shell.Get("language"), global("Intl").Get(kind)
		var made app.Value
		// A browser may report a tag that its own Intl refuses, such as en-US@posix.
		if try(func() { made = constructor.New(language.Get(field), options) }) != nil {
			made = constructor.New(language.Get("tag"), options)
		}
		return made
	})
}

// remembered spares a call into JavaScript for each small number on each render.
func remembered(formatter func() app.Value, method string) func(int) string {
	var known [256]string
	return func(n int) string {
		if n < 0 || n >= len(known) {
			return formatter().Call(method, n).String()
		}
		if known[n] == "" {
			known[n] = formatter().Call(method, n).String()
		}
		return known[n]
	}
}

// ReturnToLanguages opens the dialog of a page that has been built afresh, and
// puts the focus back where the language was chosen.
func ReturnToLanguages() {
	focus("#menu") // The dialog gives the focus back to this.
	ShowDialog(true)
	focus("#language")
}

// ZoneOffset returns how many seconds the device's clock is ahead of UTC now.
func ZoneOffset() int { return -60 * global("Date").New().Call("getTimezoneOffset").Int() }

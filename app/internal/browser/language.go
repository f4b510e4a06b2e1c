package browser

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Language is one that the site has a catalogue for.
type Language struct{ Tag, Name string }

// Languages lists them, each under its own name.
func Languages() []Language {
	listed := shell().Get("languages")
	languages := make([]Language, listed.Length())
	for i := range languages {
		languages[i] = Language{listed.Index(i).Get("tag").String(), listed.Index(i).Get("name").String()}
	}
	return languages
}

// ChooseLanguage asks for a language by its tag, or with "" for the browser's.
// The shell changes once its catalogue has arrived.
func ChooseLanguage(tag string) {
	if chosen == nil || *chosen != tag {
		chosen = &tag
		shell().Call("chooseLanguage", tag)
	}
}

var chosen *string

// LanguageTag names the language in use.
func LanguageTag() string { return shell().Get("language").Get("tag").String() }

// Locale adds the player's region to that.
func Locale() string { return shell().Get("language").Get("locale").String() }

// Catalogue returns that language's file. It is empty for English.
func Catalogue() string { return shell().Get("language").Get("catalogue").String() }

// Plurals returns the plural rule of the language in use.
func Plurals() func(n int) string { return remembered(intl("PluralRules", "tag", nil), "select") }

// Numbers returns its way of writing numbers, in the player's region.
func Numbers() func(n int) string { return remembered(intl("NumberFormat", "locale", nil), "format") }

// Dates returns its way of writing a time given in Unix milliseconds.
func Dates() func(millis int64) string {
	format := intl("DateTimeFormat", "locale", map[string]any{"year": "numeric", "month": "short", "day": "numeric", "hour": "numeric", "minute": "2-digit"})
	return func(millis int64) (written string) {
		_ = try(func() { written = format().Call("format", float64(millis)).String() }) // It throws at a time out of range.
		return written
	}
}

// intl makes one of Intl's objects on first use, since that takes milliseconds.
func intl(kind, field string, options map[string]any) func() app.Value {
	return sync.OnceValue(func() app.Value {
		language, constructor := shell().Get("language"), global("Intl").Get(kind)
		var made app.Value
		// A browser may report a tag that its own Intl refuses, such as en-US@posix.
		if try(func() { made = constructor.New(language.Get(field), options) }) != nil {
			made = constructor.New(language.Get("tag"), options)
		}
		return made
	})
}

// remembered spares a call into JavaScript for each small number on each render.
func remembered(object func() app.Value, method string) func(int) string {
	var known [256]string
	return func(n int) string {
		if n < 0 || n >= len(known) {
			return object().Call(method, n).String()
		}
		if known[n] == "" {
			known[n] = object().Call(method, n).String()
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

package prerender

import "tictactoe/app/internal/text"

// siteWords lists what the site's builder says outside the wasm: in index.html,
// 404.html and the manifest.
var siteWords = []string{
	"site.name", "site.description", "site.screenshot", "site.puzzles", "site.judge", "site.ultimate",
	"site.starting", "site.loading", "site.try-again", "site.not-found",
	"site.no-script", "site.no-boot", "site.old-browser", "site.no-wasm", "site.file", "site.frame", "site.own-tab",
	"site.failed", "site.stalled", "site.damaged", "site.no-memory", "site.crashed", "site.back",
}

// Words returns them by ID, in the language in use.
func Words() map[string]string {
	words := map[string]string{}
	for _, id := range siteWords {
		words[id] = text.M(id).String()
	}
	return words
}

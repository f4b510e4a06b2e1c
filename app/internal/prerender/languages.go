package prerender

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tictactoe/app/internal/text"
	"tictactoe/app/internal/text/translation"
)

// A Language is what the site needs of one. It has the fields of site.Language.
type Language struct {
	Tag, Name      string
	RightToLeft    bool
	Catalogue      string // without its notes
	Opening, Early string
	Words          map[string]string
}

// siteWords lists what the site's builder says outside the wasm: in index.html,
// 404.html and the manifest.
var siteWords = []string{
	"site.name", "site.description", "site.screenshot", "site.puzzles", "site.judge", "site.ultimate",
	"site.starting", "site.loading", "site.try-again", "site.not-found",
	"site.no-script", "site.no-boot", "site.old-browser", "site.no-wasm", "site.file", "site.frame", "site.own-tab",
	"site.failed", "site.stalled", "site.damaged", "site.no-memory", "site.crashed", "site.back",
}

// Languages draws the page in the language of each catalogue file.
func Languages(paths []string) ([]Language, error) {
	defer text.Use(text.English)
	var languages []Language
	for _, path := range paths {
		tag, l, err := translation.Read(path)
		if err != nil {
			return nil, err
		}
		text.Use(l)
		words := map[string]string{}
		for _, id := range siteWords {
			words[id] = text.M(id).String()
		}
		languages = append(languages, Language{tag, l.Name(), l.IsRightToLeft(), compact(l.Catalogue), Screen(), Early(), words})
	}
	return languages, nil
}

func compact(catalogue text.Catalogue) string {
	var file strings.Builder
	for _, key := range slices.Sorted(maps.Keys(catalogue)) {
		fmt.Fprintf(&file, "%s=%s\n", key, catalogue[key])
	}
	return file.String()
}

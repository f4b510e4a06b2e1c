package prerender

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"tictactoe/app/internal/text"
	"tictactoe/app/internal/text/translation"
)

// A Language is what the site needs of one. It is the same type as web.Language,
// which describes the fields, though neither package imports the other.
type Language = struct {
	Tag, Name, Direction      string
	Catalogue, Opening, Early string
	Words                     map[string]string
}

// Languages draws the page in the language of each file, in any folder of
// catalogues. English comes first, and the rest in name order.
func Languages(catalogues fs.FS) (languages []Language, err error) {
	defer text.Use(text.English)
	err = fs.WalkDir(catalogues, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		tag, language, err := translation.Read(catalogues, name)
		if err != nil {
			return err
		}
		place := len(languages)
		if tag == "en" {
			place = 0
		}
		languages = slices.Insert(languages, place, draw(tag, language))
		return nil
	})
	return languages, err
}

// draw leaves the language in use.
func draw(tag string, language *text.Language) Language {
	text.Use(language)
	words := maps.Clone(text.English.Catalogue) // for what the language lacks
	maps.Copy(words, language.Catalogue)
	return Language{tag, words["language.name"], words["language.direction"], compact(language.Catalogue), screen(), early(), words}
}

// compact writes a catalogue without its notes.
func compact(catalogue text.Catalogue) string {
	var file strings.Builder
	for _, key := range slices.Sorted(maps.Keys(catalogue)) {
		fmt.Fprintf(&file, "%s=%s\n", key, catalogue[key])
	}
	return file.String()
}

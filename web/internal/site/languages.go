package site

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"

	"tictactoe/web/internal/hosting"
)

// english is built into the wasm, and is the language of index.html.
const english = "en"

// A Language is one catalogue, and what the app draws with it at build time. It
// has no name of its own, so the app can make one without importing this package.
type Language = struct {
	Tag, Name string
	Direction string            // ltr or rtl
	Catalogue string            // without its notes
	Opening   string            // the HTML of the opening screen: one element
	Early     string            // the HTML template for moves made before the wasm arrives
	Words     map[string]string // the catalogue by ID, for what the site says outside the wasm
}

// manifestOf names the language's own manifest. A manifest has only one language.
func manifestOf(l Language) string {
	if l.Tag == english {
		return "manifest.json"
	}
	return "manifest-" + l.Tag + ".json"
}

// addLanguages adds the catalogues, and returns the declaration that tells the
// boot script of them: see Language in types.d.ts.
func (s *Site) addLanguages(source Source) (string, error) {
	var listed []object
	var original []string
	for _, l := range source.Languages {
		page, err := s.render(source, l, hosting.Page)
		if err != nil {
			return "", err
		}
		entry := object{"tag": l.Tag, "name": l.Name, "direction": l.Direction, "manifest": manifestOf(l)}
		all := texts(page)
		if l.Tag == english {
			original = all
		} else {
			entry["catalogue"] = s.addAsset(l.Tag+".txt", []byte(l.Catalogue))
			s.keepOffline(s.Asset(l.Tag + ".txt"))
		}
		if len(all) != len(original) {
			return "", fmt.Errorf("the opening page has %d texts in %s, and %d in English", len(all), l.Tag, len(original))
		}
		// Each is listed once, where its English first comes.
		var opening []string
		for i, text := range all {
			if slices.Index(original, original[i]) == i {
				opening = append(opening, text)
			}
		}
		entry["opening"] = opening
		listed = append(listed, entry)
	}
	data, err := json.Marshal(listed)
	return fmt.Sprintf("const languages = %s;", data), err
}

// words matches the same parts of a page as boot/language.js translates.
var words = regexp.MustCompile(`>([^<]*[^<\s][^<]*)<|(?: aria-label| title| data-everyday|-title" content)="([^"]*)"`)

// texts lists what a page says, in order.
func texts(page []byte) (all []string) {
	for _, match := range words.FindAllSubmatch(page, -1) {
		all = append(all, html.UnescapeString(string(match[1])+string(match[2])))
	}
	return all
}

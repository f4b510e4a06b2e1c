package site

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"

	"tictactoe/web/internal/hosting"
	"tictactoe/web/internal/toolchain"
)

// english is built into the wasm, and is the language of index.html.
const english = "en"

// A Language is one catalogue, and what the app draws with it at build time.
type Language struct {
	Tag, Name   string
	RightToLeft bool
	Catalogue   string
	Opening     string            // the HTML of the opening screen
	Early       string            // the HTML template for moves made before the wasm arrives
	Words       map[string]string // what the site says outside the wasm, by ID
}

// LoadLanguages has the app read catalogue files, which are named from the top of
// the checkout or in full. English comes first, if it is among them.
func LoadLanguages(paths ...string) ([]Language, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	exported, err := toolchain.Run(root, "./app/internal/prerender/export", paths...)
	if err != nil {
		return nil, err
	}
	var languages []Language
	err = json.Unmarshal([]byte(exported), &languages)
	if i := slices.IndexFunc(languages, func(l Language) bool { return l.Tag == english }); i > 0 {
		languages = slices.Concat(languages[i:i+1], languages[:i], languages[i+1:])
	}
	return languages, err
}

// say returns the words with that ID.
func (l Language) say(id string) (string, error) {
	if l.Words[id] == "" {
		return "", fmt.Errorf("app/internal/prerender exports no %s", id)
	}
	return l.Words[id], nil
}

// Direction returns the value for HTML's dir attribute.
func (l Language) Direction() string {
	if l.RightToLeft {
		return "rtl"
	}
	return "ltr"
}

// manifest names the language's own manifest. A manifest has only one language.
func (l Language) manifest() string {
	if l.Tag == english {
		return Manifest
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
		entry, all := object{"tag": l.Tag, "name": l.Name, "direction": l.Direction(), "manifest": l.manifest()}, texts(page)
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
var words = regexp.MustCompile(`>([^<]*[^<\s][^<]*)<|(?: aria-label| title|-title" content)="([^"]*)"`)

// texts lists what a page says, in order.
func texts(page []byte) (all []string) {
	for _, match := range words.FindAllSubmatch(page, -1) {
		all = append(all, html.UnescapeString(string(match[1])+string(match[2])))
	}
	return all
}

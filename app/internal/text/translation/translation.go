// Package translation reads catalogue files outside the browser, for the build.
// Its tests check each of them against English.
package translation

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"tictactoe/app/internal/text"
)

var categories = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// Read reads a file that is named after its language's tag, such as pt-BR.txt.
func Read(files fs.FS, path string) (tag string, l *text.Language, err error) {
	tag = strings.TrimSuffix(filepath.Base(path), ".txt")
	parsed, err := language.Parse(tag)
	if err != nil || parsed.String() != tag {
		return "", nil, fmt.Errorf("%s: the name is not a language's tag, as in de.txt or pt-BR.txt", path)
	}
	file, err := fs.ReadFile(files, path)
	if err != nil {
		return "", nil, err
	}
	if !utf8.Valid(file) {
		return "", nil, fmt.Errorf("%s: save the file as UTF-8", path)
	}
	catalogue, err := text.ParseCatalogue(string(file))
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", path, err)
	}
	return tag, &text.Language{
		Catalogue: catalogue,
		Plural:    func(n int) string { return categories[plural.Cardinal.MatchPlural(parsed, max(n, -n), 0, 0, 0, 0)] },
		Number:    text.English.Number, // The page shows only small numbers before the browser takes over.
		Date:      text.English.Date,
	}, nil
}

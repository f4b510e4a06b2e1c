//go:build !trimmed

package app

import (
	"embed"
	"io/fs"

	"tictactoe/app/internal/prerender"
)

//go:embed internal/text/catalogues/*.txt
var catalogues embed.FS

// Prerender draws the opening page in each of the game's languages, English
// first, to the same bytes every time. The game that ships is built without it,
// and without the parts of go-app that it needs.
func Prerender() ([]prerender.Language, error) { return PrerenderFrom(catalogues) }

// PrerenderFrom is [Prerender] for other catalogues: each file is one.
func PrerenderFrom(files fs.FS) ([]prerender.Language, error) { return prerender.Languages(files) }

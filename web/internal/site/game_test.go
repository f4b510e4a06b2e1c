package site

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"

	"tictactoe/app"
)

const (
	// baseline is the gzipped wasm of nine buttons on go-app's defaults.
	baseline   = 1_908_000
	wasmBudget = baseline * 95 / 100
	// rawLimit stays clear of 10,000,000 bytes, past which CloudFront does not compress.
	rawLimit = 9_500_000
)

func loadGame() (Source, error) {
	languages, err := app.Prerender()
	if err != nil {
		return Source{}, err
	}
	return Load(languages)
}

var loadGameOnce = sync.OnceValues(loadGame)

func buildGame(t *testing.T) *Site {
	t.Helper()
	source, err := loadGameOnce()
	if err != nil {
		t.Fatal(err)
	}
	return assemble(t, source)
}

// The first visit fetches the service worker and all that it keeps, once each.
func TestFirstVisitFitsTheByteBudget(t *testing.T) {
	s := buildGame(t)
	total := 0
	for _, name := range append([]string{serviceWorker}, s.precache...) {
		sent := s.Files[name]
		if compressible(name) {
			var err error
			if sent, err = gzipped(sent, Smallest.gzip); err != nil {
				t.Fatal(err)
			}
		}
		t.Logf("%9d %s", len(sent), name)
		total += len(sent)
		if name == s.Asset("app.wasm") && (len(sent) > wasmBudget || len(s.Files[name]) > rawLimit) {
			t.Errorf("the wasm is %d bytes and %d gzipped; its limits are %d and %d", len(s.Files[name]), len(sent), rawLimit, wasmBudget)
		}
	}
	const budget = baseline * 11 / 10
	t.Logf("%9d in all, of %d", total, budget)
	if total > budget {
		t.Errorf("the gzipped first visit is %d bytes over its budget", total-budget)
	}
}

func TestSameSourceInAnotherFolderGivesTheSameBytes(t *testing.T) {
	here := buildGame(t)

	elsewhere := t.TempDir()
	for _, folder := range []string{"app", "engine", "cmd", "web/static"} {
		if err := os.CopyFS(filepath.Join(elsewhere, folder), os.DirFS("../../../"+folder)); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile("../../../" + file)
		if err == nil {
			err = os.WriteFile(filepath.Join(elsewhere, file), content, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink(elsewhere, link) == nil {
		elsewhere = link // The way there makes no difference either.
	}
	t.Chdir(filepath.Join(elsewhere, "web"))
	source, err := loadGame()
	if err != nil {
		t.Fatal(err)
	}
	there := assemble(t, source)

	for _, s := range []*Site{here, there} {
		if err := s.Compress(Quick); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(here.names(), there.names()) {
		t.Fatalf("the files are\n%v and\n%v", here.names(), there.names())
	}
	for name, content := range here.Files {
		if !bytes.Equal(content, there.Files[name]) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestWasmHasNoneOfWhatIsTrimmed(t *testing.T) {
	wasm := buildGame(t).file("app.wasm")
	// The names of functions are in the data, for a crash's trace.
	for name, want := range map[string]bool{
		"tictactoe/app.Run": true, "net/http.": false, "regexp.": false, "crypto/aes.": false, "google/uuid.": false, "text/template.": false,
	} {
		if bytes.Contains(wasm, []byte(name)) != want {
			t.Errorf("%s is in the wasm: %v, want %v", name, !want, want)
		}
	}
}

func TestEveryLanguageNamesTheManualsOldestBrowsers(t *testing.T) {
	manual, err := os.ReadFile("../../README.md")
	check(t, err)
	languages, err := app.Prerender()
	check(t, err)
	browsers := regexp.MustCompile(`(Safari|Chrome|Firefox) \d+`)
	want := browsers.FindAllString(string(manual), 3)
	for _, l := range languages {
		if got := browsers.FindAllString(l.Words["site.old-browser"], -1); len(got) != 3 || !slices.Equal(got, want) {
			t.Errorf("%s names %q, and the manual %q", l.Tag, got, want)
		}
	}
}

func TestLicencesAreThoseOfWhatIsInTheWasm(t *testing.T) {
	licences := buildGame(t).Files[licenceFile]
	for text, want := range map[string]bool{"The Go Authors": true, "Maxence Charriere": true, "golang.org/x/text": false, "uuid": false, "brotli": false} {
		if bytes.Contains(licences, []byte(text)) != want {
			t.Errorf("%q is in the licences: %v, want %v", text, !want, want)
		}
	}
}

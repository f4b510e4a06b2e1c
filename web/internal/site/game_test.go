package site

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tictactoe/app"
)

// budget is 1.3 times the gzipped wasm of nine buttons on stock go-app.
const budget = 2_450_000

func buildGame(t *testing.T) *Site {
	t.Helper()
	source, err := Load(app.Prerender())
	if err != nil {
		t.Fatal(err)
	}
	return assemble(t, source)
}

// The first visit fetches the service worker and all that it keeps, once each.
func TestFirstVisitFitsTheByteBudget(t *testing.T) {
	s := buildGame(t)
	total := 0
	for _, name := range append([]string{ServiceWorker}, s.Precache...) {
		sent := s.Files[name]
		if compressible(name) {
			var err error
			if sent, err = gzipped(sent, Smallest.gzip); err != nil {
				t.Fatal(err)
			}
		}
		t.Logf("%9d %s", len(sent), name)
		total += len(sent)
	}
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
	t.Chdir(elsewhere)
	there := buildGame(t)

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

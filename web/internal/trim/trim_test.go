package trim

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/web/internal/toolchain"
)

func TestAnotherVersionIsRefusedByName(t *testing.T) {
	_, err := trimmed(toolchain.Module{Version: "v10.2.0"})
	if err == nil || !strings.Contains(err.Error(), "v10.2.0") || !strings.Contains(err.Error(), version) {
		t.Errorf("got error %v", err)
	}
}

func TestTheOverlayTakesFromASubfolderThroughASymbolicLink(t *testing.T) {
	root, err := toolchain.Root()
	if err != nil {
		t.Fatal(err)
	}
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(root, link); err != nil {
		t.Skip("this system makes no symbolic link:", err)
	}
	t.Chdir(filepath.Join(link, "web"))
	overlay, err := Overlay(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	packages, err := toolchain.Go([]string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", overlay, Module+"/pkg/app")
	if err != nil || strings.Contains(packages, "net/http") {
		t.Errorf("go-app depends on %v (%v)", strings.Fields(packages), err)
	}
}

func TestAnOverlayThatDoesNotTakeIsAnError(t *testing.T) {
	// The go command then reads a copy of go.mod, which the overlay does not cover.
	copies := t.TempDir()
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile("../../../" + name)
		if err == nil {
			err = os.WriteFile(filepath.Join(copies, name), content, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("GOFLAGS", "-modfile="+filepath.Join(copies, "go.mod"))
	if _, err := Overlay(t.TempDir()); err == nil || !strings.Contains(err.Error(), "ignored the trimmed go-app") {
		t.Errorf("got error %v", err)
	}
}

const sample = `package p

import (
	"net/http"
	"strings"
)

type T struct{}

func (*T) Serve() { http.Get("") }
func Serve()      { strings.Clone("") }
`

func TestAFunctionTakesItsImportsWithIt(t *testing.T) {
	left, err := without([]byte(sample), []string{"T.Serve"})
	if text := string(left); err != nil || strings.Contains(text, "http") || !strings.Contains(text, `"strings"`) || !strings.Contains(text, "func Serve()") {
		t.Errorf("got %v and\n%s", err, left)
	}
}

func TestACutThatMissesIsAnError(t *testing.T) {
	if _, err := without([]byte(sample), []string{"T.Gone"}); err == nil || !strings.Contains(err.Error(), "T.Gone") {
		t.Errorf("got error %v", err)
	}
}

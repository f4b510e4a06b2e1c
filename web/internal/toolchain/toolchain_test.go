//go:build unix

package toolchain

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestThePinnedGoRunsWhicheverIsAskedFor(t *testing.T) {
	t.Setenv("GOTOOLCHAIN", "go1.99.0")
	t.Setenv("GOROOT", t.TempDir())
	if got, err := Go(nil, "env", "GOVERSION"); err != nil || !strings.HasPrefix(got, release) {
		t.Errorf("got %q, %v; want %s", got, err, release)
	}
}

// offlineGo is the go command of another release, on a machine with no connection.
const offlineGo = `#!/bin/sh
echo "go: download $GOTOOLCHAIN: toolchain not available" >&2
exit 1
`

func TestAGoThatCannotBeFetchedSaysWhatToDo(t *testing.T) {
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "go"), []byte(offlineGo), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	_, _, err := Compile("./cmd/wasm", "js", "wasm")
	if err == nil || !strings.HasPrefix(err.Error(), "the game is compiled with "+release) {
		t.Fatalf("got error %v", err)
	}
	for _, want := range []string{"Go online", "install " + release, "PATH", "go: download " + release + ": toolchain not available"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q:\n%v", want, err)
		}
	}
}

func TestOutsideTheCheckoutTheToolchainIsNotBlamed(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := Root(); err == nil || !strings.HasPrefix(err.Error(), "run this inside the project's source folder") {
		t.Errorf("got error %v", err)
	}
}

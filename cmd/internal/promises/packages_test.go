package promises

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	module = "tictactoe"
	root   = "../../.."
)

// A listing is what `go list` says of a package.
type listing struct {
	ImportPath, Dir        string
	GoFiles, Imports, Deps []string
}

// path returns the package's folder within the project, or "" if it is not ours.
func (l listing) path() string {
	if path, ours := strings.CutPrefix(l.ImportPath, module+"/"); ours {
		return path
	}
	return ""
}

// list runs `go list` over the project, in that environment.
func list(t *testing.T, env []string) []listing {
	t.Helper()
	command := exec.Command("go", "list", "-json", "./...")
	command.Dir, command.Env, command.Stderr = root, append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var packages []listing
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var l listing
		if err := decoder.Decode(&l); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, l)
		if l.path() != "" {
			touch(t, l)
		}
	}
	return packages
}

// touch looks at a package's files, so that `go test` does not reuse an old
// result after they change. It cannot see what a subprocess reads.
func touch(t *testing.T, l listing) {
	t.Helper()
	for _, name := range append(l.GoFiles, ".", "..") {
		if _, err := os.Stat(filepath.Join(l.Dir, name)); err != nil {
			t.Fatal(err)
		}
	}
}

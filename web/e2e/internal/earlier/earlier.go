// Package earlier builds the site of an earlier release from the repository's
// history, for tests of what a player brings from it.
package earlier

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The commits of the releases.
const (
	Version10 = "f26540c"
	Version11 = "0f5d6bc"
)

const root = "../.." // from web/e2e, where the tests run

// Site returns the release's files. The first call builds them into .tools. It
// skips the test where git does not have the release, as in a shallow clone.
func Site(t testing.TB, commit string) map[string][]byte {
	t.Helper()
	dir, err := filepath.Abs(filepath.Join(root, ".tools", "site-"+commit))
	check(t, err)
	if _, err := os.Stat(dir); err != nil {
		build(t, commit, dir)
	}
	files, site := map[string][]byte{}, os.DirFS(dir)
	check(t, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(site, name)
		}
		return err
	}))
	return files
}

func build(t testing.TB, commit, dir string) {
	t.Helper()
	archive, err := exec.Command("git", "-C", root, "archive", "--format=zip", commit).Output()
	if err != nil {
		t.Skipf("git cannot give the source of commit %s: %v", commit, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	source := t.TempDir()
	check(t, os.CopyFS(source, files))

	// Under another name until it is whole, so that an interrupted build is not kept.
	check(t, os.MkdirAll(filepath.Dir(dir), 0o755))
	command := exec.Command("go", "run", "./cmd/build", "-quick", "-out", dir+".partial")
	command.Dir = source
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", commit, err, output)
	}
	check(t, os.Rename(dir+".partial", dir))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

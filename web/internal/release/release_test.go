//go:build unix

package release

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
)

var sampleSite = map[string][]byte{"index.html": []byte("page"), "assets/a.js": []byte("script")}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSiteArchiveHoldsTheSiteWithTodaysDate(t *testing.T) {
	dir, earliest := t.TempDir(), time.Now().Add(-time.Minute)
	_, err := Write(dir, "1.2.3", sampleSite, nil)
	check(t, err)
	archive, err := zip.OpenReader(filepath.Join(dir, "tictactoe-1.2.3-site.zip"))
	check(t, err)
	defer archive.Close()
	for name, want := range sampleSite {
		if got, err := fs.ReadFile(archive, "tictactoe-1.2.3-site/"+name); !bytes.Equal(got, want) {
			t.Errorf("%s is %q (%v)", name, got, err)
		}
	}
	for _, file := range archive.File {
		if file.Modified.Before(earliest) {
			t.Errorf("%s is dated %v", file.Name, file.Modified)
		}
	}
}

func TestUnpackedAnywhereTheProgramsRunWithoutGo(t *testing.T) {
	dir, here := t.TempDir(), Platform{runtime.GOOS, runtime.GOARCH}
	_, err := Write(dir, engine.Version, sampleSite, []Platform{here})
	check(t, err)
	name := "tictactoe-" + engine.Version + "-" + here.name()
	unpacked := filepath.Join(t.TempDir(), "my games")
	check(t, os.Mkdir(unpacked, 0o755))
	check(t, exec.Command("tar", "-xzf", filepath.Join(dir, name+".tar.gz"), "-C", unpacked).Run())
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), filepath.Join(unpacked, name, program), args...)
		cmd.Dir, cmd.Env = t.TempDir(), []string{"PATH="}
		return cmd
	}

	licences, err := os.ReadFile(filepath.Join(unpacked, name, "licences.txt"))
	if !bytes.Contains(licences, []byte("The Go Authors")) || !bytes.Contains(licences, []byte("the Brotli Authors")) {
		t.Errorf("the licences are %q (%v)", licences, err)
	}
	for _, program := range []string{"serve", "tictactoe"} {
		if out, err := command(program, "-version").Output(); err != nil || !strings.Contains(string(out), engine.Version) {
			t.Errorf("%s -version printed %q (%v)", program, out, err)
		}
	}

	server := command("serve", "-addr", "127.0.0.1:0") // Port 8000 may be someone's game.
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	greeting, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(greeting))
	check(t, err)
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); string(page) != "page" {
		t.Errorf("the server sent %q (%v)", page, err)
	}
	check(t, server.Process.Signal(os.Interrupt))
	if err := server.Wait(); err != nil {
		t.Error("Ctrl+C did not end the server cleanly:", err)
	}
}

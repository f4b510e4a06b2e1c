package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"tictactoe/web/internal/hosting"
)

// sample is the real static folder, free to be changed, around a made-up game.
func sample(t *testing.T) (Source, fstest.MapFS) {
	t.Helper()
	disk, static := os.DirFS("../../static"), fstest.MapFS{}
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			static[name] = &fstest.MapFile{}
			static[name].Data, err = fs.ReadFile(disk, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]string{}
	for _, page := range []string{hosting.Page, notFound} {
		for _, id := range regexp.MustCompile(`(site|title)\.[\w-]+`).FindAllString(string(static[page].Data), -1) {
			words[id] = "words"
		}
	}
	languages := []Language{{Tag: english, Opening: "<main>board</main>", Words: words}}
	return Source{Static: static, Wasm: []byte("program"), Runtime: []byte("// runtime"), Languages: languages}, static
}

func assemble(t *testing.T, source Source) *Site {
	t.Helper()
	s, err := Assemble(source)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryChangeMakesANewBuild(t *testing.T) {
	source, static := sample(t)
	builds := map[string]string{assemble(t, source).Build: "nothing"}
	expectNew := func(changed string) {
		s := assemble(t, source)
		if earlier, seen := builds[s.Build]; seen {
			t.Errorf("changing %s gives the same build as changing %s", changed, earlier)
		}
		builds[s.Build] = changed
		for _, name := range []string{hosting.Page, serviceWorker} {
			if !bytes.Contains(s.Files[name], []byte(s.Build)) {
				t.Errorf("%s does not name its build", name)
			}
		}
	}
	for name, file := range static {
		if !strings.HasSuffix(name, ".d.ts") {
			file.Data = append(file.Data, ';')
			expectNew(name)
		}
	}
	source.Wasm = []byte("another program")
	expectNew("the wasm")
	source.Languages[0].Opening = "<main>another board</main>"
	expectNew("the opening screen")
	source.Licences = []byte("another licence")
	expectNew("the licences")
}

func TestPageOpensOnTheBoardAndLinksToItsOwnFiles(t *testing.T) {
	source, _ := sample(t)
	s := assemble(t, source)
	page := string(s.Files[hosting.Page])
	if !strings.Contains(page, "<body>"+source.Languages[0].Opening) {
		t.Error("the body does not start with the opening screen")
	}
	for _, tag := range []string{`property="og:title"`, `property="og:description"`, `name="theme-color"`, "viewport-fit=cover"} {
		if !strings.Contains(page, tag) {
			t.Errorf("the page lacks %s", tag)
		}
	}
	links := regexp.MustCompile(` (?:src|href|data-wasm|data-worker)="([^"]+)"`).FindAllStringSubmatch(page, -1)
	if len(links) < 6 {
		t.Errorf("found only %d links", len(links))
	}
	for _, link := range links {
		if !slices.Contains(s.precache, link[1]) {
			t.Errorf("the page links to %q, which is not kept offline", link[1])
		}
	}
}

func TestThePolicyAllowsThePagesOwnCodeAndAnyFrame(t *testing.T) {
	source, _ := sample(t)
	s := assemble(t, source)
	page := s.Files[hosting.Page]
	policy := hosting.PolicyOf(page)
	for _, code := range [][]byte{s.boot, s.style} {
		if !bytes.Contains(page, slices.Concat([]byte(">"), code, []byte("</"))) || !strings.Contains(policy, "'sha256-"+digest(code)+"'") {
			t.Errorf("the page lacks %.40q, or %s forbids it", code, policy)
		}
	}
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "frame-ancestors") || strings.Contains(policy, "unsafe-inline") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestOnlyScreenshotsAndHostFilesAreLeftOutOfThePrecache(t *testing.T) {
	source, static := sample(t)
	static["screenshots/extra.png"] = &fstest.MapFile{Data: assemble(t, source).file("icon-32.png")}
	s := assemble(t, source)
	var manifest struct{ Screenshots []struct{ Src string } }
	if err := json.Unmarshal(s.Files["manifest.json"], &manifest); err != nil {
		t.Fatal(err)
	}
	want := append([]string{serviceWorker, notFound, ".gitattributes", ".nojekyll"}, s.precache...)
	for _, screenshot := range manifest.Screenshots {
		want = append(want, screenshot.Src)
	}
	if slices.Sort(want); !slices.Equal(want, s.names()) || !slices.Contains(want, s.Asset("extra.png")) {
		t.Errorf("the site has\n%v, but the precache, sw.js and the screenshots are\n%v", s.names(), want)
	}
}

func (s *Site) file(asset string) []byte { return s.Files[s.Asset(asset)] }

func TestStylesheetsAreJoinedInNameOrder(t *testing.T) {
	source, static := sample(t)
	static["css/000.css"] = &fstest.MapFile{Data: []byte("first{}")}
	static["css/zzz.css"] = &fstest.MapFile{Data: []byte("last{}")}
	style := string(assemble(t, source).style)
	if !strings.HasPrefix(style, "first{}") || !strings.HasSuffix(style, "last{}\n") {
		t.Errorf("the stylesheet is %q", style)
	}
}

func TestMissingSourceIsNamed(t *testing.T) {
	source, static := sample(t)
	delete(static, "boot/start.js")
	if _, err := Assemble(source); err == nil || !strings.Contains(err.Error(), "boot/start.js") {
		t.Errorf("got error %v", err)
	}
}

func TestCompressedCopiesHoldTheOriginal(t *testing.T) {
	source, _ := sample(t)
	s := assemble(t, source)
	originals := maps.Clone(s.Files)
	if err := s.Compress(Smallest); err != nil {
		t.Fatal(err)
	}
	for name, want := range originals {
		if !compressible(name) {
			continue
		}
		gz, err := gzip.NewReader(bytes.NewReader(s.Files[name+hosting.Gzip]))
		if err != nil {
			t.Fatal(name, err)
		}
		for _, r := range []io.Reader{gz, brotli.NewReader(bytes.NewReader(s.Files[name+hosting.Brotli]))} {
			if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, want) {
				t.Errorf("a compressed copy of %s differs (%v)", name, err)
			}
		}
	}
}

func TestWriteRemovesOldAssetsAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	source, _ := sample(t)
	old := assemble(t, source)
	old.Files["CNAME"], old.Files["assets/mine.png"] = nil, nil
	source.Wasm = []byte("another program")
	current := assemble(t, source)
	for _, s := range []*Site{old, current} {
		if err := s.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]bool{
		"CNAME": true, "assets/mine.png": true, current.Asset("app.wasm"): true, old.Asset("app.wasm"): false,
	} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s is there: %v, want %v", name, err == nil, want)
		}
	}
}

func TestRebuildNeverChangesAFileThatIsBeingRead(t *testing.T) {
	dir := t.TempDir()
	source, _ := sample(t)
	old := assemble(t, source)
	if err := errors.Join(old.Compress(Smallest), old.Write(dir)); err != nil {
		t.Fatal(err)
	}
	wasm := filepath.Join(dir, old.Asset("app.wasm"))
	before, beforeErr := os.Stat(wasm)

	source.Languages[0].Opening = "<main>another board</main>"
	current := assemble(t, source)
	err := errors.Join(current.Compress(Quick), current.Write(dir))
	after, afterErr := os.Stat(wasm)
	if err = errors.Join(beforeErr, err, afterErr); err != nil {
		t.Fatal(err)
	}
	if os.SameFile(before, after) {
		t.Error("the wasm was written in place")
	}
	if _, err := os.Stat(filepath.Join(dir, hosting.Page+hosting.Brotli)); err == nil {
		t.Error("the old page's brotli copy is still there")
	}
}

// Git for Windows converts line endings unless a repository tells it not to.
func TestGitLeavesTheSiteAndItsSourceAlone(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	source, _ := sample(t)
	ours, err := os.ReadFile("../../../.gitattributes")
	if err != nil {
		t.Fatal(err)
	}
	for name, attributes := range map[string][]byte{"the site": assemble(t, source).Files[".gitattributes"], "the source": ours} {
		dir, script := t.TempDir(), []byte("one\ntwo\n")
		if err := (&Site{Files: map[string][]byte{".gitattributes": attributes, "sw.js": script}}).Write(dir); err != nil {
			t.Fatal(err)
		}
		for _, command := range []string{"init", "add .", "checkout-index --prefix=copy/ sw.js"} {
			if out, err := exec.Command("git", append([]string{"-C", dir, "-c", "core.autocrlf=true"}, strings.Fields(command)...)...).CombinedOutput(); err != nil {
				t.Fatalf("git %s: %v: %s", command, err, out)
			}
		}
		if got, err := os.ReadFile(filepath.Join(dir, "copy", "sw.js")); !bytes.Equal(got, script) {
			t.Errorf("a script of %s became %q (%v)", name, got, err)
		}
	}
}

func TestALanguageIsAFileKeptOfflineAndLeavesTheWasmAlone(t *testing.T) {
	source, _ := sample(t)
	before := assemble(t, source)
	source.Languages[0].Opening = `<p title="Menu">Menu</p><p>Tie</p>`
	words := maps.Clone(source.Languages[0].Words)
	words["title.app"] = "Morpion"
	source.Languages = append(source.Languages, Language{Tag: "fr", Catalogue: "a.b=c", Words: words, Opening: `<p title="Carte">Carte</p><p>C&#39;est nul</p>`})
	s := assemble(t, source)
	if string(s.file("fr.txt")) != "a.b=c" || !slices.Contains(s.precache, s.Asset("fr.txt")) || s.Asset("app.wasm") != before.Asset("app.wasm") {
		t.Errorf("the precache is %v", s.precache)
	}
	if !bytes.Contains(s.boot, []byte(`"opening":["Morpion","Carte","C'est nul"]`)) {
		t.Errorf("the boot script begins %.600s", s.boot)
	}
	if manifest := s.Files["manifest-fr.json"]; !bytes.Contains(manifest, []byte(`"name": "Morpion"`)) {
		t.Errorf("the manifest is %s", manifest)
	}
}

func TestAPreviewHasAPictureOnlyWhereTheSitesAddressIsKnown(t *testing.T) {
	source, _ := sample(t)
	if page := string(assemble(t, source).Files[hosting.Page]); strings.Contains(page, "og:image") {
		t.Error("it names a picture with no address")
	}
	source.URL = "https://example.org/game"
	s := assemble(t, source)
	if want := `property="og:image" content="https://example.org/game/` + s.Asset("wide-classic.png"); !strings.Contains(string(s.Files[hosting.Page]), want) {
		t.Errorf("the page lacks %s", want)
	}
}

func TestLeanCodeKeepsAllButLeadingSpaceAndComments(t *testing.T) {
	const code = "/**\n * Doc.\n */\nconst a = 'http://b'; // c\n  // d\n  /** @type {E} */ (f).g();\n"
	if got := strings.Fields(string(lean([]byte(code)))); strings.Join(got, " ") != "const a = 'http://b'; // c (f).g();" {
		t.Errorf("got %q", got)
	}
}

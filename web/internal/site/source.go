package site

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"tictactoe/web/internal/shrink"
	"tictactoe/web/internal/toolchain"
	"tictactoe/web/internal/trim"
)

// Source is everything that a site is made from.
type Source struct {
	Static   fs.FS  // the folder web/static
	Wasm     []byte // the game, compiled
	Runtime  []byte // wasm_exec.js of the Go that compiled it
	Licences []byte // the notices of other people's code in those two

	Languages []Language // English first
	Relay     string     // the address of an ntfy server, or empty
	URL       string     // the site's own, or empty
}

// Load compiles the game in the checkout around the working directory, and
// gathers the rest of its source.
func Load(languages []Language) (Source, error) {
	root, err := toolchain.Root()
	if err != nil {
		return Source{}, err
	}
	wasm, modules, err := compileGame()
	if err != nil {
		return Source{}, err
	}
	goroot, gorootErr := toolchain.GoRoot()
	runtime, runtimeErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	licences, licencesErr := toolchain.Licences(modules)
	static := os.DirFS(filepath.Join(root, "web", "static"))
	return Source{Static: static, Wasm: wasm, Runtime: runtime, Licences: licences, Languages: languages}, cmp.Or(gorootErr, runtimeErr, licencesErr)
}

// join returns the static files that match the patterns, one after another:
// the patterns in the order given, the matches of each in name order.
func (s Source) join(patterns ...string) ([]byte, error) {
	var joined []byte
	for _, pattern := range patterns {
		names, err := fs.Glob(s.Static, pattern)
		if err != nil || len(names) == 0 {
			return nil, fmt.Errorf("web/static has no %s", pattern)
		}
		for _, name := range names {
			text, err := fs.ReadFile(s.Static, name)
			if err != nil {
				return nil, err
			}
			joined = append(append(joined, text...), '\n')
		}
	}
	return lean(joined), nil
}

var unread = regexp.MustCompile(`(?m)^\s*(//.*|/\*(?s:.*?)\*/)?`)

// lean drops indentation, and comments that start a line. The first paint waits
// for the stylesheet and the boot script, and this takes a fifth off them.
func lean(code []byte) []byte { return unread.ReplaceAll(code, nil) }

// script joins static files into one script with a scope of its own, after
// Go's runtime support and a line of data.
func (s Source) script(data string, patterns ...string) ([]byte, error) {
	text, err := s.join(patterns...)
	return fmt.Appendf(nil, "%s\n(() => {\n%s\n%s})();\n", lean(s.Runtime), data, text), err
}

// lessInlining turns inlining off in the packages where size matters more than speed.
var lessInlining = []string{
	"-gcflags=tictactoe/app/...=-l", "-gcflags=" + trim.Module + "/...=-l",
	"-gcflags=encoding/json=-l", "-gcflags=fmt=-l", "-gcflags=net/...=-l",
	"-gcflags=os=-l", "-gcflags=reflect=-l", "-gcflags=time=-l",
}

// compileGame makes the wasm as small as it can be without slowing the engine,
// and lists the other people's modules that are in it.
func compileGame() (wasm []byte, modules []string, err error) {
	scratch, err := os.MkdirTemp("", "tictactoe-trim-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trim.Overlay(scratch)
	if err != nil {
		return nil, nil, err
	}
	flags := append([]string{overlay, "-tags=trimmed"}, lessInlining...)
	wasm, modules, err = toolchain.Compile("./cmd/wasm", "js", "wasm", flags...)
	if err == nil {
		wasm, err = shrink.Module(wasm)
	}
	return wasm, modules, err
}

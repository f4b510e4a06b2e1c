package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tictactoe/web/internal/toolchain"
)

// Source is everything that a site is made from.
type Source struct {
	Static  fs.FS  // the folder web/static
	Opening string // the HTML of the opening screen: one element
	Wasm    []byte // the game, compiled
	Runtime []byte // wasm_exec.js of the Go that compiled it
}

// Load compiles the game in the checkout around the working directory, and
// gathers the rest of its source.
func Load(opening string) (Source, error) {
	root, err := toolchain.Root()
	if err != nil {
		return Source{}, err
	}
	wasm, compileErr := compileGame(root)
	runtime, runtimeErr := toolchain.WasmRuntime()
	static := os.DirFS(filepath.Join(root, "web", "static"))
	return Source{static, opening, wasm, runtime}, errors.Join(compileErr, runtimeErr)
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
	return joined, nil
}

// script joins static files into one script with a scope of its own, after
// Go's runtime support.
func (s Source) script(patterns ...string) ([]byte, error) {
	text, err := s.join(patterns...)
	return fmt.Appendf(nil, "%s\n(() => {\n%s})();\n", s.Runtime, text), err
}

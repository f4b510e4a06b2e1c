// Package trim leaves out of the wasm the parts of go-app that the game does
// not use: its HTTP server, router, storage, shared state and encryption.
//
// The linker cannot drop them, because go-app's engine refers to them and their
// packages have initialisers. So the builder compiles against a view of the
// module without the files and declarations listed in cuts.go, and with the few
// lines in standins/ in their place. The view is an overlay for the go command:
// nothing in the checkout or the module cache changes. Game code that uses
// something left out fails to compile.
package trim

import (
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The module, and the only version of it that the cuts are known to fit.
const (
	Module  = "github.com/maxence-charriere/go-app/v10"
	Version = "v10.1.11"
)

// view is where the trimmed module appears in the checkout. The wasm records
// this path, so it is relative and always the same.
const view = ".trimmed-go-app"

//go:embed standins
var standIns embed.FS

// Overlay writes to the folder scratch a file for the go command's -overlay
// flag, and returns its path. Root is the checkout, and dir holds that version
// of the module.
func Overlay(scratch, root, dir, version string) (string, error) {
	if version != Version {
		return "", fmt.Errorf("go.mod asks for go-app %s, but the builder can trim only %s: "+
			"go back to that, or fit web/internal/trim to the new version", version, Version)
	}
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	files := map[string][]byte{
		"go.mod":         fmt.Appendf(goMod, "\nreplace %s => ./%s\n", Module, view),
		view + "/go.mod": fmt.Appendf(nil, "module %s\n\ngo 1.23\n", Module),
	}
	for _, cut := range cuts {
		if err := cut.apply(dir, files); err != nil {
			return "", fmt.Errorf("trimming go-app's %s: %w", cut.pkg, err)
		}
	}

	replace := map[string]string{}
	for name, content := range files {
		actual := filepath.Join(scratch, strings.ReplaceAll(name, "/", "-"))
		if err := os.WriteFile(actual, content, 0o644); err != nil {
			return "", err
		}
		replace[filepath.Join(root, name)] = actual
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	file := filepath.Join(scratch, "overlay.json")
	return file, os.WriteFile(file, overlay, 0o644)
}

// apply adds what is left of the package to files, by path in the checkout.
func (c cut) apply(dir string, files map[string][]byte) error {
	entries, err := os.ReadDir(filepath.Join(dir, c.pkg))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || slices.Contains(c.files, name) {
			continue
		}
		source, err := os.ReadFile(filepath.Join(dir, c.pkg, name))
		if names := c.declarations[name]; err == nil && names != nil {
			source, err = without(source, names)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		files[path.Join(view, c.pkg, name)] = source
	}
	files[path.Join(view, c.pkg, "standins.go")], err = standIns.ReadFile("standins/" + path.Base(c.pkg) + ".go.txt")
	return err
}

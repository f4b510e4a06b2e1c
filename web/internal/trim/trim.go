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

	"tictactoe/web/internal/toolchain"
)

// Module is the one that is trimmed.
const Module = "github.com/maxence-charriere/go-app/v10"

// version is the only one that the cuts are known to fit.
const version = "v10.1.11"

// view is where the trimmed module appears in the checkout. The wasm records
// this path, so it is relative and always the same.
const view = ".trimmed-go-app"

//go:embed standins
var standIns embed.FS

// Overlay writes the view to the folder scratch, and returns the flag that shows
// it to [toolchain.Go]. It fails if the go command would build without the view.
func Overlay(scratch string) (flag string, err error) {
	goApp, err := toolchain.Download(Module)
	if err != nil {
		return "", err
	}
	files, err := trimmed(goApp)
	if err != nil {
		return "", err
	}
	// The paths are relative, because a symbolic link gives a checkout more than
	// one full path, and the go command passes over any but the one that it uses.
	replace := map[string]string{}
	for name, content := range files {
		replace[name] = filepath.Join(scratch, strings.ReplaceAll(name, "/", "-"))
		if err := os.WriteFile(replace[name], content, 0o644); err != nil {
			return "", err
		}
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace}) // Any strings can be JSON.
	file := filepath.Join(scratch, "overlay.json")
	if err := os.WriteFile(file, overlay, 0o644); err != nil {
		return "", err
	}

	flag = "-overlay=" + file
	used, err := toolchain.Go(nil, "list", "-m", flag, Module)
	if err == nil && !strings.HasSuffix(used, view) {
		err = fmt.Errorf("the go command ignored the trimmed go-app, and would build with %s\n"+
			"Look for a -modfile in GOFLAGS, or a go.work that replaces go-app", used)
	}
	return flag, err
}

// trimmed returns the view's files and a go.mod that uses it, by path in the checkout.
func trimmed(goApp toolchain.Module) (map[string][]byte, error) {
	if goApp.Version != version {
		return nil, fmt.Errorf("go.mod asks for go-app %s, but the builder can trim only %s: "+
			"go back to that, or fit web/internal/trim to the new version", goApp.Version, version)
	}
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{
		"go.mod":         fmt.Appendf(goMod, "\nreplace %s => ./%s\n", Module, view),
		view + "/go.mod": fmt.Appendf(nil, "module %s\n\ngo 1.23\n", Module),
	}
	for _, cut := range cuts {
		if err := cut.apply(goApp.Dir, files); err != nil {
			return nil, fmt.Errorf("trimming go-app's %s: %w", cut.pkg, err)
		}
	}
	return files, nil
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

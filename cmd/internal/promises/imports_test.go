package promises

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	goApp   = "github.com/maxence-charriere/go-app/v10/pkg/app"
	browser = "app/internal/browser"
)

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// forbidden lists what the packages in each folder may not depend on, even indirectly.
var forbidden = map[string][]string{
	"engine":               {module + "/app", module + "/web", module + "/cmd", "github.com", "net"},
	"app":                  {module + "/web", module + "/cmd"},
	"app/internal/session": {goApp},
	"app/internal/store":   {goApp},
	"app/internal/text":    {goApp},
	"app/internal/scene":   {goApp, module + "/engine"},
	"app/internal/variant": {goApp},
	"app/internal/advice":  {goApp},
	"app/internal/link":    {goApp},
	"app/internal/worker":  {goApp},
	"web":                  {module + "/app", module + "/engine"},
	"cmd/serve":            {module + "/app", module + "/engine/coach", module + "/engine/judge"},
	"cmd/tictactoe":        {module + "/app", module + "/web"},
}

func TestEachLayerDependsOnlyOnWhatItMay(t *testing.T) {
	packages := append(list(t, nil), list(t, []string{"GOOS=js", "GOARCH=wasm"})...)
	for folder, banned := range forbidden {
		if !slices.ContainsFunc(packages, func(p listing) bool { return within(p.path(), folder) }) {
			t.Errorf("there is no %s", folder)
		}
		for _, p := range packages {
			for _, dependency := range p.Deps {
				if within(p.path(), folder) && slices.ContainsFunc(banned, func(b string) bool { return within(dependency, b) }) {
					t.Errorf("%s depends on %s", p.path(), dependency)
				}
			}
		}
	}
}

// javaScript holds the names through which go-app reaches JavaScript values.
var javaScript = []string{"Window", "FuncOf", "JSSrc", "JSValue", "Call", "Invoke", "CopyBytesToGo", "CopyBytesToJS", "Raw"}

func TestOnlyOnePackageTouchesJavaScript(t *testing.T) {
	var touching []string
	for _, p := range list(t, []string{"GOOS=js", "GOARCH=wasm"}) {
		if slices.Contains(p.Imports, "syscall/js") || slices.Contains(p.Imports, goApp) && usesJavaScript(t, p) {
			touching = append(touching, p.path())
		}
	}
	if !slices.Equal(touching, []string{browser}) {
		t.Errorf("JavaScript is touched by %q, want %s alone", touching, browser)
	}
}

func usesJavaScript(t *testing.T, p listing) (found bool) {
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok {
					found = found || slices.Contains(javaScript, method.Sel.Name) || method.Sel.Name == "Get" && isLiteral(call.Args)
				}
			}
			return true
		})
	}
	return found
}

// isLiteral tells a property's name, as in event.Get("key"), from a key in a variable.
func isLiteral(args []ast.Expr) bool {
	if len(args) != 1 {
		return false
	}
	_, is := args[0].(*ast.BasicLit)
	return is
}

func TestTheViewNeverAsksTheEngine(t *testing.T) {
	for _, p := range list(t, nil) {
		for _, imported := range p.Imports {
			if within(p.path(), "app/internal/view") && (within(imported, module+"/engine") || within(imported, module+"/app/internal/variant")) {
				t.Errorf("%s imports %s", p.path(), imported)
			}
		}
	}
}

// Classic is left out: it also stands for the judge's 3x3 grid.
var namedVariants = []string{"Misere", "Vanishing", "Ultimate", "FiveInARow"}

// A variant has its file in package variant, and its lessons in package course.
func TestTheAppNeverAsksWhichVariantItIs(t *testing.T) {
	for _, p := range list(t, nil) {
		if !within(p.path(), "app") || within(p.path(), "app/internal/variant") || within(p.path(), "app/internal/course") {
			continue
		}
		for _, name := range p.GoFiles {
			source, err := os.ReadFile(filepath.Join(p.Dir, name))
			if err != nil {
				t.Fatal(err)
			}
			for _, variant := range namedVariants {
				if strings.Contains(string(source), "engine."+variant) {
					t.Errorf("%s/%s names engine.%s", p.path(), name, variant)
				}
			}
		}
	}
}

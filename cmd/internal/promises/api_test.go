package promises

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

// TestTheExportedAPIIsFrozen compares everything exported outside internal/
// with testdata/api.txt. Lines may be added to that file, and never changed.
func TestTheExportedAPIIsFrozen(t *testing.T) {
	text, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	frozen, current := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), exportedAPI(t)
	for _, line := range frozen {
		if !slices.Contains(current, line) {
			t.Errorf("released, but gone or changed: %s", line)
		}
	}
	for _, line := range current {
		if !slices.Contains(frozen, line) {
			t.Errorf("new; unexport it, or promise it in api.txt: %s", line)
		}
	}
}

func exportedAPI(t *testing.T) (lines []string) {
	packages, compiled := list(t, nil, "-export", "-deps"), map[string]string{}
	for _, p := range packages {
		compiled[p.ImportPath] = p.Export
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for _, p := range packages {
		if p.path() == "" || p.Name == "main" || strings.Contains(p.ImportPath, "/internal/") {
			continue
		}
		pkg, err := loader.Import(p.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				for _, line := range describe(pkg.Scope().Lookup(name)) {
					lines = append(lines, p.path()+": "+line)
				}
			}
		}
	}
	return lines
}

func describe(object types.Object) []string {
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		if object.Val().Kind().String() == "String" { // the version and the examples' text may change
			return []string{"const " + name + " string"}
		}
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val())}
	case *types.TypeName:
		return describeType(object.Type().(*types.Named))
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(spell(object.Type()), "func")}
	}
	return []string{"var " + name + " " + spell(object.Type())}
}

func describeType(named *types.Named) []string {
	name := named.Obj().Name()
	lines := []string{"type " + name + " " + spell(named.Underlying())}
	if fields, ok := named.Underlying().(*types.Struct); ok {
		lines = []string{"type " + name + " struct"}
		if types.Comparable(named) {
			lines = append(lines, "type "+name+" is comparable")
		}
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, "field "+name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	}
	for method := range named.Methods() {
		if signature := method.Signature(); method.Exported() {
			lines = append(lines, "method ("+spell(signature.Recv().Type())+") "+method.Name()+strings.TrimPrefix(spell(signature), "func"))
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which callers never see.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	tuple := func(vars *types.Tuple) string {
		var parts []string
		for v := range vars.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	if signature.Variadic() {
		return "func" + tuple(signature.Params()) + "... " + tuple(signature.Results())
	}
	return "func" + tuple(signature.Params()) + " " + tuple(signature.Results())
}

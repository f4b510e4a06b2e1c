package promises

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	shell    = "app/internal/session"
	contract = shell + "/activity"
)

func isActivity(path string) bool { return strings.HasPrefix(path, shell+"/") && path != contract }

func parse(t *testing.T, p listing) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files[p.path()+"/"+name] = file
	}
	return files
}

func TestOnlyTheShellsTableImportsAnActivity(t *testing.T) {
	importers := map[string]bool{}
	for _, p := range list(t, nil) {
		for name, file := range parse(t, p) {
			for _, spec := range file.Imports {
				if isActivity(strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module+"/")) {
					importers[name] = true
				}
			}
		}
	}
	if want := map[string]bool{shell + "/activities.go": true}; !maps.Equal(importers, want) {
		t.Errorf("activities are imported by %v", slices.Sorted(maps.Keys(importers)))
	}
}

// An action that embeds own is its package's to apply: by a method, or in a type switch.
func TestEachActionIsAppliedByItsReceiver(t *testing.T) {
	found := 0
	for _, p := range list(t, nil) {
		var actions, applied []string
		for _, file := range parse(t, p) {
			for node := range ast.Preorder(file) {
				switch node := node.(type) {
				case *ast.TypeSpec:
					if embedsOwn(node) {
						actions = append(actions, node.Name.Name)
					}
				case *ast.FuncDecl:
					if node.Name.Name == "apply" && node.Recv != nil {
						applied = append(applied, types.ExprString(node.Recv.List[0].Type))
					}
				case *ast.CaseClause:
					for _, name := range node.List {
						applied = append(applied, types.ExprString(name))
					}
				}
			}
		}
		for _, action := range actions {
			if !slices.Contains(applied, action) {
				t.Errorf("nothing in %s applies %s", p.path(), action)
			}
		}
		found += len(actions)
	}
	if found == 0 {
		t.Error("no action was found")
	}
}

func embedsOwn(spec *ast.TypeSpec) bool {
	fields, isStruct := spec.Type.(*ast.StructType)
	return isStruct && slices.ContainsFunc(fields.Fields.List, func(f *ast.Field) bool { return types.ExprString(f.Type) == "own" })
}

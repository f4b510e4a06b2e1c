package trim

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// without returns Go source less the named functions and methods, and less the
// imports that only they used. Every name must be there.
func without(source []byte, names []string) ([]byte, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		i := slices.IndexFunc(file.Decls, func(d ast.Decl) bool { return functionName(d) == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no %s to leave out", name)
		}
		file.Decls = slices.Delete(file.Decls, i, i+1)
	}
	dropUnusedImports(file)
	var out bytes.Buffer
	err = format.Node(&out, positions, file)
	return out.Bytes(), err
}

// functionName returns Name or Type.Name, or "" for any other declaration.
func functionName(declaration ast.Decl) string {
	function, ok := declaration.(*ast.FuncDecl)
	switch {
	case !ok:
		return ""
	case function.Recv == nil:
		return function.Name.Name
	default:
		return strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + function.Name.Name
	}
}

func dropUnusedImports(file *ast.File) {
	used := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			used[types.ExprString(selector.X)] = true
		}
	}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.IMPORT {
			group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool {
				return !used[path.Base(strings.Trim(spec.(*ast.ImportSpec).Path.Value, `"`))]
			})
		}
	}
}

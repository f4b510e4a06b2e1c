package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// needs maps each ID of a catalogue to the arguments that its entries need.
func needs(c Catalogue) map[string][]string {
	needed := map[string][]string{}
	for key, pattern := range c {
		id, _, plural := strings.Cut(key, "[")
		names := needed[id]
		if plural {
			names = append(names, "n")
		}
		for pattern != "" {
			var blank string
			if _, blank, pattern = nextBlank(pattern); blank != "" {
				names = append(names, strings.TrimPrefix(blank, "^"))
			}
		}
		needed[id] = names
	}
	return needed
}

func TestEnglishIsWellFormed(t *testing.T) {
	catalogue, err := ParseCatalogue(englishFile)
	if err != nil {
		t.Error(err)
	}
	for key := range catalogue {
		id, form, plural := strings.Cut(key, "[")
		switch {
		case !idShape.MatchString(id):
			t.Errorf("%s: an ID is written area.name", key)
		case !plural:
		case form != "one]" && form != "other]":
			t.Errorf("%s: English has no such plural form", key)
		case catalogue[id+"[one]"] == "" || catalogue[id+"[other]"] == "" || catalogue[id] != "":
			t.Errorf("%s needs [one] and [other], and no entry without a form", id)
		}
	}
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	needed := needs(English.Catalogue)
	unused, areas := maps.Clone(needed), map[string]bool{}
	for _, name := range []string{"index.html", "404.html", "manifest.tmpl"} { // The site's own files say some.
		file, err := os.ReadFile("../../../web/static/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range regexp.MustCompile(`site\.[\w-]+`).FindAllString(string(file), -1) {
			if delete(unused, id); English.Catalogue[id] == "" {
				t.Errorf("%s: %s is not in en.txt", name, id)
			}
		}
	}
	for id := range needed {
		areas[area(id)] = true
	}
	for _, u := range usesInApp(t, areas) {
		delete(unused, u.id)
		names, known := needed[u.id]
		fills := func(args []string) bool {
			return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(args, name) })
		}
		if !known {
			t.Errorf("%s: %s is not in en.txt", u.at, u.id)
		} else if len(names) > 0 && !slices.ContainsFunc(u.calls, fills) {
			t.Errorf("%s: %s needs %q, and is given %q", u.at, u.id, names, u.calls)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("en.txt: %s is not used", id)
	}
}

var idShape = regexp.MustCompile(`^[a-z]+(\.[\w-]+)+$`)

func area(id string) string { return id[:strings.IndexByte(id, '.')+1] }

// A use is an ID in the code, with the argument names of each call that may say it.
type use struct {
	at    token.Position
	id    string
	calls [][]string
}

// usesInApp finds the IDs in the app's code. One written in a call of M belongs
// to that call. Any other literal in one of the catalogue's areas, as in a
// table, belongs to the calls of its package that take their ID from a variable.
func usesInApp(t *testing.T, areas map[string]bool) (uses []use) {
	files := token.NewFileSet()
	loose, variableCalls := map[string][]use{}, map[string][][]string{} // by folder
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		folder, inCall := filepath.Dir(path), map[ast.Node]bool{}
		for node := range ast.Preorder(file) {
			at := files.Position(node.Pos())
			if id, ok := literal(node); ok && !inCall[node] && idShape.MatchString(id) && areas[area(id)] {
				loose[folder] = append(loose[folder], use{at: at, id: id})
			}
			call, ok := node.(*ast.CallExpr)
			if !ok || !callsM(file, call) {
				continue
			}
			names := argumentNames(t, at, call)
			if id, ok := literal(call.Args[0]); ok {
				inCall[call.Args[0]] = true
				uses = append(uses, use{at, id, [][]string{names}})
			} else if _, joined := call.Args[0].(*ast.BinaryExpr); joined {
				t.Errorf("%s: an ID is a whole string literal", at)
			} else {
				variableCalls[folder] = append(variableCalls[folder], names)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for folder, found := range loose {
		for _, u := range found {
			uses = append(uses, use{u.at, u.id, variableCalls[folder]})
		}
	}
	return uses
}

func callsM(file *ast.File, call *ast.CallExpr) bool {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name == "text" && function.Name == "M"
	case *ast.SelectorExpr:
		from, ok := function.X.(*ast.Ident)
		return ok && slices.Contains([]string{"text.M", "scene.Remark", "scene.Warning", "scene.Muted"}, from.Name+"."+function.Sel.Name)
	}
	return false
}

func argumentNames(t *testing.T, at token.Position, call *ast.CallExpr) (names []string) {
	for pair := range slices.Chunk(call.Args[1:], 2) {
		name, ok := literal(pair[0])
		if !ok || len(pair) != 2 {
			t.Errorf("%s: the arguments are pairs of a literal name and a value", at)
		}
		names = append(names, name)
	}
	return names
}

func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		value, err := strconv.Unquote(lit.Value)
		return value, err == nil
	}
	return "", false
}

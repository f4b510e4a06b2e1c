package promises

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestTheManualLinksToFilesThatExist(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	for _, folder := range []string{".", "app", "cmd", "engine", "web"} {
		for _, link := range localLink.FindAllStringSubmatch(read(t, folder+"/README.md"), -1) {
			if _, err := os.Stat(filepath.Join(root, folder, link[1])); err != nil {
				t.Errorf("%s/README.md links to %s, which is not there", folder, link[1])
			}
		}
	}
}

func TestTheFrontPagesMinimaxIsTheOneThatRuns(t *testing.T) {
	code := regexp.MustCompile(`(?s)func minimax.*?\n}\n`).FindString(read(t, "README.md"))
	if code == "" || !strings.Contains(read(t, "engine/example_minimax_test.go"), code) {
		t.Error("README.md and example_minimax_test.go differ")
	}
}

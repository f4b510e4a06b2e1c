package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readCase(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ANSWERS.txt explains its own format.
func TestFilesAsTeachersWriteThem(t *testing.T) {
	files := 0
	for line := range strings.Lines(readCase(t, "ANSWERS.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		files++
		name, answers, _ := strings.Cut(strings.TrimSpace(line), ": ")
		entries, wants := readAll(t, readCase(t, name)), strings.Split(answers, " | ")
		if len(entries) != len(wants) {
			t.Errorf("%s: got %q, want %q", name, summary(entries), answers)
			continue
		}
		for i, entry := range entries {
			parts := strings.Split(wants[i], "=")
			got := strings.ReplaceAll(entry.Board, " ", ".")
			if entry.Err != nil {
				got = fmt.Sprint("!", entry.Line)
			}
			for j, part := range parts {
				if j == 0 && got != part || j > 0 && !strings.Contains(entry.Label, part) {
					t.Errorf("%s: got %+v, want %q", name, entry, wants[i])
				}
			}
		}
	}
	if files != 20 {
		t.Errorf("checked %d files, want 20", files)
	}
}

package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/web/internal/shrink"
	"tictactoe/web/internal/toolchain"
)

// slowTests matches those that would take minutes: the counts of 4x4 boards, and
// the random walks after the tenth.
const slowTests = "CountOfPositions/4x4|Walks/.."

// The game's own tests are the proof that shrinking leaves its code the same.
func TestTheGamesTestsPassOnShrunkWasm(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("running wasm needs Node")
	}
	for _, folder := range []string{"engine", "app/internal/session"} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			program := shrunkTests(t, folder)
			tests := strings.Fields(runInNode(t, program, folder, "-test.list=^Test"))
			output := runInNode(t, program, folder, "-test.v", "-test.short", "-test.skip="+slowTests)
			passed := strings.Count(output, "\n--- PASS: Test")
			t.Logf("%d of %d tests passed", passed, len(tests))
			if most := passed > len(tests)*3/4; !most {
				t.Errorf("too few tests ran:\n%s", output)
			}
		})
	}
}

// shrunkTests compiles a package's tests with the game's inlining, shrinks them,
// and returns the file's path.
func shrunkTests(t *testing.T, folder string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "tests.wasm")
	args := []string{"test", "-c", "-vet=off", "-trimpath", "-ldflags=-s -w", "-o", file, "./" + folder}
	_, err := toolchain.Go([]string{"GOOS=js", "GOARCH=wasm"}, append(args, lessInlining...)...)
	check(t, err)
	program, err := os.ReadFile(file)
	check(t, err)
	program, err = shrink.Module(program)
	check(t, err)
	check(t, os.WriteFile(file, program, 0o644))
	return file
}

// runInNode runs a program in one of the checkout's folders, and returns what it
// prints. A program that fails ends the test.
func runInNode(t *testing.T, program, folder string, args ...string) string {
	t.Helper()
	goroot, err := toolchain.GoRoot()
	check(t, err)
	loader := filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")
	node := exec.CommandContext(t.Context(), "node", append([]string{loader, program}, args...)...)
	node.Dir = filepath.Join("../../..", folder)
	node.Env = []string{"TMPDIR=" + t.TempDir()} // Go's wasm has room for only a small one.
	output, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

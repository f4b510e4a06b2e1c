package shrink

import (
	"bytes"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/web/internal/toolchain"
)

func TestShortGapsAreFilledWithZeros(t *testing.T) {
	at64, at68, at8192 := "\x00\x41\xc0\x00\x0b", "\x00\x41\xc4\x00\x0b", "\x00\x41\x80\xc0\x00\x0b"
	memory, err := parse([]byte("\x03" + at68 + "\x01c" + at8192 + "\x01d" + at64 + "\x02ab"))
	if got, want := string(encode(memory)), "\x02"+at64+"\x05ab\x00\x00c"+at8192+"\x01d"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

const customSection = 0

func producedBy(version string) string {
	return string(appendSized([]byte{customSection}, appendSized([]byte(producers), []byte(version))))
}

func TestAnotherGoIsNamed(t *testing.T) {
	mention := string(appendSized([]byte{customSection}, appendSized(nil, []byte(knownGo))))
	for version, known := range map[string]bool{
		"go1.26.0": true, "go1.26rc1": true, "go1.26.8 X:jsonv2": true, "go1.26.8-X:jsonv2": true,
		"go1.25.4": false, "go1.27.0": false, "go1.260": false, "devel": false,
	} {
		_, err := Module([]byte(header + mention + producedBy(version)))
		if known && err != nil || !known && (err == nil || !strings.Contains(err.Error(), version)) {
			t.Errorf("%s: %v", version, err)
		}
	}
}

func TestModuleRefusesWhatItDoesNotKnow(t *testing.T) {
	producer := producedBy(knownGo)
	module := func(data string) string { return header + producer + "\x0b" + string(rune(len(data))) + data }
	for name, input := range map[string]string{
		"not wasm":          "<html>" + knownGo,
		"cut short":         strings.TrimSuffix(module("\x01\x00\x41\x01\x0b\x02ab"), "b"),
		"passive segment":   module("\x01\x01\x02ab"),
		"counted segments":  header + producer + "\x0c\x01\x00",
		"no function table": module("\x01\x00\x41\x01\x0b\x02ab"),
	} {
		if _, err := Module([]byte(input)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestSignedNumbersComeBack(t *testing.T) {
	for _, n := range []int64{0, 63, 64, -64, -65, 1 << 31, math.MaxInt64, math.MinInt64} {
		if r := (reader{rest: appendSigned(nil, n)}); r.signed() != n || r.failed || len(r.rest) > 0 {
			t.Errorf("%d does not", n)
		}
	}
}

func TestAShrunkProgramDoesTheSame(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("running wasm needs Node")
	}
	original, _, err := toolchain.Compile("./web/internal/shrink/testdata/exercise", "js", "wasm")
	if err != nil {
		t.Fatal(err)
	}
	shrunk, err := Module(original)
	if err != nil || bytes.Equal(shrunk, original) {
		t.Fatal("nothing was shrunk:", err)
	}
	want, _, _ := strings.Cut(run(t, original), "panic: the end")
	got, trace, _ := strings.Cut(run(t, shrunk), "panic: the end")
	if got != want || !strings.Contains(got, "sum 500500") {
		t.Errorf("it printed\n%s\nand should have printed\n%s", got, want)
	}
	if !strings.Contains(trace, "main.crash(") {
		t.Errorf("the trace does not name the function:\n%s", trace)
	}
}

func run(t *testing.T, program []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "program.wasm")
	goroot, err := toolchain.GoRoot()
	if err = errors.Join(err, os.WriteFile(file, program, 0o644)); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), file)
	node.Env = []string{}              // Go's wasm has room for only a small one.
	output, _ := node.CombinedOutput() // It ends in a panic.
	return string(output)
}

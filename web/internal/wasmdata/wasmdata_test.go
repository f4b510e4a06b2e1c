package wasmdata

import (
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
	if got, want := string(encode(split(memory))), "\x02"+at64+"\x05ab\x00\x00c"+at8192+"\x01d"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestShrinkRefusesWhatItDoesNotKnow(t *testing.T) {
	module := func(data string) string { return header + "\x0b" + string(rune(len(data))) + data }
	for name, input := range map[string]string{
		"not wasm":          "<html>",
		"cut short":         strings.TrimSuffix(module("\x01\x00\x41\x01\x0b\x02ab"), "b"),
		"passive segment":   module("\x01\x01\x02ab"),
		"counted segments":  header + "\x0c\x01\x00",
		"no function table": module("\x01\x00\x41\x01\x0b\x02ab"),
	} {
		if _, err := Shrink([]byte(input)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestShrunkProgramCollectsRecoversAndNamesItsCrash(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("running wasm needs Node")
	}
	program, err := toolchain.Compile("./web/internal/wasmdata/testdata/stacks", "js", "wasm")
	if err == nil {
		program, err = Shrink(program)
	}
	file := filepath.Join(t.TempDir(), "stacks.wasm")
	if err == nil {
		err = os.WriteFile(file, program, 0o644)
	}
	goroot, rootErr := toolchain.GoRoot()
	if err != nil || rootErr != nil {
		t.Fatal(err, rootErr)
	}
	node := exec.Command("node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), file)
	node.Env = []string{}              // Go's wasm has room for only a small one.
	output, _ := node.CombinedOutput() // It ends in a panic.
	for _, want := range []string{"sum 500500\n", "recovered\n", "panic: the end", "main.crash(", "?:0"} {
		if !strings.Contains(string(output), want) {
			t.Errorf("the output lacks %q:\n%s", want, output)
		}
	}
}

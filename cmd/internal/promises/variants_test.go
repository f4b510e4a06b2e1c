package promises

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"tictactoe/cmd/internal/terminal"
	"tictactoe/engine"
)

func TestTheManualAndTheHelpNameEveryVariant(t *testing.T) {
	manual := read(t, "engine/README.md")
	var help strings.Builder
	terminal.Run([]string{"help"}, nil, &help, io.Discard)

	// The engine lists its variants only when it refuses a name.
	_, err := engine.ParseRules("")
	names := regexp.MustCompile(`use (.+) or a size`).FindStringSubmatch(err.Error())[1]
	for name := range strings.SplitSeq(names, ", ") {
		if !strings.Contains(manual, "| `"+name+"` |") {
			t.Errorf("engine/README.md does not give the rules of %s", name)
		}
		if !strings.Contains(help.String(), name) {
			t.Errorf("the terminal's help does not name %s", name)
		}
	}
}

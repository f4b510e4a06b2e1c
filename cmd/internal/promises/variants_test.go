package promises

import (
	"io"
	"strings"
	"testing"

	"tictactoe/cmd/internal/terminal"
	"tictactoe/engine"
)

func TestTheManualAndTheHelpNameEveryVariant(t *testing.T) {
	manual := read(t, "engine/README.md")
	var help strings.Builder
	terminal.Run([]string{"help"}, nil, &help, io.Discard)
	_, refusal := engine.ParseRules("")

	for _, rules := range engine.Variants() {
		name := rules.String()
		if !strings.Contains(manual, "| `"+name+"` |") {
			t.Errorf("engine/README.md does not give the rules of %s", name)
		}
		if !strings.Contains(help.String(), name) {
			t.Errorf("the terminal's help does not name %s", name)
		}
		if !strings.Contains(refusal.Error(), name) {
			t.Errorf("the error for unknown rules does not offer %s", name)
		}
	}
}

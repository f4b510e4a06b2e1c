// Command tictactoe is the game at the terminal: two players at the prompt, a
// judge of boards, and the computer's moves and values for scripts. Run
// "tictactoe help" for the details.
package main

import (
	"os"

	"tictactoe/cmd/internal/terminal"
)

func main() {
	os.Exit(terminal.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

package judge_test

import (
	"fmt"

	"tictactoe/engine/judge"
)

func ExampleRead() {
	entries, err := judge.Read([]byte(`My boards
"o x xox  ",
" xo ox o",
x,x,x,b,b,b,b,b,o,too quick
`), nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for entry := range entries {
		if entry.Err != nil {
			fmt.Printf("line %d: %v\n", entry.Line, entry.Err)
			continue
		}
		fmt.Printf("line %d: %s %v\n", entry.Line, entry.Verdict(), entry.Lines())
		if reason := entry.Unreachable(); reason != "" {
			fmt.Printf("%s: %s\n", entry.Label, reason)
		}
	}
	// Output:
	// line 2: X wins! [[2 4 6]]
	// line 3: found 8 cells in " xo ox o", not 9: spaces are easily lost, so dots can stand for blanks, as in xo..x...o
	// line 4: X wins! [[0 1 2]]
	// too quick: X has 3 marks and O has 1 mark, but players take turns
}

package judge_test

import (
	"fmt"

	"tictactoe/engine/judge"
)

func ExampleRead() {
	const text = `Class 7B
Name,Board,Answer
Ann,xxxoo....,X
Ben,ooox.x.x.,X
Cy,xo,tie
`
	layout, doubt := judge.Suggest(text, judge.Layout{})
	if doubt.HoldsBack() {
		fmt.Println("ask which of these is meant:", doubt.Options)
		return
	}
	for entry := range judge.Read(text, layout) {
		switch {
		case entry.Passed:
			fmt.Println("passed over:", entry.Text)
		case entry.Fault.Kind != 0:
			fmt.Printf("%s: line %d is no board\n", entry.Label, entry.Line)
		default:
			fmt.Printf("%s: %s Answered rightly: %v\n", entry.Label, entry.Verdict(), entry.Check() == judge.Agrees)
		}
	}
	// Output:
	// passed over: Class 7B
	// Ann: X wins! Answered rightly: true
	// Ben: O wins! Answered rightly: false
	// Cy: line 5 is no board
}

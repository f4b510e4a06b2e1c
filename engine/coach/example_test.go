package coach_test

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func ExampleCoach_Move() {
	// Every move wins for O, and the best wins at once.
	game, _ := engine.ParseGame("classic:8.4.7.6.1")
	level, _ := coach.ParseLevel("best")
	fmt.Println(coach.New().Move(game, level, coach.Budget{}))
	// Output: 2 <nil>
}

func ExampleCoach_Analyze() {
	game, _ := engine.ParseGame("classic:0.4.8")
	for _, move := range coach.New().Analyze(game, coach.Budget{}).Moves {
		fmt.Println(move.Cell, move.Outcome, move.Plies)
	}
	// Output:
	// 1 draw 0
	// 2 loss 4
	// 3 draw 0
	// 5 draw 0
	// 6 loss 4
	// 7 draw 0
}

func ExampleCoach_Hint() {
	game, _ := engine.ParseGame("classic:0.3.1")
	reason, _ := coach.New().Hint(game, coach.Budget{})
	fmt.Println(reason.Cell, reason.Kind == coach.Block, reason.Lines)
	// Output: 2 true [[0 1 2]]
}

func ExampleCoach_Assess() {
	// X is sure to win either way, but cell 3 would have won at once.
	game, _ := engine.ParseGame("classic:0.1.6.2")
	verdict, _ := coach.New().Assess(game, 4, coach.Quick)
	fmt.Println(verdict.Fault == coach.MissedLine, verdict.Best.Cell, verdict.Played.Outcome)
	// Output: true 3 win
}

func ExampleCoach_Choices() {
	game, _ := engine.ParseGame("classic:0.4.1")
	best := coach.New().Choices(game, coach.Quick)[0]
	fmt.Println(best.Cell, best.Outcome, best.Then, best.Games[engine.Tie])
	// Output: 2 draw [6 3 5 7 8] 24
}

func ExampleCoach_Try() {
	puzzle := coach.Puzzle{Game: "classic:8.7.5.2", WinIn: 2}
	game, _ := engine.ParseGame(puzzle.Game)
	c := coach.New()
	for _, cell := range []int{6, 4} {
		attempt, _ := c.Try(puzzle, game, cell)
		fmt.Println(cell, attempt.Correct, attempt.Outcome)
	}
	// Output:
	// 6 false loss
	// 4 true win
}

func ExamplePuzzles() {
	fmt.Printf("%+v\n", coach.Puzzles(engine.Classic)[0])
	// Output: {Game:classic:4.5.8.0.6.7 WinIn:1}
}

func ExampleIsExact() {
	fmt.Println(coach.IsExact(engine.Vanishing), coach.IsExact(engine.Ultimate))
	// Output: true false
}

// Command exercise does what shrinking could break: it grows and scans stacks,
// switches goroutines, recovers, and runs a good deal of ordinary code.
package main

import (
	"encoding/json"
	"fmt"
	"runtime"

	"tictactoe/engine"
)

func main() {
	println("sum", sum(1000))
	var none []int
	var nowhere *engine.Game
	for _, fail := range []func(){crash, func() { none[3]++ }, func() { nowhere.Position() }} {
		func() {
			defer func() { fmt.Println("recovered:", recover()) }()
			fail()
		}()
	}

	recoverTooDeep()

	results, counts := make(chan engine.Result), map[string]int{}
	go func() {
		game, _ := engine.ParseGame("classic:4.0")
		playAll(game.Position(), results)
		close(results)
	}()
	for result := range results {
		counts[fmt.Sprint(result)]++
	}
	text, err := json.Marshal(counts)
	fmt.Printf("%s %v %.3f\n", text, err, float64(len(text))/7)
	crash()
}

func playAll(p engine.Position, results chan<- engine.Result) {
	if p.Result() != engine.Playing {
		results <- p.Result()
	}
	for _, cell := range p.Legal() {
		next, _ := p.Play(cell)
		playAll(next, results)
	}
}

// recoverTooDeep calls recover one frame below the deferred function, where it must
// do nothing. That frame is inlined into the wrapper that defer makes.
func recoverTooDeep() {
	defer func() { fmt.Println("still panicking:", recover()) }()
	defer inlined("too deep:")
	crash()
}

func inlined(label string) { tryToRecover(label) }

func tryToRecover(label string) { fmt.Println(label, recover()) }

var escaped *int

// sum grows the stack, and collects garbage while only frames point at its terms.
func sum(n int) int {
	if n == 0 {
		runtime.GC()
		for range 10_000 {
			escaped = new(-1)
		}
		return 0
	}
	term := new(n)
	escaped = term
	rest := sum(n - 1)
	return *term + rest
}

//go:noinline
func crash() { panic("the end") }

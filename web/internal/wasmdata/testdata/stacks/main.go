// Command stacks does what makes the runtime read its function table.
package main

import "runtime"

func main() {
	println("sum", sum(1000))
	func() {
		defer func() {
			if recover() != nil {
				println("recovered")
			}
		}()
		crash()
	}()
	crash()
}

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

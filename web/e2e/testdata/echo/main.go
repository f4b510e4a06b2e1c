// Command echo stands in for the game, to test the boot script and the worker
// loader with a program that fails on request.
package main

import (
	"syscall/js"
	"time"
)

func forEver() int { return forEver() + 1 }

func main() {
	if shell := js.Global().Get("shell"); shell.Truthy() {
		js.Global().Set("overflow", js.FuncOf(func(js.Value, []js.Value) any { return forEver() }))
		shell.Call("ready")
		select {}
	}
	time.Sleep(50 * time.Millisecond) // Requests arrive before there is an answer.
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].String() == "panic" {
			panic("asked to")
		}
		return "echo " + args[0].String()
	}))
	select {}
}

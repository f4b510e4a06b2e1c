// Command echo stands in for the game, to test the worker loader alone.
package main

import (
	"syscall/js"
	"time"
)

func main() {
	if shell := js.Global().Get("shell"); shell.Truthy() {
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

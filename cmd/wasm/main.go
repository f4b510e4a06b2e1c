// Command wasm is the game, compiled for the browser with GOOS=js GOARCH=wasm.
package main

import "tictactoe/app"

func main() {
	app.Run()
}

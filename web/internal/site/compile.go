package site

import (
	"os"

	"tictactoe/web/internal/toolchain"
	"tictactoe/web/internal/trim"
	"tictactoe/web/internal/wasmdata"
)

// notInlined lists the packages where size matters more than speed.
var notInlined = []string{
	"tictactoe/app/...", trim.Module + "/...",
	"encoding/json", "fmt", "net/...", "os", "reflect", "time",
}

// compileGame makes the wasm as small as it can be without slowing the engine.
func compileGame(root string) ([]byte, error) {
	goApp, err := toolchain.Download(trim.Module)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "tictactoe-trim-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trim.Overlay(scratch, root, goApp.Dir, goApp.Version)
	if err != nil {
		return nil, err
	}

	flags := []string{"-overlay=" + overlay}
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	wasm, err := toolchain.Compile("./cmd/wasm", "js", "wasm", flags...)
	if err != nil {
		return nil, err
	}
	return wasmdata.Shrink(wasm)
}

package site

import (
	"errors"
	"log"
	"os"

	"tictactoe/web/internal/shrink"
	"tictactoe/web/internal/toolchain"
	"tictactoe/web/internal/trim"
)

const game = "./cmd/wasm"

// notInlined lists the packages where size matters more than speed.
var notInlined = []string{
	"tictactoe/app/...", trim.Module + "/...",
	"encoding/json", "fmt", "net/...", "os", "reflect", "time",
}

// compileGame makes the wasm as small as it can be without slowing the engine,
// and gathers the licences of what is in it.
func compileGame(root string) (wasm, licences []byte, err error) {
	goApp, err := toolchain.Download(trim.Module)
	if err != nil {
		return nil, nil, err
	}
	scratch, err := os.MkdirTemp("", "tictactoe-trim-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trim.Overlay(scratch, root, goApp.Dir, goApp.Version)
	if err != nil {
		return nil, nil, err
	}

	flags := []string{"-overlay=" + overlay, "-tags=trimmed"}
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	if wasm, err = toolchain.Compile(game, "js", "wasm", flags...); err != nil {
		return nil, nil, err
	}
	modules, listErr := toolchain.Dependencies(game, "js", "wasm", flags...)
	licences, licenceErr := toolchain.Licences(modules)
	shrunk, err := shrink.Module(wasm)
	if errors.Is(err, shrink.ErrUnknownGo) {
		log.Printf("warning: the game will play, but its download is larger: %v", err)
		shrunk, err = wasm, nil
	}
	return shrunk, licences, errors.Join(listErr, licenceErr, err)
}

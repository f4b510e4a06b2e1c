package site

import (
	"os"

	"tictactoe/web/internal/shrink"
	"tictactoe/web/internal/toolchain"
	"tictactoe/web/internal/trim"
)

// lessInlining turns inlining off in the packages where size matters more than speed.
var lessInlining = []string{
	"-gcflags=tictactoe/app/...=-l", "-gcflags=" + trim.Module + "/...=-l",
	"-gcflags=encoding/json=-l", "-gcflags=fmt=-l", "-gcflags=net/...=-l",
	"-gcflags=os=-l", "-gcflags=reflect=-l", "-gcflags=time=-l",
}

// compileGame makes the wasm as small as it can be without slowing the engine,
// and lists the other people's modules that are in it.
func compileGame() (wasm []byte, modules []string, err error) {
	scratch, err := os.MkdirTemp("", "tictactoe-trim-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trim.Overlay(scratch)
	if err != nil {
		return nil, nil, err
	}
	flags := append([]string{overlay, "-tags=trimmed"}, lessInlining...)
	wasm, modules, err = toolchain.Compile("./cmd/wasm", "js", "wasm", flags...)
	if err == nil {
		wasm, err = shrink.Module(wasm)
	}
	return wasm, modules, err
}

// Package toolchain runs the go command on the project's checkout.
package toolchain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Root returns the top folder of the checkout around the working directory.
func Root() (string, error) {
	root, err := run("", nil, "list", "-m", "-f", "{{.Dir}}", "tictactoe")
	if err != nil {
		return "", fmt.Errorf("run this inside the project's source folder: %w", err)
	}
	return root, nil
}

// Compile builds one of the project's commands, such as ./cmd/wasm, and returns
// the program. It holds no trace of the folder, the commit or the time, so the
// same source and Go version give the same bytes.
func Compile(command, goos, goarch string, flags ...string) ([]byte, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "tictactoe-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	program := filepath.Join(scratch, "program")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", program}, flags...)
	if _, err := run(root, target(goos, goarch), append(args, command)...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// A Module is one that the project depends on.
type Module struct{ Path, Version, Dir string }

// Download makes sure that a module which go.mod names is on this machine.
func Download(path string) (Module, error) {
	var module Module
	listing, err := run("", nil, "mod", "download", "-json", path)
	if err == nil {
		err = json.Unmarshal([]byte(listing), &module)
	}
	return module, err
}

// Dependencies lists the other people's modules that are linked into a command.
func Dependencies(command, goos, goarch string, flags ...string) ([]string, error) {
	const format = "-f={{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	root, err := Root()
	if err != nil {
		return nil, err
	}
	paths, err := run(root, target(goos, goarch), slices.Concat([]string{"list", "-deps", format}, flags, []string{command})...)
	return strings.Fields(paths), err
}

// Run runs one of the project's commands on this machine, and returns its output.
func Run(root, command string, args ...string) (string, error) {
	return run(root, []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, append([]string{"run", command}, args...)...)
}

func target(goos, goarch string) []string {
	return []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
}

// GoRoot returns the folder that Go is installed in.
func GoRoot() (string, error) { return run("", nil, "env", "GOROOT") }

// WasmRuntime returns the script that a Go program needs around it in a browser.
func WasmRuntime() ([]byte, error) {
	goroot, err := GoRoot()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

func run(dir string, env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

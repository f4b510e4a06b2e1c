// Package toolchain runs one pinned release of Go on the project's checkout,
// whichever Go runs the builder.
package toolchain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// release compiles every program that ships. Package shrink must know its output.
const release = "go1.26.8"

const cannotFetch = "the game is compiled with " + release + ", which the go command could not find or fetch\n" +
	"Go online and try again, or install " + release + " from https://go.dev/dl/ and put its bin folder first on PATH"

// GoRoot returns the folder of the pinned Go. The go command fetches it if it has to.
func GoRoot() (string, error) {
	goroot, err := run("", nil, "env", "GOROOT")
	if err != nil {
		return "", fmt.Errorf("%s\n%w", cannotFetch, err)
	}
	return goroot, nil
}

// Root returns the top folder of the checkout around the working directory.
func Root() (string, error) {
	if _, err := GoRoot(); err != nil {
		return "", err
	}
	root, err := run("", nil, "list", "-m", "-f", "{{.Dir}}", "tictactoe")
	if err != nil {
		return "", fmt.Errorf("run this inside the project's source folder: %w", err)
	}
	return root, nil
}

// Go runs the go command in the top folder of the checkout, with those settings
// added to its environment, and returns what it prints.
func Go(env []string, args ...string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	return run(root, env, args...)
}

// Compile builds one of the project's commands, such as ./cmd/wasm, and lists the
// other people's modules that are in it. The program holds no trace of the folder,
// the commit or the time, so the same source gives the same bytes.
func Compile(command, goos, goarch string, flags ...string) (program []byte, modules []string, err error) {
	scratch, err := os.MkdirTemp("", "tictactoe-build-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)

	file := filepath.Join(scratch, "program")
	target := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}
	list := []string{"list", "-deps", "-f={{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"}
	args := append(slices.Clip(flags), command)
	if _, err := Go(target, append(build, args...)...); err != nil {
		return nil, nil, err
	}
	listed, err := Go(target, append(list, args...)...)
	if err != nil {
		return nil, nil, err
	}
	program, err = os.ReadFile(file)
	return program, strings.Fields(listed), err
}

// A Module is one that the project depends on.
type Module struct{ Version, Dir string }

// Download makes sure that a module which go.mod names is on this machine.
func Download(path string) (module Module, err error) {
	listing, err := Go(nil, "mod", "download", "-json", path)
	if err == nil {
		err = json.Unmarshal([]byte(listing), &module)
	}
	return module, err
}

func run(dir string, env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	// A GOROOT that is set belongs to the Go that runs the builder.
	cmd.Env = slices.Concat(cmd.Environ(), env, []string{"GOTOOLCHAIN=" + release, "GOROOT="})
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

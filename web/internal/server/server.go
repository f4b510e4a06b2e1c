// Package server is a small static file server. It knows nothing of the game.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"tictactoe/web/internal/hosting"
)

// FindSite checks that dir holds a built site. For an empty dir it looks beside
// the program, where a release archive has it, and then in a source checkout.
func FindSite(dir string) (string, error) {
	candidates := []string{dir}
	if dir == "" {
		candidates = []string{filepath.Join("web", "dist")}
		program, _ := os.Executable() // if that is unknown, so is the next
		if program, err := filepath.EvalSymlinks(program); err == nil {
			candidates = append([]string{filepath.Join(filepath.Dir(program), "site")}, candidates...)
		}
	}
	for _, candidate := range candidates {
		if folder(candidate).has(hosting.Page) {
			return candidate, nil
		}
	}
	return "", fmt.Errorf("the site is not built: there is no %s in %s\nBuild it with \"go run ./cmd/build\", or name its folder with -dir",
		hosting.Page, strings.Join(candidates, " or "))
}

// Listen opens an address such as 127.0.0.1:8000.
func Listen(addr string) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, inUseOnWindows):
		return nil, fmt.Errorf("the port of %s is already in use\nStop the program that has it, or choose another with -addr (with make: ADDR=127.0.0.1:8001)", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q, which should look like 127.0.0.1:8000: %w", addr, err)
	}
	return listener, nil
}

// URL returns the address to open in a browser on this machine.
func URL(listener net.Listener) string {
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return "http://" + listener.Addr().String() + "/"
}

// Serve serves a folder until the context ends. Downloads that are under way
// then get a few seconds to finish.
func Serve(ctx context.Context, listener net.Listener, dir string) error {
	server := &http.Server{
		Handler:           Handler(dir),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the game, over a very slow line
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// Package web builds the game into a static site, serves that site, and packs
// it for release.
package web

import (
	"context"
	"fmt"
	"io"
	"strings"

	"tictactoe/web/internal/hosting"
	"tictactoe/web/internal/release"
	"tictactoe/web/internal/server"
	"tictactoe/web/internal/site"
)

// A Language is one catalogue, with the opening page that the app draws in it.
type Language = site.Language

// Options are the choices of a site's owner.
type Options struct {
	Quick bool   // compress less
	Relay string // the address of an ntfy server, through which friends play live
	URL   string // the site's own address, which a link's preview needs for its picture
}

// Build compiles the game and writes the site to dir, in those languages, of
// which English is the first. It needs the go command and the project's source
// around the working directory.
func Build(dir string, languages []Language, options Options) error {
	built, err := build(languages, options)
	if err != nil {
		return err
	}
	return built.Write(dir)
}

// Package builds the site as [Build] does, and writes release archives to dir:
// one of the site, and one for each system with the site, the server and the
// terminal program. It returns the paths of the files it wrote.
func Package(dir string, languages []Language, version string) ([]string, error) {
	built, err := build(languages, Options{})
	if err != nil {
		return nil, err
	}
	return release.Write(dir, version, built.Files, release.Platforms)
}

func build(languages []Language, options Options) (*site.Site, error) {
	for _, address := range [...]string{options.Relay, options.URL} {
		if address != "" && !hosting.IsAddress(strings.TrimSuffix(address, "/")) {
			return nil, fmt.Errorf("%q is not an address such as https://example.org/folder", address)
		}
	}
	source, err := site.Load(languages)
	if err != nil {
		return nil, err
	}
	source.Relay, source.URL = strings.TrimSuffix(options.Relay, "/"), strings.TrimSuffix(options.URL, "/")
	built, err := site.Assemble(source)
	if err != nil {
		return nil, err
	}
	if options.Quick {
		return built, built.Compress(site.Quick)
	}
	return built, built.Compress(site.Smallest)
}

// Serve serves the site in dir on addr until the context ends, and prints its
// address to out. An empty dir means the folder "site" beside the program, or
// else web/dist.
func Serve(ctx context.Context, addr, dir string, out io.Writer) error {
	dir, err := server.FindSite(dir)
	if err != nil {
		return err
	}
	listener, err := server.Listen(addr)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Play at %s (Ctrl+C stops the server)\n", server.URL(listener))
	return server.Serve(ctx, listener, dir)
}

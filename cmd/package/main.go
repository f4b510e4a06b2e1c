// Command package writes the release archives.
package main

import (
	"flag"
	"fmt"
	"strings"

	"tictactoe/app"
	"tictactoe/cmd/internal/command"
	"tictactoe/engine"
	"tictactoe/web"
)

func main() {
	out := flag.String("out", ".packages", "the `folder` to write the archives to")
	command.Run("package", "-out", func() error {
		languages, err := app.Prerender()
		if err != nil {
			return err
		}
		files, err := web.Package(*out, languages, engine.Version)
		if err == nil {
			fmt.Println(strings.Join(files, "\n"))
		}
		return err
	})
}

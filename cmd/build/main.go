// Command build writes the game's static site.
package main

import (
	"flag"
	"fmt"

	"tictactoe/app"
	"tictactoe/cmd/internal/command"
	"tictactoe/web"
)

func main() {
	out := flag.String("out", "web/dist", "the `folder` to write the site to")
	quick := flag.Bool("quick", false, "compress less, to finish in seconds")
	relay := flag.String("relay", "", "the `URL` of an ntfy server, through which friends play live")
	command.Run("build", "-out", func() error {
		languages, err := app.Prerender()
		if err != nil {
			return err
		}
		err = web.Build(*out, languages, web.Options{Quick: *quick, Relay: *relay})
		if err == nil {
			fmt.Println("Wrote the site to", *out)
		}
		return err
	})
}

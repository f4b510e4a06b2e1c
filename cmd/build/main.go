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
	var options web.Options
	flag.BoolVar(&options.Quick, "quick", false, "compress less, to finish in seconds")
	flag.StringVar(&options.Relay, "relay", "", "the `URL` of an ntfy server, through which friends play live")
	flag.StringVar(&options.URL, "url", "", "the `URL` that the site will have, so that a link to it previews with a picture")
	command.Run("build", "-out", func() error {
		languages, err := app.Prerender()
		if err != nil {
			return err
		}
		err = web.Build(*out, languages, options)
		if err == nil {
			fmt.Println("Wrote the site to", *out)
		}
		return err
	})
}

// Command build writes the game's static site.
package main

import (
	"flag"
	"fmt"
	"log"

	"tictactoe/app"
	"tictactoe/engine"
	"tictactoe/web"
)

func main() {
	out := flag.String("out", "web/dist", "the `folder` to write the site to")
	quick := flag.Bool("quick", false, "compress less, to finish in seconds")
	relay := flag.String("relay", "", "the `URL` of an ntfy server, through which friends play live")
	version := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)

	switch {
	case flag.NArg() > 0:
		log.Fatalf("build: unexpected argument %q: name the folder with -out", flag.Arg(0))
	case *version:
		fmt.Println("build", engine.Version)
	default:
		languages, err := app.Prerender()
		if err == nil {
			err = web.Build(*out, languages, web.Options{Quick: *quick, Relay: *relay})
		}
		if err != nil {
			log.Fatal("build: ", err)
		}
		fmt.Println("Wrote the site to", *out)
	}
}

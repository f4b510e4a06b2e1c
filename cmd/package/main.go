// Command package writes the release archives.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"

	"tictactoe/app"
	"tictactoe/engine"
	"tictactoe/web"
)

func main() {
	out := flag.String("out", ".packages", "the `folder` to write the archives to")
	version := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)

	switch {
	case flag.NArg() > 0:
		log.Fatalf("package: unexpected argument %q: name the folder with -out", flag.Arg(0))
	case *version:
		fmt.Println("package", engine.Version)
	default:
		languages, err := app.Prerender()
		if err != nil {
			log.Fatal("package: ", err)
		}
		files, err := web.Package(*out, languages, engine.Version)
		if err != nil {
			log.Fatal("package: ", err)
		}
		fmt.Println(strings.Join(files, "\n"))
	}
}

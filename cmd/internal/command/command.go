// Package command is what the commands that work on a site's folder have in common.
package command

import (
	"flag"
	"fmt"
	"log"

	"tictactoe/engine"
)

// Run parses the command line, and then prints the version or does the work. A
// stray argument or an error ends the program. folderFlag names the flag that such
// an argument was probably meant for.
func Run(name, folderFlag string, work func() error) {
	version := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)
	switch {
	case flag.NArg() > 0:
		log.Fatalf("%s: unexpected argument %q: name the folder with %s", name, flag.Arg(0), folderFlag)
	case *version:
		fmt.Println(name, engine.Version)
	default:
		if err := work(); err != nil {
			log.Fatal(name, ": ", err)
		}
	}
}

// Command export reads the catalogue files that it is given, and prints as JSON
// what the site's builder needs of each language.
package main

import (
	"encoding/json"
	"log"
	"os"

	"tictactoe/app/internal/prerender"
)

func main() {
	log.SetFlags(0)
	languages, err := prerender.Languages(os.Args[1:])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(languages)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Command export prints, as JSON, what the site's builder needs from the app.
package main

import (
	"encoding/json"
	"log"
	"os"

	"tictactoe/app/internal/prerender"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"Early": prerender.Early(), "Words": prerender.Words()}); err != nil {
		log.Fatal(err)
	}
}

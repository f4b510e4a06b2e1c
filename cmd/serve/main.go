// Command serve is a small static server for the game's site.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"tictactoe/engine"
	"tictactoe/web"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8000", "the `address` to listen on; :8000 lets other devices in")
	dir := flag.String("dir", "", "the site's `folder` (default: site beside this program, or else web/dist)")
	version := flag.Bool("version", false, "print the version")
	flag.Parse()
	log.SetFlags(0)

	switch {
	case flag.NArg() > 0:
		log.Fatalf("serve: unexpected argument %q: name the folder with -dir", flag.Arg(0))
	case *version:
		fmt.Println("serve", engine.Version)
	default:
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		err := web.Serve(ctx, *addr, *dir, os.Stdout)
		stop()
		if err != nil {
			log.Fatal("serve: ", err)
		}
	}
}

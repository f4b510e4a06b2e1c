// Command serve is a small static server for the game's site.
package main

import (
	"context"
	"flag"
	"os"
	"os/signal"
	"syscall"

	"tictactoe/cmd/internal/command"
	"tictactoe/web"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8000", "the `address` to listen on; :8000 lets other devices in")
	dir := flag.String("dir", "", "the site's `folder` (default: site beside this program, or else web/dist)")
	command.Run("serve", "-dir", func() error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return web.Serve(ctx, *addr, *dir, os.Stdout)
	})
}

//go:build unix

package others

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
)

type object = map[string]any

// A command is a WebDriver command, by its names in the two protocols.
type command struct{ marionette, http string }

var (
	navigate = command{"WebDriver:Navigate", "/url"}
	refresh  = command{"WebDriver:Refresh", "/refresh"}
	execute  = command{"WebDriver:ExecuteScript", "/execute/sync"}
	act      = command{"WebDriver:PerformActions", "/actions"}
)

// A driver sends a browser a command and returns its value.
type driver func(command, object) (any, error)

// start runs a program, with all that it starts, until the test ends.
func start(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // It may have ended already.
		_ = cmd.Wait()
	})
}

// scratchHome returns a folder for a browser's files. Unlike t.TempDir it does
// not fail the test if a child process is still writing there at the end.
func scratchHome(t *testing.T) string {
	dir, err := os.MkdirTemp("", "tictactoe-browser-")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

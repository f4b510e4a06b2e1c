//go:build unix

package others

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/web/e2e/internal/setup"
)

// Firefox picks a free port, and looks up no names.
const preferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
`

// startFirefox drives Firefox by its built-in protocol, Marionette, which needs
// no driver program: WebDriver's commands, as JSON over a socket.
func startFirefox(t *testing.T) driver {
	firefox, err := setup.Program("firefox-esr", "firefox-esr", "firefox")
	setup.Require(t, err)
	profile := scratchHome(t)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	cmd := exec.Command(firefox, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	start(t, cmd)

	var socket net.Conn
	eventually(func() bool {
		var port []byte
		if port, err = os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); err == nil {
			socket, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil
	})
	must(t, err)
	t.Cleanup(func() { socket.Close() })

	m := marionette{socket, bufio.NewReader(socket)}
	var greeting object
	must(t, m.receive(&greeting))
	session, err := m.send("WebDriver:NewSession", object{})
	must(t, err)
	t.Log("Firefox", session["capabilities"].(object)["browserVersion"])
	return func(c command, params object) (any, error) {
		result, err := m.send(c.marionette, params)
		return result["value"], err
	}
}

// In Marionette every message is its length, a colon, and JSON.
type marionette struct {
	out io.Writer
	in  *bufio.Reader
}

func (m marionette) send(name string, params object) (object, error) {
	message, err := json.Marshal([]any{0, 1, name, params})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.out, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	var failure, result object
	if err := m.receive(&[]any{new(int), new(int), &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %v", name, failure["message"])
	}
	return result, nil
}

func (m marionette) receive(into any) error {
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.in, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

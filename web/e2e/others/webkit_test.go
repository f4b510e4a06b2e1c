//go:build unix

package others

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"testing"

	"tictactoe/web/e2e/internal/setup"
)

// startWebKit drives WebKitGTK's own small browser by WebDriver. It has no
// headless mode, so it gets a screen in memory.
func startWebKit(t *testing.T) driver {
	program, err := setup.Program("webkit2gtk-driver", "WebKitWebDriver")
	setup.Require(t, err)
	port := freePort(t)
	cmd := exec.Command(program, fmt.Sprint("--port=", port), "--host=127.0.0.1")
	cmd.Env = append(os.Environ(), "DISPLAY="+startScreen(t), "GDK_BACKEND=x11", "HOME="+scratchHome(t))
	start(t, cmd)

	address := fmt.Sprint("127.0.0.1:", port)
	eventually(func() bool {
		socket, err := net.Dial("tcp", address)
		return err == nil && socket.Close() == nil
	})
	url := "http://" + address + "/session"
	value, err := post(url, object{"capabilities": object{}})
	must(t, err)
	session := value.(object)
	t.Log("WebKitGTK", session["capabilities"].(object)["browserVersion"])
	return func(c command, params object) (any, error) {
		return post(fmt.Sprint(url, "/", session["sessionId"], c.http), params)
	}
}

// startScreen starts an X server, and returns its name for $DISPLAY.
func startScreen(t *testing.T) string {
	xvfb, err := setup.Program("xvfb", "Xvfb")
	setup.Require(t, err)
	cmd := exec.Command(xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	out, err := cmd.StdoutPipe()
	must(t, err)
	start(t, cmd)
	var number string
	_, err = fmt.Fscanln(out, &number)
	must(t, err)
	return ":" + number
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func post(url string, params object) (any, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply object
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %v", url, reply["value"])
	}
	return reply["value"], nil
}

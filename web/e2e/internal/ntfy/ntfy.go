// Package ntfy runs the real relay on loopback, for the tests and the benchmark.
package ntfy

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"testing"
	"time"

	"tictactoe/web/e2e/internal/setup"
)

// A Relay is an ntfy server that keeps its messages only in memory.
type Relay struct {
	URL string

	t       testing.TB
	address string
	flags   []string
	process *exec.Cmd
}

// Unlimited is the flag that lifts the rate limit.
const Unlimited = "--visitor-request-limit-exempt-hosts=127.0.0.1"

// Start runs one until the test ends. It skips the test if ntfy is not on PATH.
func Start(t testing.TB, flags ...string) *Relay {
	t.Helper()
	_, err := exec.LookPath("ntfy")
	setup.Require(t, err)
	free, err := net.Listen("tcp", "127.0.0.1:0") // ntfy would not tell which port it had been given
	if err != nil {
		t.Fatal(err)
	}
	_ = free.Close()
	r := &Relay{URL: "http://" + free.Addr().String(), t: t, address: free.Addr().String(), flags: flags}
	t.Cleanup(r.Stop)
	r.Resume()
	return r
}

// Stop ends it, with all that it holds.
func (r *Relay) Stop() {
	_ = r.process.Process.Kill() // it may have been stopped already
	_ = r.process.Wait()
}

// Resume starts it again at the same address.
func (r *Relay) Resume() {
	r.process = exec.Command("ntfy", append([]string{"serve", "--config", os.DevNull, "--listen-http", r.address, "--web-root", "disable"}, r.flags...)...)
	err := r.process.Start()
	for range 200 {
		if err != nil {
			break
		}
		if response, err := http.Get(r.URL + "/v1/health"); err == nil {
			_ = response.Body.Close()
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	r.t.Fatal("ntfy did not start: ", err)
}

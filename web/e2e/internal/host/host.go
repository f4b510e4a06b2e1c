// Package host is a plain static file host for tests, with the faults that real
// ones have. It sends no special header and rewrites no address.
package host

import (
	"bytes"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"tictactoe/web/internal/hosting"
)

// A Host serves files from memory, on a loopback port of its own.
type Host struct {
	URL string // without a slash at the end

	mu       sync.Mutex
	files    map[string][]byte
	headers  []header
	gates    map[string]chan struct{}
	down     bool
	requests []string
}

type header struct{ ending, name, value string }

// New starts an empty host, which lasts as long as the test.
func New(t testing.TB) *Host {
	h := &Host{files: map[string][]byte{}, gates: map[string]chan struct{}{}}
	server := httptest.NewUnstartedServer(h)
	server.Listener = lenientListener{server.Listener}
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.URL = server.URL
	return h
}

// Deploy replaces the files in a folder, such as "/" or "/games/", and returns
// the folder's address.
func (h *Host) Deploy(folder string, files map[string][]byte) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.files, func(path string, _ []byte) bool {
		name, inside := strings.CutPrefix(path, folder)
		return inside && !strings.Contains(strings.TrimPrefix(name, "assets/"), "/")
	})
	for name, content := range files {
		h.files[folder+name] = content
	}
	return h.URL + folder
}

// SetHeader sends a header with every file whose path has this ending.
func (h *Host) SetHeader(ending, name, value string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.headers = append(h.headers, header{ending, name, value})
}

// SetDown makes the host drop every connection, or work again.
func (h *Host) SetDown(down bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.down = down
}

// Stall stops halfway through the file at this path, until release is called.
func (h *Host) Stall(path string) (release func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	gate := make(chan struct{})
	h.gates[path] = gate
	return func() { close(gate) }
}

// Requests returns the path of every file asked for so far.
func (h *Host) Requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content, gate, found := h.prepare(r, w.Header())
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	if gate != nil {
		half := len(content) / 2
		_, _ = w.Write(content[:half]) // The browser is free to hang up.
		content = content[half:]
		select {
		case <-gate:
		case <-r.Context().Done():
		}
	}
	_, _ = w.Write(content)
}

// prepare notes the request, looks up its file and sets the headers.
func (h *Host) prepare(r *http.Request, out http.Header) (content []byte, gate chan struct{}, found bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.down {
		panic(http.ErrAbortHandler)
	}
	path := r.URL.Path
	if r.Method == http.MethodGet {
		h.requests = append(h.requests, path)
	}
	if strings.HasSuffix(path, "/") {
		path += hosting.Page
	}
	out.Set("Content-Type", hosting.ContentType(path))
	for _, extra := range h.headers {
		if strings.HasSuffix(path, extra.ending) {
			out.Set(extra.name, extra.value)
		}
	}
	content, found = h.files[path]
	return content, h.gates[path], found
}

// A lenientListener takes "%/" in an address as Python's server does, for a
// percent sign. Go's own server would refuse it.
type lenientListener struct{ net.Listener }

func (l lenientListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return lenientConn{conn}, err
}

type lenientConn struct{ net.Conn }

func (c lenientConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into[:(len(into)+1)/2]) // This leaves room to grow.
	return copy(into, bytes.ReplaceAll(into[:n], []byte("%/"), []byte("%25/"))), err
}

package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// start serves dir on a free port. Stop ends that, and returns Serve's error.
func start(t *testing.T, dir string) (listener net.Listener, stop func() error) {
	t.Helper()
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- Serve(ctx, listener, dir) }()
	return listener, func() error {
		cancel()
		return <-done
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	taken, _ := start(t, sampleSite(t))
	_, inUse := Listen(taken.Addr().String())
	_, malformed := Listen("8000")
	_, unbuilt := FindSite(t.TempDir())
	_, nowhere := FindSite("")
	for want, err := range map[string]error{
		"already in use": inUse, "should look like 127.0.0.1:8000": malformed, "not built": unbuilt, "go run ./cmd/build": nowhere,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestShutdownLetsADownloadFinish(t *testing.T) {
	const size = 16 << 20 // more than the sockets can hold
	dir := sampleSite(t)
	write(t, dir, map[string]string{wasm: strings.Repeat("w", size)})
	listener, stop := start(t, dir)
	client := &http.Client{Transport: &http.Transport{DisableCompression: true}}
	response, err := client.Get(URL(listener) + wasm)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()

	stopped := make(chan error)
	go func() { stopped <- stop() }()
	for { // until the server takes no new connection
		connection, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			break
		}
		connection.Close()
	}
	if n, err := io.Copy(io.Discard, response.Body); n != size || err != nil {
		t.Errorf("got %d of %d bytes, error %v", n, size, err)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

// Five hundred connections stay open through ten rounds of a first visit each.
func TestLoadBringsNoErrorAndNoGrowth(t *testing.T) {
	const connections, rounds = 500, 10
	dir := sampleSite(t)
	files := map[string]string{"index.html": "page", "sw.js": "worker", wasm + ".gz": strings.Repeat("w", 256<<10)}
	write(t, dir, files)
	listener, _ := start(t, dir)

	clients := make([]*http.Client, connections)
	for i := range clients {
		clients[i] = &http.Client{Transport: &http.Transport{}}
		defer clients[i].CloseIdleConnections()
	}
	var afterWarmUp uint64
	for round := range rounds {
		var visits sync.WaitGroup
		for _, client := range clients {
			visits.Go(func() {
				for name, content := range files {
					if err := fetch(client, URL(listener)+strings.TrimSuffix(name, ".gz"), len(content)); err != nil {
						t.Error(err)
					}
				}
			})
		}
		if visits.Wait(); t.Failed() {
			return
		}
		if round == 1 {
			afterWarmUp = liveHeap()
		}
	}
	// A leak of 100 bytes a request would break this.
	final := liveHeap()
	t.Logf("heap of server and clients: %d KB after two rounds, %d KB at the end", afterWarmUp>>10, final>>10)
	if final > afterWarmUp+1<<20 {
		t.Error("the heap has grown")
	}
}

func fetch(client *http.Client, url string, size int) error {
	r, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	r.Header.Set("Accept-Encoding", "gzip")
	response, err := client.Do(r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	n, err := io.Copy(io.Discard, response.Body)
	if err == nil && (response.StatusCode != http.StatusOK || n != int64(size)) {
		return fmt.Errorf("%s: status %d, %d of %d bytes", url, response.StatusCode, n, size)
	}
	return err
}

func liveHeap() uint64 {
	runtime.GC()
	runtime.GC() // The second one empties the pools.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

const wasm = "assets/app.0123456789ab.wasm"

func write(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// sampleSite returns a site's folder, which has a private file beside it.
func sampleSite(t *testing.T) string {
	t.Helper()
	parent := t.TempDir()
	write(t, parent, map[string]string{"outside.txt": "private"})
	dir := filepath.Join(parent, "site")
	write(t, dir, map[string]string{
		"index.html": "page", "sw.js": "worker", "manifest.json": "{}", "a.css": "", "a.svg": "", "a.png": "",
		wasm: "plain", wasm + ".br": "brotli", wasm + ".gz": "gzip",
		"copy/index.html": "second page", ".hidden": "private", ".git/config": "private",
	})
	return dir
}

func request(dir, method, target string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	Handler(dir).ServeHTTP(w, r)
	return w
}

func TestHeaders(t *testing.T) {
	dir := sampleSite(t)
	for _, c := range []struct{ path, header, want string }{
		{"/", "Content-Type", "text/html; charset=utf-8"},
		{"/sw.js", "Content-Type", "text/javascript; charset=utf-8"},
		{"/a.css", "Content-Type", "text/css; charset=utf-8"},
		{"/manifest.json", "Content-Type", "application/json"},
		{"/a.svg", "Content-Type", "image/svg+xml"},
		{"/a.png", "Content-Type", "image/png"},
		{"/" + wasm, "Content-Type", "application/wasm"},
		{"/" + wasm, "Cache-Control", "public, max-age=31536000, immutable"},
		{"/" + wasm, "Vary", "Accept-Encoding"},
		{"/index.html?x=1", "Cache-Control", "no-cache"},
		{"/sw.js", "Cache-Control", "no-cache"},
		{"/assets/gone.0123456789ab.js", "Cache-Control", ""},
		{"/", "X-Content-Type-Options", "nosniff"},
		{"/missing", "X-Content-Type-Options", "nosniff"},
		{"/copy?x=1", "Location", "./copy/?x=1"},
	} {
		if got := request(dir, "GET", c.path).Header().Get(c.header); got != c.want {
			t.Errorf("%s of %s is %q, want %q", c.header, c.path, got, c.want)
		}
	}
	write(t, dir, map[string]string{"index.html": `<meta content="default-src &#39;none&#39;; style-src &#39;sha256-a&#43;b&#39;">`})
	if policy := request(dir, "GET", "/sw.js").Header().Get("Content-Security-Policy"); policy != "default-src 'none'; style-src 'sha256-a+b'" {
		t.Errorf("the policy is %q", policy)
	}
}

func TestSendsTheSmallestAcceptedCopy(t *testing.T) {
	dir := sampleSite(t)
	codings := map[string]string{"plain": "", "gzip": "gzip", "brotli": "br"}
	for accepted, want := range map[string]string{
		"": "plain", "identity": "plain", "gzip": "gzip", "gzip, deflate, br, zstd": "brotli", "GZIP": "gzip",
		"br;q=0, gzip": "gzip", "br; q=0.5": "brotli", "*, br;q=0": "plain", "*;q=0": "plain", "brand": "plain",
	} {
		w := request(dir, "GET", "/"+wasm, "Accept-Encoding", accepted)
		h := w.Header()
		if w.Body.String() != want || h.Get("Content-Encoding") != codings[want] || h.Get("Content-Length") != strconv.Itoa(len(want)) {
			t.Errorf("accepting %q got %q with %v, want %q", accepted, w.Body, h, want)
		}
	}
	if w := request(dir, "GET", "/", "Accept-Encoding", "br"); w.Body.String() != "page" || w.Header().Get("Content-Encoding") != "" {
		t.Errorf("a file with no compressed copy came as %q with %v", w.Body, w.Header())
	}
}

func TestETagFollowsContent(t *testing.T) {
	dir := sampleSite(t)
	for _, path := range []string{"/", "/" + wasm} {
		tag := request(dir, "GET", path).Header().Get("ETag")
		if w := request(dir, "GET", path, "If-None-Match", tag); w.Code != http.StatusNotModified {
			t.Errorf("unchanged %s: status %d", path, w.Code)
		}
	}
	tag := request(dir, "GET", "/"+wasm).Header().Get("ETag")
	if w := request(dir, "GET", "/"+wasm, "If-None-Match", tag, "Accept-Encoding", "br"); w.Code != http.StatusOK {
		t.Errorf("another coding: status %d", w.Code)
	}
	tag = request(dir, "GET", "/").Header().Get("ETag")
	write(t, dir, map[string]string{"index.html": "PAGE"})
	if w := request(dir, "GET", "/", "If-None-Match", tag); w.Body.String() != "PAGE" {
		t.Errorf("changed page of the same size: status %d", w.Code)
	}
}

func TestServesNothingButTheFolderFiles(t *testing.T) {
	dir := sampleSite(t)
	for link, target := range map[string]string{"link.txt": "../outside.txt", "up": "..", "sw.js.br": "../outside.txt"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Log("without symbolic links:", err)
		}
	}
	for _, path := range []string{
		"/assets", "/assets/", "/missing", "/.hidden", "/.git/config", "/link.txt", "/up/outside.txt", "/index.html/",
		"/../outside.txt", "/%2e%2e/outside.txt", "/assets/..%2f..%2foutside.txt", "/..%5coutside.txt", "//copy", "/a%00.css",
	} {
		if w := request(dir, "GET", path); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d, body %q", path, w.Code, w.Body)
		}
	}
	if w := request(dir, "GET", "/sw.js", "Accept-Encoding", "br"); w.Body.String() != "worker" {
		t.Errorf("a compressed copy that links outside gave %q", w.Body)
	}
}

func TestMethods(t *testing.T) {
	dir := sampleSite(t)
	if w := request(dir, "HEAD", "/copy/"); w.Code != http.StatusOK || w.Body.Len() > 0 {
		t.Errorf("HEAD: status %d, body %q", w.Code, w.Body)
	}
	if w := request(dir, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", w.Code)
	}
}

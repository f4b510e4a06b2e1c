package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tictactoe/web/internal/hosting"
)

// Handler serves the files in a folder. It opens them anew for each request,
// so a rebuilt site is served at once.
func Handler(dir string) http.Handler { return folder(dir) }

type folder string

func (f folder) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	page, _ := os.ReadFile(filepath.Join(string(f), hosting.Page)) // without one, there is no policy
	h.Set("Content-Security-Policy", hosting.PolicyOf(page))
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "This server only hands out files.", http.StatusMethodNotAllowed)
		return
	}

	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += hosting.Page
	}
	if !f.has(name) {
		if f.has(name + "/" + hosting.Page) {
			// The page's relative links need the slash.
			target := url.URL{Path: "./" + path.Base(name) + "/", RawQuery: r.URL.RawQuery}
			h.Set("Location", target.String())
			w.WriteHeader(http.StatusMovedPermanently)
			return
		}
		http.NotFound(w, r)
		return
	}
	if err := f.send(w, r, name); err != nil {
		http.Error(w, "The file could not be read.", http.StatusInternalServerError)
	}
}

// has reports whether name is a plain, unhidden file inside the folder.
// [os.Root] refuses any way out of it, symbolic links included.
func (f folder) has(name string) bool {
	if !fs.ValidPath(name) || strings.Contains("/"+name, "/.") || strings.Contains(name, `\`) {
		return false
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return false
	}
	defer root.Close()
	info, err := root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// send answers with the smallest copy of the file that the client can read.
func (f folder) send(w http.ResponseWriter, r *http.Request, name string) error {
	stored, coding := name, ""
	switch accepted := strings.Join(r.Header.Values("Accept-Encoding"), ","); {
	case accepts(accepted, "br") && f.has(name+hosting.Brotli):
		stored, coding = name+hosting.Brotli, "br"
	case accepts(accepted, "gzip") && f.has(name+hosting.Gzip):
		stored, coding = name+hosting.Gzip, "gzip"
	}
	content, err := os.ReadFile(filepath.Join(string(f), stored)) // f.has found it inside the folder
	if err != nil {
		return err
	}
	h := w.Header()
	h.Set("Content-Type", hosting.ContentType(name))
	h.Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))) // not its date, which a rebuild changes
	h.Set("Vary", "Accept-Encoding")
	h.Set("Cache-Control", "no-cache")
	if hosting.IsAsset(name) {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if coding != "" {
		w = encodedWriter{w, coding}
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return nil
}

// encodedWriter adds Content-Encoding at the last moment, to a file's content
// only. If ServeContent saw that header it would leave out Content-Length.
type encodedWriter struct {
	http.ResponseWriter
	coding string
}

func (w encodedWriter) WriteHeader(status int) {
	if status == http.StatusOK || status == http.StatusPartialContent {
		w.Header().Set("Content-Encoding", w.coding)
	}
	w.ResponseWriter.WriteHeader(status)
}

// accepts reports whether an Accept-Encoding header names a coding and allows it.
func accepts(header, coding string) bool {
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		if name, parameter, _ := strings.Cut(item, ";"); strings.TrimSpace(name) == coding {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}

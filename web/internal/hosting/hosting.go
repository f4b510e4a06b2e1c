// Package hosting holds what the site's builder and its server must agree on.
package hosting

import (
	"fmt"
	"html"
	"path"
	"regexp"
)

// Policy returns the site's Content Security Policy: its own files, the script and
// the stylesheet in its page, by their digests, and the relay's origin, if it has
// a relay. The page carries it, and the server sends it.
func Policy(script, style, relay string) string {
	return fmt.Sprintf("default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-%s'; style-src 'sha256-%s'; img-src 'self'; "+
		"worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; connect-src 'self' %s", script, style, origin.FindString(relay))
}

var (
	origin     = regexp.MustCompile(`^https?://[a-zA-Z0-9.-]+(:\d+)?`)
	address    = regexp.MustCompile(origin.String() + `(/[\w.~%-]+)*$`)
	pagePolicy = regexp.MustCompile(`default-src [^"]*`)
)

// IsAddress reports whether a URL is only a host and a path, with no slash at its end.
func IsAddress(url string) bool { return address.MatchString(url) }

// PolicyOf returns the policy that a built page carries.
func PolicyOf(page []byte) string { return html.UnescapeString(string(pagePolicy.Find(page))) }

// Page is the file that a folder's address stands for.
const Page = "index.html"

// The endings of a file's precompressed copies.
const (
	Brotli = ".br"
	Gzip   = ".gz"
)

// ContentType returns a file's media type. The system's own table is not used,
// because on some machines it is wrong about scripts and WebAssembly.
func ContentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".json":
		return "application/json"
	case ".wasm":
		return "application/wasm"
	case ".svg":
		return "image/svg+xml"
	case ".png":
		return "image/png"
	default:
		return "application/octet-stream"
	}
}

var assetName = regexp.MustCompile(`(^|/)assets/[\w-]+\.[0-9a-f]{12}\.\w+(\.br|\.gz)?$`)

// IsAsset reports whether the name holds a hash of the file's content, such as
// assets/app.0123456789ab.wasm. Such a file never changes.
func IsAsset(name string) bool { return assetName.MatchString(name) }

// Package hosting holds what the site's builder and its server must agree on.
package hosting

import (
	"path"
	"regexp"
)

// Policy is the site's Content Security Policy: its own files and nothing else,
// with no inline script or style. The page carries it, and the server sends it.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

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
	case ".webp":
		return "image/webp"
	default:
		return "application/octet-stream"
	}
}

var assetName = regexp.MustCompile(`(^|/)assets/[\w-]+\.[0-9a-f]{12}\.\w+(\.br|\.gz)?$`)

// IsAsset reports whether the name holds a hash of the file's content, such as
// assets/app.0123456789ab.wasm. Such a file never changes.
func IsAsset(name string) bool { return assetName.MatchString(name) }

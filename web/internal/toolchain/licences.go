package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const preface = "Tic-tac-toe contains other people's software. These are its licence notices.\n"

// Licences returns the notices of Go and of those modules, as one text.
func Licences(modules []string) ([]byte, error) {
	goroot, err := GoRoot()
	if err != nil {
		return nil, err
	}
	// Some systems' packages of Go move its licence. Its own vendored modules have the same one.
	text, err := appendLicence([]byte(preface), "Go's runtime and standard library",
		goroot, filepath.Dir(goroot), filepath.Join(goroot, "src", "vendor", "golang.org", "x", "crypto"))
	for _, path := range slices.Compact(slices.Sorted(slices.Values(modules))) {
		module, downloadErr := Download(path)
		if err = cmp.Or(err, downloadErr); err == nil {
			text, err = appendLicence(text, path+" "+module.Version, module.Dir)
		}
	}
	return text, err
}

// appendLicence adds the first licence that it finds in those folders.
func appendLicence(text []byte, title string, dirs ...string) ([]byte, error) {
	for _, dir := range dirs {
		for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
			if licence, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
				return fmt.Appendf(text, "\n== %s ==\n\n%s", title, licence), nil
			}
		}
	}
	return nil, fmt.Errorf("found no licence file for %s in %s", title, dirs[0])
}

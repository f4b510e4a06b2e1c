package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// A folder holds files by their paths within it.
type folder = map[string][]byte

// modeOf lets the programs be run.
func modeOf(name string) fs.FileMode {
	if slices.Contains(programs, strings.TrimSuffix(name, ".exe")) {
		return 0o755
	}
	return 0o644
}

func names(files folder) []string { return slices.Sorted(maps.Keys(files)) }

// stamp is a file's date. A fixed one would hide updates: nginx and rsync tell
// files apart by date and size, and every release's sw.js has the same size.
func stamp() time.Time { return time.Now().Truncate(time.Second) }

func zipped(top string, files folder) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range names(files) {
		header := &zip.FileHeader{Name: top + "/" + name, Method: zip.Deflate, Modified: stamp()}
		header.SetMode(modeOf(name))
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarred(top string, files folder) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, name := range names(files) {
		header := &tar.Header{Name: top + "/" + name, Size: int64(len(files[name])), Mode: int64(modeOf(name)), ModTime: stamp()}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}

package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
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

// tree puts the files under the folder top. They are dated now: nginx and rsync tell
// files apart by date and size, and every release's sw.js has the same size.
func tree(top string, files folder) fs.FS {
	all, now := fstest.MapFS{}, time.Now().Truncate(time.Second)
	for name, content := range files {
		all[top+"/"+name] = &fstest.MapFile{Data: content, Mode: modeOf(name), ModTime: now}
		for dir := path.Dir(top + "/" + name); dir != "."; dir = path.Dir(dir) {
			all[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return all
}

func zipped(top string, files folder) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(tree(top, files)), archive.Close())
	return out.Bytes(), err
}

func tarred(top string, files folder) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(tree(top, files)), archive.Close(), compressor.Close())
	return out.Bytes(), err
}

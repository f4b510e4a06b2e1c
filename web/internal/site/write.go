package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"

	"tictactoe/web/internal/hosting"
)

// Effort is how hard files are compressed.
type Effort struct{ gzip, brotli int }

var (
	// Smallest is for publishing. Brotli takes about half a minute.
	Smallest = Effort{gzip.BestCompression, brotli.BestCompression}
	// Quick is for trying a change. It leaves brotli out.
	Quick = Effort{gzip: gzip.BestSpeed}
)

// Compress adds a brotli and a gzip copy beside each file that gains from it.
func (s *Site) Compress(effort Effort) error {
	for _, name := range s.names() {
		if !compressible(name) {
			continue
		}
		var err error
		if s.Files[name+hosting.Gzip], err = gzipped(s.Files[name], effort.gzip); err != nil {
			return err
		}
		if effort.brotli > 0 {
			var br bytes.Buffer
			if err := writeAll(brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: effort.brotli, LGWin: 24}), s.Files[name]); err != nil {
				return err
			}
			s.Files[name+hosting.Brotli] = br.Bytes()
		}
	}
	return nil
}

func compressible(name string) bool { return path.Ext(name) != ".png" && !strings.HasPrefix(name, ".") }

func gzipped(content []byte, level int) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, level)
	if err != nil {
		return nil, err
	}
	err = writeAll(w, content)
	return out.Bytes(), err
}

func writeAll(w io.WriteCloser, content []byte) error {
	_, err := w.Write(content)
	return errors.Join(err, w.Close())
}

// Write puts the site in a folder and removes the assets of earlier builds.
// Anything else that is there, such as a CNAME file, is left alone.
func (s *Site) Write(dir string) error {
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o755); err != nil {
		return err
	}
	for _, name := range s.names() {
		file := filepath.Join(dir, name)
		// A host would prefer an old compressed copy. Any new one comes next in the order.
		if err := errors.Join(os.RemoveAll(file+hosting.Brotli), os.RemoveAll(file+hosting.Gzip), writeWhole(file, s.Files[name])); err != nil {
			return err
		}
	}
	present, err := os.ReadDir(filepath.Join(dir, "assets"))
	for _, file := range present {
		name := "assets/" + file.Name()
		if _, current := s.Files[name]; !current && hosting.IsAsset(name) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return err
}

// writeWhole gives a file its name only once it is complete, so that a server
// of the folder never hands out a part of it.
func writeWhole(name string, content []byte) error {
	file, err := os.CreateTemp(filepath.Dir(name), ".writing-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(file.Chmod(0o644), writeAll(file, content)); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

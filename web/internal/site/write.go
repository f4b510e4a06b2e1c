package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"

	"github.com/andybalholm/brotli"

	"tictactoe/web/internal/hosting"
)

// Effort is how hard files are compressed.
type Effort struct{ gzip, brotli int }

var (
	// Smallest is for publishing. Brotli takes about half a minute.
	Smallest = Effort{gzip.BestCompression, brotli.BestCompression}
	// Quick is for trying a change.
	Quick = Effort{gzip.BestSpeed, 2}
)

// Compress adds a brotli and a gzip copy beside each file that gains from it.
func (s *Site) Compress(effort Effort) error {
	for _, name := range s.names() {
		if !compressible(name) {
			continue
		}
		var br bytes.Buffer
		brErr := writeAll(brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: effort.brotli, LGWin: 24}), s.Files[name])
		gz, gzErr := gzipped(s.Files[name], effort.gzip)
		if err := errors.Join(brErr, gzErr); err != nil {
			return err
		}
		s.Files[name+hosting.Brotli], s.Files[name+hosting.Gzip] = br.Bytes(), gz
	}
	return nil
}

func compressible(name string) bool { return path.Ext(name) != ".png" }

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
		if err := os.WriteFile(filepath.Join(dir, name), s.Files[name], 0o644); err != nil {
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

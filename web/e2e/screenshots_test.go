package e2e

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
)

var screenshotDir = flag.String("screenshots", "", "the `folder` to keep the manifest's screenshots in")

// TestScreenshots takes the pictures for the install dialog. "make screenshots"
// keeps them; otherwise it only checks that they can still be taken.
func TestScreenshots(t *testing.T) {
	t.Parallel()
	dir := cmp.Or(*screenshotDir, t.TempDir())
	for _, shot := range []struct {
		name, game string
		marks      int
		options    []chrome.Option
	}{
		{"narrow-classic", "classic:4.0.2.6.3", 5, []chrome.Option{chrome.Phone(360, 720)}},
		{"narrow-ultimate", "ultimate:40.41.44.33.19.66.27.2.7.14.43.50.69.46.58.12.28.22.59.25.68.35", 22, []chrome.Option{chrome.Phone(360, 720), chrome.Dark}},
		{"wide-classic", "classic:4.0.2.6.3", 5, []chrome.Option{chrome.Size(1280, 720)}},
	} {
		p := open(t, "#/play/"+shot.game, shot.options...)
		p.WaitMarks(shot.marks)
		p.WaitOfflineReady()
		path := filepath.Join(dir, shot.name+".png")
		p.Screenshot(path)
		if err := shrink(path); err != nil {
			t.Fatal(err)
		}
	}
}

// shrink redraws a PNG file in its 256 most common colours, which the eye
// cannot tell from the original, at a third of the size.
func shrink(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	original, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	counts, bounds := map[color.Color]int{}, original.Bounds()
	var palette color.Palette
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			c := original.At(x, y)
			if counts[c]++; counts[c] == 1 {
				palette = append(palette, c)
			}
		}
	}
	slices.SortStableFunc(palette, func(a, b color.Color) int { return counts[b] - counts[a] })
	reduced := image.NewPaletted(bounds, palette[:min(len(palette), 256)])
	draw.Draw(reduced, bounds, original, image.Point{}, draw.Src)

	var smaller bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&smaller, reduced); err != nil {
		return err
	}
	return os.WriteFile(path, smaller.Bytes(), 0o644)
}

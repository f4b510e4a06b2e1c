package e2e

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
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

var screenshotDir = flag.String("screenshots", "", "the static `folder` to keep the screenshots and icons in")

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
		path := filepath.Join(dir, "screenshots", shot.name+".png")
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		p.Screenshot(path)
		if err := shrink(path); err != nil {
			t.Fatal(err)
		}
	}
}

// TestScreenshotsOfTheIcon draws icon.svg at each size. Some systems round the corners
// themselves, and a maskable icon may be cut down to a circle.
func TestScreenshotsOfTheIcon(t *testing.T) {
	t.Parallel()
	dir, p := cmp.Or(*screenshotDir, t.TempDir()), open(t, "")
	for name, drawing := range map[string]string{
		"icon-32": "32, 0, false", "icon-192": "192, 0, false", "icon-512": "512, 0, false", "apple-touch-180": "180, 0, true", "maskable-512": "512, 72, true",
	} {
		encoded := chrome.Eval[string](p, `(async (size, margin, square) => {
			const icon = Object.assign(new Image(), {src: document.querySelector('[type="image/svg+xml"]').href});
			const pen = Object.assign(document.createElement("canvas"), {width: size, height: size}).getContext("2d");
			await icon.decode();
			pen.fillStyle = square ? "#ffcf5c" : "transparent";
			pen.fillRect(0, 0, size, size);
			pen.drawImage(icon, margin, margin, size - 2 * margin, size - 2 * margin);
			return pen.canvas.toDataURL().split(",")[1];
		})(`+drawing+`)`)
		image, err := base64.StdEncoding.DecodeString(encoded)
		path := filepath.Join(dir, "icons", name+".png")
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, image, 0o644), shrink(path)); err != nil {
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

// Package icon draws the game's icon, as SVG and as PNG, from one list of
// shapes. It uses whole numbers only, so every machine draws the same bytes.
package icon

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
)

// The picture is a square of this many units, with corners of this radius.
const (
	side   = 4096
	corner = 900
)

// An ink is a colour that is painted on the paper.
type ink int

const (
	gridInk ink = iota
	xInk
	oInk
)

// The paper is deep blue, so that the icon holds its own on any wallpaper.
var (
	paper = color.NRGBA{0x1d, 0x4e, 0xc4, 0xff}
	inks  = [...]color.NRGBA{
		gridInk: {0x86, 0xae, 0xff, 0xff},
		xInk:    {0xff, 0xff, 0xff, 0xff},
		oInk:    {0xff, 0xb0, 0x4a, 0xff},
	}
)

// The board's cells are this wide, and it stands in the middle of the picture.
const (
	cell   = 1080
	margin = (side - 3*cell) / 2
)

// picture is a game that X has won. No two shapes of different inks touch.
var picture = slices.Concat(gridLines(), cross(0), cross(4), cross(8), nought(2), nought(6))

func gridLines() (lines []shape) {
	const pen = 48
	for _, at := range []int64{margin + cell, margin + 2*cell} {
		lines = append(lines, stroke{gridInk, at, margin, at, side - margin, pen}, stroke{gridInk, margin, at, side - margin, at, pen})
	}
	return lines
}

func cross(index int64) []shape {
	const arm, pen = 245, 105
	x, y := centre(index)
	return []shape{stroke{xInk, x - arm, y - arm, x + arm, y + arm, pen}, stroke{xInk, x + arm, y - arm, x - arm, y + arm, pen}}
}

func nought(index int64) []shape {
	const radius, pen = 275, 98
	x, y := centre(index)
	return []shape{ring{oInk, x, y, radius, pen}}
}

func centre(index int64) (x, y int64) {
	return margin + index%3*cell + cell/2, margin + index/3*cell + cell/2
}

// A Style says how the picture sits in the image.
type Style int

const (
	// Rounded has transparent corners, for places that show an icon as it is.
	Rounded Style = iota
	// Square fills the image, for iOS, which rounds the corners itself.
	Square
	// Maskable also keeps the picture inside the circle, 80% of the image
	// wide, that a launcher may cut it down to.
	Maskable
)

// SVG returns the icon in the Rounded style.
func SVG() []byte {
	out := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" fill="none" stroke-linecap="round">`, side)
	out = fmt.Appendf(out, `<rect width="%d" height="%[1]d" rx="%d" fill="%s"/>`, side, corner, hex(paper))
	for _, s := range picture {
		out = append(out, s.svg()...)
	}
	return append(out, "</svg>\n"...)
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Edges are smoothed by looking at a grid of points in each pixel.
const (
	samplesAcross = 3
	samples       = samplesAcross * samplesAcross
)

// PNG returns the icon as a square image, size pixels wide.
func PNG(size int, style Style) ([]byte, error) {
	img := image.NewPaletted(image.Rect(0, 0, size, size), nil)
	index := map[color.NRGBA]uint8{}
	for y := range size {
		for x := range size {
			c := pixel(x, y, size, style)
			if _, known := index[c]; !known {
				index[c] = uint8(len(img.Palette))
				img.Palette = append(img.Palette, c)
			}
			img.SetColorIndex(x, y, index[c])
		}
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, img)
	return out.Bytes(), err
}

// pixel averages the colours at the pixel's sample points.
func pixel(x, y, size int, style Style) color.NRGBA {
	span := side
	if style == Maskable {
		span = side * 11 / 8
	}
	position := func(pixel, sample int) int64 {
		return int64((2*(pixel*samplesAcross+sample)+1)*span/(2*size*samplesAcross) - (span-side)/2)
	}
	var r, g, b, opaque int
	for i := range samples {
		px, py := position(x, i%samplesAcross), position(y, i/samplesAcross)
		if style == Rounded && !onRoundedPaper(px, py) {
			continue
		}
		c := colourAt(px, py)
		r, g, b, opaque = r+int(c.R), g+int(c.G), b+int(c.B), opaque+1
	}
	if opaque == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(r / opaque), uint8(g / opaque), uint8(b / opaque), uint8(0xff * opaque / samples)}
}

func colourAt(x, y int64) color.NRGBA {
	for _, s := range picture {
		if s.covers(x, y) {
			return s.colour()
		}
	}
	return paper
}

func onRoundedPaper(x, y int64) bool {
	dx, dy := max(corner-x, x-(side-corner), 0), max(corner-y, y-(side-corner), 0)
	return dx*dx+dy*dy <= corner*corner
}

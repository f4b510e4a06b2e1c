package icon

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"testing"
)

func draw(t *testing.T, size int, style Style) image.Image {
	t.Helper()
	data, err := PNG(size, style)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if want := image.Rect(0, 0, size, size); img.Bounds() != want {
		t.Fatalf("the image is %v, want %v", img.Bounds(), want)
	}
	return img
}

func at(img image.Image, x, y int) color.Color { return color.NRGBAModel.Convert(img.At(x, y)) }

func TestMarksAndCorners(t *testing.T) {
	rounded, square := draw(t, 128, Rounded), draw(t, 128, Square)
	for what, colours := range map[string][2]color.Color{
		"the middle of X":  {at(square, 30, 30), inks[xInk]},
		"the rim of O":     {at(square, 97, 21), inks[oInk]},
		"the middle of O":  {at(square, 97, 30), paper},
		"a grid line":      {at(square, 47, 64), inks[gridInk]},
		"a square corner":  {at(square, 0, 0), paper},
		"a rounded corner": {at(rounded, 0, 0), color.NRGBA{}},
	} {
		if colours[0] != colours[1] {
			t.Errorf("%s is %v, want %v", what, colours[0], colours[1])
		}
	}
}

func TestMaskableIconStaysInTheSafeCircle(t *testing.T) {
	const size, radius = 200, 80
	img := draw(t, size, Maskable)
	for y := range size {
		for x := range size {
			dx, dy := x-size/2, y-size/2
			if dx*dx+dy*dy > radius*radius && at(img, x, y) != paper {
				t.Fatalf("pixel %d,%d is %v", x, y, at(img, x, y))
			}
		}
	}
}

func TestSVGHasEveryShape(t *testing.T) {
	var svg struct {
		Elements []struct{} `xml:",any"`
	}
	if err := xml.Unmarshal(SVG(), &svg); err != nil || len(svg.Elements) != 1+len(picture) {
		t.Errorf("%d elements, error %v", len(svg.Elements), err)
	}
}

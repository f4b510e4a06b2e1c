package icon

import (
	"fmt"
	"image/color"
)

type shape interface {
	covers(x, y int64) bool
	colour() color.NRGBA
	svg() string
}

func (i ink) colour() color.NRGBA { return inks[i] }

// A stroke is a straight line with round ends, drawn with a pen of this radius.
type stroke struct {
	ink
	x1, y1, x2, y2, pen int64
}

func (s stroke) covers(x, y int64) bool {
	dx, dy := s.x2-s.x1, s.y2-s.y1
	x, y = x-s.x1, y-s.y1
	switch along, length := x*dx+y*dy, dx*dx+dy*dy; {
	case along <= 0:
		return x*x+y*y <= s.pen*s.pen
	case along >= length:
		return (x-dx)*(x-dx)+(y-dy)*(y-dy) <= s.pen*s.pen
	default:
		across := x*dy - y*dx
		return across*across <= s.pen*s.pen*length
	}
}

func (s stroke) svg() string {
	return fmt.Sprintf(`<path d="M%d %dL%d %d" stroke="%s" stroke-width="%d"/>`, s.x1, s.y1, s.x2, s.y2, hex(s.colour()), 2*s.pen)
}

// A ring is a circle drawn with a pen of this radius.
type ring struct {
	ink
	x, y, radius, pen int64
}

func (r ring) covers(x, y int64) bool {
	inner, outer := r.radius-r.pen, r.radius+r.pen
	distance := (x-r.x)*(x-r.x) + (y-r.y)*(y-r.y)
	return inner*inner <= distance && distance <= outer*outer
}

func (r ring) svg() string {
	return fmt.Sprintf(`<circle cx="%d" cy="%d" r="%d" stroke="%s" stroke-width="%d"/>`, r.x, r.y, r.radius, hex(r.colour()), 2*r.pen)
}

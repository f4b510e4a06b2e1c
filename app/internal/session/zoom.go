package session

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/variant"
)

// Zoom makes a crowded board larger than its place on the screen, or makes it
// fit again. It holds until the board is of another variant.
type Zoom struct {
	own
	In bool
}

func (a Zoom) apply(s *step) { s.zoomed = a.In && s.canZoom() }

// toggleZoom zooms in or out.
type toggleZoom struct{ own }

func (toggleZoom) apply(s *step) { Zoom{In: !s.zoomed}.apply(s) }

func (s State) canZoom() bool { return variant.Of(s.rules()).HasCoordinates() }

// showLooks says how the person likes to see whichever board is showing.
func (s State) showLooks(b *scene.Board) {
	b.Zoomable, b.Zoomed, b.Fresh = s.canZoom(), s.zoomed, b.Fresh || s.moved
	b.Numbered = s.Save.Settings.CellNumbers
}

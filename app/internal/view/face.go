package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// The computer's face is drawn on a 40x40 square.
const (
	faceHead = "M15 12h10a9 9 0 0 1 9 9v7a9 9 0 0 1-9 9H15a9 9 0 0 1-9-9v-7a9 9 0 0 1 9-9z"

	faceGlasses = "M18.5 23a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0h3a4.5 4.5 0 1 1 9 0 4.5 4.5 0 0 1-9 0"
	faceBrows   = "M11.5 18q2.5-1.6 5 0M23.5 18q2.5-1.6 5 0"
	faceEars    = "M2.5 22v5M37.5 22v5"
	faceAerial  = "M20 12V8a2.3 2.3 0 1 0-.01 0"
)

// faceGear is what each level wears: it grows up from a sprout to a crown.
var faceGear = [...]string{
	1:  "M20 12c-1-4 0-8 3.5-8s3 5-.5 4",
	2:  "M20 12V8c0-4 3-5 7-5 0 4-3 5-7 5 0-3-3-4-6-4 0 3 2 4.5 6 4.5",
	3:  "M20 12V5M13 3l14 3V3L13 6z",
	4:  faceAerial,
	5:  faceAerial + faceEars,
	6:  "M14 12l-3-6M26 12l3-6M10.5 5v.01M29.5 5v.01" + faceEars,
	7:  "M14 12l-3-6M26 12l3-6" + faceEars + faceBrows,
	8:  faceAerial + faceEars + faceGlasses,
	9:  "M5 6l15-4 15 4-15 4zM12 8.5V12M28 8.5V12M35 6v7" + faceGlasses,
	10: "M12 12L10 3l6 4 4-5 4 5 6-4-2 9" + faceEars + faceBrows,
}

// face draws the computer at its level, in its mood.
func face(f scene.Face) app.UI {
	if f.Level == 0 {
		return nil
	}
	eyes, mouth := "M14 23v.01M26 23v.01", "M16 30q4 3.5 8 0"
	switch f.Mood {
	case scene.Thinking:
		mouth = "M18 31.5l5-1"
	case scene.Glad:
		eyes, mouth = "M11.5 24q2.5-3.5 5 0M23.5 24q2.5-3.5 5 0", "M15 29q5 6 10 0"
	case scene.Amazed:
		mouth = "M20 29a2 2.3 0 1 0 .01 0"
	}
	return drawing("face "+string(f.Mood), "0 0 40 40", path("head", faceHead), path("", faceGear[f.Level]+mouth), path("eyes", eyes))
}

// levels is a grid of faces, under the level that follows the player.
func levels(l scene.Levels) app.UI {
	option := func(class string, o scene.Level) app.UI {
		return button(class, o.Control).Aria("pressed", o.Chosen).Body(face(o.Face), app.Span().Body(span("label", o.Label), span("muted", o.Detail)))
	}
	return app.Div().Class("levels", when(len(l.Options) == 8, "in-fours")).Role("group").Aria("label", l.Name.String()).Body(
		option("level match", l.Match),
		each(l.Options, func(_ int, o scene.Level) app.UI { return option("level", o) }),
		paragraph("muted", l.Summary),
	)
}

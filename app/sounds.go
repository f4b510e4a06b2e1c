package app

import (
	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session/activity"
)

// The notes, in hertz. They are of one pentatonic scale, so no two tunes clash.
const (
	a3, e4, g4, a4     = 220, 329.6, 392, 440
	c5, d5, e5, g5, a5 = 523.3, 587.3, 659.3, 784, 880
	c6, e6             = 1046.5, 1318.5
)

// tunes are their notes: the pitch, start and length of each. An ending's keeps time with the tiles that light up.
var tunes = [...][]browser.Note{
	activity.TuneX:       {{c5, 0, 350}},
	activity.TuneO:       {{g4, 0, 350}},
	activity.TuneInvalid: {{a3, 0, 120}, {a3, 90, 160}},
	activity.TuneWin: {
		{g4, 0, 300}, {c5, 250, 400}, {e5, 340, 400},
		{g5, 430, 400}, {e5, 620, 1100}, {c6, 620, 1300},
	},
	activity.TuneLoss: {{a4, 0, 500}, {e4, 300, 600}, {g4, 600, 1000}},
	activity.TuneTie: {
		{c5, 0, 400}, {g4, 300, 400}, {g4, 600, 900},
		{d5, 600, 900},
	},
	activity.TuneSolved: {{e5, 0, 300}, {a5, 100, 400}, {e6, 200, 1000}},
}

// buzzes say how a phone vibrates and rests with each tune, in milliseconds.
var buzzes = [len(tunes)][]any{
	activity.TuneX:       {8},
	activity.TuneO:       {8},
	activity.TuneInvalid: {12, 70, 12},
	activity.TuneWin:     {10, 240, 15, 75, 15, 75, 15, 170, 40},
	activity.TuneLoss:    {15},
	activity.TuneTie:     {10, 290, 10},
	activity.TuneSolved:  {10, 90, 25},
}

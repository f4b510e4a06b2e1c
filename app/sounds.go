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

// A tune is its notes, and how a phone buzzes and rests with it, in milliseconds.
type tune struct {
	notes []browser.Note
	buzz  []int
}

// An ending's tune keeps time with the tiles that light up.
var tunes = [...]tune{
	activity.TuneX: {
		[]browser.Note{{Hertz: c5, Length: 0.35}},
		[]int{8},
	},
	activity.TuneO: {
		[]browser.Note{{Hertz: g4, Length: 0.35}},
		[]int{8},
	},
	activity.TuneInvalid: {
		[]browser.Note{{Hertz: a3, Length: 0.12}, {Hertz: a3, At: 0.09, Length: 0.16}},
		[]int{12, 70, 12},
	},
	activity.TuneWin: {
		[]browser.Note{
			{Hertz: g4, Length: 0.3}, {Hertz: c5, At: 0.25, Length: 0.4}, {Hertz: e5, At: 0.34, Length: 0.4},
			{Hertz: g5, At: 0.43, Length: 0.4}, {Hertz: e5, At: 0.62, Length: 1.1}, {Hertz: c6, At: 0.62, Length: 1.3},
		},
		[]int{10, 240, 15, 75, 15, 75, 15, 170, 40},
	},
	activity.TuneLoss: {
		[]browser.Note{{Hertz: a4, Length: 0.5}, {Hertz: e4, At: 0.3, Length: 0.6}, {Hertz: g4, At: 0.6, Length: 1}},
		[]int{15},
	},
	activity.TuneTie: {
		[]browser.Note{
			{Hertz: c5, Length: 0.4}, {Hertz: g4, At: 0.3, Length: 0.4}, {Hertz: g4, At: 0.6, Length: 0.9},
			{Hertz: d5, At: 0.6, Length: 0.9},
		},
		[]int{10, 290, 10},
	},
	activity.TuneSolved: {
		[]browser.Note{{Hertz: e5, Length: 0.3}, {Hertz: a5, At: 0.1, Length: 0.4}, {Hertz: e6, At: 0.2, Length: 1}},
		[]int{10, 90, 25},
	},
}

func (t tune) play() {
	browser.PlayNotes(t.notes)
	browser.Vibrate(t.buzz)
}

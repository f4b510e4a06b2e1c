package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// audio is made on first use, because browsers allow sound only after a tap.
var audio app.Value

// A Note is one stroke on something like a marimba. It has no name of its own, so
// a tune can be written as plain rows.
type Note = struct {
	Hertz      float64
	At, Length float64 // in milliseconds
}

// PlayNotes plays a tune. Where there is no sound to be had it stays silent.
func PlayNotes(notes []Note) {
	_ = try(func() {
		if audio == nil {
			audio = global("AudioContext").New()
		}
		audio.Call("resume")
		now := numberOf(audio, "currentTime")
		for _, note := range notes {
			// A wooden bar has a faint overtone two octaves up, which dies first.
			start, length := now+note.At/1000, note.Length/1000
			ring(note.Hertz, 0.16, start, length)
			ring(4*note.Hertz, 0.025, start, length/5)
		}
	})
}

// ring plays a sine tone that swells too quickly to hear, and then fades.
func ring(hertz, volume, start, length float64) {
	const swell, silence = 0.006, 0.0001
	tone, fader := audio.Call("createOscillator"), audio.Call("createGain")
	tone.Get("frequency").Set("value", hertz)
	gain := fader.Get("gain")
	gain.Call("setValueAtTime", 0, start)
	gain.Call("linearRampToValueAtTime", volume, start+swell)
	gain.Call("exponentialRampToValueAtTime", silence, start+length)
	tone.Call("connect", fader).Call("connect", audio.Get("destination"))
	tone.Call("start", start)
	tone.Call("stop", start+length)
}

// Vibrate buzzes and rests by turns, for those milliseconds, on a phone that can.
func Vibrate(pattern []any) {
	_ = try(func() {
		// Before the first tap the browser would refuse, with an error in the console.
		if len(pattern) > 0 && has(navigator.Get("userActivation"), "hasBeenActive") {
			navigator.Call("vibrate", pattern)
		}
	})
}

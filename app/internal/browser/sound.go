package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// audio is made on first use, because browsers allow sound only after a tap.
var audio app.Value

// PlayNotes plays soft sine tones of those frequencies, one after another.
// Where there is no sound to be had it stays silent.
func PlayNotes(hertz ...float64) {
	const (
		spacing = 0.11 // seconds from one note to the next
		length  = 0.3
		volume  = 0.12
	)
	_ = try(func() {
		if audio == nil {
			audio = global("AudioContext").New()
		}
		audio.Call("resume")
		for i, frequency := range hertz {
			start := audio.Get("currentTime").Float() + float64(i)*spacing
			tone, fader := audio.Call("createOscillator"), audio.Call("createGain")
			tone.Get("frequency").Set("value", frequency)
			gain := fader.Get("gain")
			gain.Call("setValueAtTime", 0, start)
			gain.Call("linearRampToValueAtTime", volume, start+0.01)
			gain.Call("exponentialRampToValueAtTime", 0.001, start+length)
			tone.Call("connect", fader).Call("connect", audio.Get("destination"))
			tone.Call("start", start)
			tone.Call("stop", start+length)
		}
	})
}

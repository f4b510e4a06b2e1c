package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// localVoice returns a voice for the page's language that runs on the device, or
// nil. Any other kind would send the words to its maker's server.
func localVoice() (found app.Value) {
	_ = try(func() {
		language := func(tag app.Value) string { return strings.ToLower(tag.String() + "  ")[:2] }
		page, voices := language(document().Get("documentElement").Get("lang")), global("speechSynthesis").Call("getVoices")
		for i := range voices.Length() {
			voice := voices.Index(i)
			if voice.Get("localService").Truthy() && language(voice.Get("lang")) == page && (found == nil || voice.Get("default").Truthy()) {
				found = voice
			}
		}
	})
	return found
}

var watchingVoices bool

// FindVoice reports whether the device can read aloud. The first call reports
// again whenever that may have changed, since voices load late.
func FindVoice(report func(found bool)) {
	if !watchingVoices {
		watchingVoices = true
		_ = try(func() {
			listen(global("speechSynthesis"), "voiceschanged", func(app.Value) { report(localVoice() != nil) })
		})
	}
	report(localVoice() != nil)
}

// Speak stops what is being read aloud, and reads the text if there is a voice.
func Speak(text string) {
	_ = try(func() {
		global("speechSynthesis").Call("cancel")
		if voice := localVoice(); voice != nil && text != "" {
			utterance := global("SpeechSynthesisUtterance").New(text)
			utterance.Set("voice", voice)
			utterance.Set("lang", voice.Get("lang"))
			global("speechSynthesis").Call("speak", utterance)
		}
	})
}

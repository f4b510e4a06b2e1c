package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// localVoice returns a voice for the page's language that the browser says runs on the
// device, or nil. Any other kind would send the words to its maker's server. The right
// region counts for more than being the default, which in Safari every voice is.
func localVoice() (found app.Value) {
	_ = try(func() {
		tag, best := LanguageTag(), 0
		if !strings.Contains(tag, "-") {
			tag = Locale()
		}
		wanted, voices := global("Intl").Get("Locale").New(tag).Call("maximize"), global("speechSynthesis").Call("getVoices")
		for i := range voices.Length() {
			if voice := voices.Index(i); fit(voice, wanted) > best {
				found, best = voice, fit(voice, wanted)
			}
		}
	})
	return found
}

// fit is 0 for a voice that will not do. Android writes pt-BR as pt_BR, or as por-BRA,
// and a region's three letters mostly hold its two.
func fit(voice, wanted app.Value) (points int) {
	language, region, _ := strings.Cut(strings.ReplaceAll(stringOf(voice, "lang"), "_", "-"), "-")
	_ = try(func() { language = global("Intl").Get("Locale").New(language).Get("language").String() }) // a malformed one matches nothing
	home := stringOf(wanted, "region")
	if language != stringOf(wanted, "language") || !has(voice, "localService") {
		return 0
	}
	for part := range strings.SplitSeq(strings.ToUpper(region), "-") {
		if rest, ok := strings.CutPrefix(part, home[:1]); ok && len(part) <= 3 && strings.Contains(rest, home[1:]) {
			points = 2
		}
	}
	if has(voice, "default") {
		points++
	}
	return points + 1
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

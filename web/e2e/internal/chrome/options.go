package chrome

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// An Option sets up a tab.
type Option func(*Page)

// Set applies options to a tab that is already open.
func (p *Page) Set(options ...Option) {
	p.t.Helper()
	for _, option := range options {
		option(p)
	}
}

// What the player has asked of their system.
var (
	Light         = media("prefers-color-scheme", "light")
	Dark          = media("prefers-color-scheme", "dark")
	ForcedColors  = media("forced-colors", "active")
	ReducedMotion = media("prefers-reduced-motion", "reduce")
)

func media(name, value string) Option {
	return func(p *Page) {
		p.media[name] = value
		var features []*emulation.MediaFeature
		for name, value := range p.media {
			features = append(features, &emulation.MediaFeature{Name: name, Value: value})
		}
		Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	}
}

// Size sets the size of a desktop window's content, in CSS pixels.
func Size(width, height int64) Option {
	return func(p *Page) {
		Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
	}
}

// Phone makes the tab a touch screen of this size, in CSS pixels.
func Phone(width, height int64) Option {
	return func(p *Page) {
		Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 2, Mobile: true})
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
}

// TextSize sets the browser's default font size, which is 16 CSS pixels.
func TextSize(pixels int64) Option {
	return func(p *Page) {
		Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
	}
}

// ForcedDark has the browser darken light pages, as Chrome on a phone can.
func ForcedDark(p *Page) {
	enabled := true
	Call(p, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: &enabled})
}

// Slow gives the tab a line of 1.6 Mbit/s and 150 ms, and a quarter of the CPU's speed.
func Slow(p *Page) {
	line := &network.Conditions{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}
	Call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{line}})
	Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
}

// Script runs JavaScript in every page that the tab loads, before the page's own.
func Script(source string) Option {
	return func(p *Page) {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
}

// UserAgent sets the name that the browser goes by.
func UserAgent(name string) Option {
	return func(p *Page) {
		Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: name})
	}
}

// Languages sets the browser's preferred languages, as in "pt-PT,en".
func Languages(tags string) Option {
	return func(p *Page) {
		agent := Eval[string](p, "navigator.userAgent")
		Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: tags})
	}
}

// NoScript turns the page's JavaScript off.
func NoScript(p *Page) {
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Allow lets console errors pass that contain any of the texts.
func Allow(texts ...string) Option {
	return func(p *Page) { p.log.allow(texts) }
}

// focused makes the tab act as the one in front, however many tests are running.
func focused(p *Page) {
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
}

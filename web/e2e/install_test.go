package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"tictactoe/web/e2e/internal/chrome"
)

func TestChromiumFindsItInstallable(t *testing.T) {
	t.Parallel()
	_, url := publish(t, "/games/")
	p := browser.MainProfile(t).Open(url)
	p.WaitOfflineReady()
	for _, fault := range chrome.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}

	parsed := chrome.Call(p, page.GetAppManifest, page.GetAppManifestParams{})
	for _, fault := range parsed.Errors {
		t.Errorf("in the manifest: %s", fault.Message)
	}
	manifest := parsed.Manifest
	if manifest.ID != url || manifest.Scope != url || manifest.StartURL != url {
		t.Errorf("id %s, scope %s and start %s should all be %s", manifest.ID, manifest.Scope, manifest.StartURL, url)
	}
	var shortcuts []string
	for _, shortcut := range manifest.Shortcuts {
		shortcuts = append(shortcuts, strings.TrimPrefix(shortcut.URL, url))
	}
	if got := strings.Join(shortcuts, " "); got != "#/puzzles #/judge #/play/ultimate" {
		t.Errorf("the shortcuts are %s", got)
	}
}

func TestManifestImagesAreWhatTheyClaim(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	got := chrome.Eval[string](p, `(async () => {
		const {icons, screenshots} = await (await fetch("manifest.json")).json();
		const touch = {src: document.querySelector('[rel="apple-touch-icon"]').href, sizes: "180x180", purpose: "touch"};
		const kinds = new Set();
		for (const {src, sizes, purpose, form_factor} of [...icons, ...screenshots, touch]) {
			const {width, height} = await createImageBitmap(await (await fetch(src)).blob());
			kinds.add(sizes === width + "x" + height ? purpose ?? form_factor : "wrong size: " + src);
		}
		return [...kinds].sort().join(" ");
	})()`)
	if want := "any maskable narrow touch wide"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInstallButtonUsesTheBrowsersOffer(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	if p.Is("shell.canInstall || shell.iosHint") || p.CanPress("Install") {
		t.Fatal("installing is offered where the browser does not offer it")
	}
	// A headless browser has no install dialog, so the offer is a stand-in.
	p.Run(`const offer = new Event("beforeinstallprompt", {cancelable: true});
		offer.prompt = async () => { window.prompted = offer.defaultPrevented };
		dispatchEvent(offer)`)
	p.Press("Menu")
	p.Press("Install")
	p.Wait("window.prompted")
	p.Until("the button to go", func() bool { return !p.CanPress("Install") })
}

func TestIOSGetsAHintUntilInstalled(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Phone(390, 844),
		chrome.UserAgent("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"))
	p.Press("Menu")
	p.WaitText("Add to Home Screen")
	p.Set(chrome.Script("navigator.standalone = true"))
	p.Reload()
	p.Press("Menu")
	p.WaitText("More")
	if p.Shows("Add to Home Screen") {
		t.Error("the installed app still has the hint")
	}
}

package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/earlier"
	"tictactoe/web/e2e/internal/host"
)

// noServiceWorker makes each new tab take whichever release the host has.
var noServiceWorker = chrome.Script(`delete Navigator.prototype.serviceWorker`)

// playIn wins a game in an earlier release, and leaves another with a move undone.
func playIn(t *testing.T, commit string) (h *host.Host, url string, old *chrome.Page) {
	h = host.New(t)
	h.SetHeader("", "Cache-Control", "no-store")
	url = h.Deploy("/game/", earlier.Site(t, commit))
	old = browser.NewProfile(t).Open(url, noServiceWorker)
	old.Play(0, 3, 1, 4, 2)
	old.Press("New game")
	old.WaitMarks(0)
	old.Play(4, 8)
	old.Press("Undo")
	old.WaitMarks(1)
	h.Deploy("/game/", built.Files)
	return h, url, old
}

func TestAReleasesSaveComesOverAfterAnUpdateThatIsCutShort(t *testing.T) {
	// The page goes no further than the first write of the migration.
	cutShort := chrome.Script(`IDBTransaction.prototype.commit = function () { this.abort(); window.cut = true; for (const name of ["get", "getAll"]) IDBObjectStore.prototype[name] = () => ({}) }`)
	for _, commit := range []string{earlier.Version10, earlier.Version11} {
		t.Run(commit, func(t *testing.T) {
			_, url, old := playIn(t, commit)
			p := old.Profile.NewTab(noServiceWorker, cutShort)
			p.Visit(url)
			p.Wait("window.cut")
			p.Close()
			for range 2 {
				p = old.Profile.Open(url, noServiceWorker)
				p.WaitBoard("....o....")
				waitScore(p, "1 0 0")
				p.Run("localStorage.clear()") // as another page of the origin may
			}
			p.Press("Redo")
			p.WaitBoard("....o...x")
		})
	}
}

func TestWhatATabOf11PlaysArrivesAtTheNextStart(t *testing.T) {
	_, url, old := playIn(t, earlier.Version11)
	p := old.Profile.Open(url, noServiceWorker)
	p.Play(8, 3, 0, 5) // each release finishes that game in its own way
	waitScore(p, "1 0 1")
	old.Play(0, 8, 1, 7, 2)
	old.WaitStatus("wins")
	p.Reload()
	waitScore(p, "2 0 1")
	fromMenu(p, "Games and scores")
	p.Wait(`document.querySelectorAll("dialog .choice").length === 3`)
}

func TestASiteThatHasMovedOffersToTakeOverItsSave(t *testing.T) {
	h, _, p := playIn(t, earlier.Version11)
	for _, folders := range [][2]string{{"/game/", "/second/"}, {"/second/", "/third/"}} {
		p = p.Profile.Open(h.Deploy(folders[1], built.Files), noServiceWorker)
		p.WaitText("saved at another address")
		fromMenu(p, "Backup")
		p.Press("Bring over the games from " + folders[0])
		p.WaitText("Games added: 2. Results added: 1.")
		waitScore(p, "1 0 0")
	}
}

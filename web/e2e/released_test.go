package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/firstrelease"
	"tictactoe/web/e2e/internal/host"
)

// noServiceWorker makes each new tab take whichever release the host has.
var noServiceWorker = chrome.Script(`delete Navigator.prototype.serviceWorker`)

func TestTheFirstReleaseBesideThisOneAndAfterARollback(t *testing.T) {
	first, h := firstrelease.Site(t), host.New(t)
	h.SetHeader("", "Cache-Control", "no-store")
	url := h.Deploy("/game/", first)
	waitOldScore := func(p *chrome.Page, want string) {
		p.WaitFor(`[...document.querySelectorAll(".score .count")].map(e => e.textContent).join(" ")`, want)
	}

	old := browser.NewProfile(t).Open(url, noServiceWorker)
	old.Click("#side-x")
	old.Fill("dialog input[type=text]", "Zoë")
	old.Press("Close")
	old.Wait("!" + dialogIsOpen)
	old.Play(0, 3, 1, 4, 2)
	old.Press("New game")
	old.WaitMarks(0)
	old.Play(4, 8)
	old.Press("Undo")
	old.WaitMarks(1)

	h.Deploy("/game/", built.Files)
	p := old.Profile.Open(url, noServiceWorker)
	p.WaitBoard("....o....")
	p.WaitStatus("Zoë")
	waitScore(p, "1 0 0")
	p.Press("Redo")
	p.WaitBoard("....o...x")

	// Each release finishes that game in its own way.
	p.Play(3, 0, 5)
	waitScore(p, "1 0 1")
	old.Play(0, 8, 1, 7, 2)
	waitOldScore(old, "2 0 0")
	waitScore(p, "2 0 1")
	p.Reload()
	waitScore(p, "2 0 1")
	fromMenu(p, "Games and scores")
	p.Wait(`document.querySelectorAll("dialog .choice").length === 3`)
	p.Close()
	old.Close()

	h.Deploy("/game/", first)
	old = old.Profile.Open(url, noServiceWorker)
	old.WaitBoard("xxx.o..oo")
	waitOldScore(old, "2 0 0")

	// That release opens a link from this one, and what it plays comes back.
	old.Goto(url + "#/play/classic:0.3.1.4?xname=Ann&you=x&game=k3x9a")
	old.WaitBoard("xx.oo....")
	old.Play(2)
	waitOldScore(old, "3 0 0")
	h.Deploy("/game/", built.Files)
	waitScore(old.Profile.Open(url, noServiceWorker), "3 0 1")
}

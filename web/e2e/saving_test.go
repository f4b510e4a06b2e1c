package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

// saveKey is where format 1 kept everything.
const saveKey = `"tictactoe:/:save"`

// storedGames returns the moves of every game in the database, or on its way there.
func storedGames(p *chrome.Page) []string {
	return chrome.Eval[[]string](p, `shell.begin("/", false).then(tx => Promise.all(["game/", "small/inbox/"].map(start => tx.page(start, ""))))
		.then(pages => [...pages.map(page => page.pairs).join().matchAll(/identity=\w+ moves=(\S+)/g)].map(found => found[1]))`)
}

func TestAMoveSurvivesAReloadOrAClosedTabStraightAfter(t *testing.T) {
	p := open(t, "")
	p.Play(0, 3, 1, 4, 2)
	p.Reload()
	waitScore(p, "1 0 0")
	p.Press("New game")
	p.WaitMarks(0)
	for moves, cell := range []int{0, 3, 1, 4, 2} {
		p.Play(cell)
		p.Close()
		p = p.Profile.Open(siteURL)
		p.WaitMarks(moves + 1)
	}
	waitScore(p, "1 0 1")
}

func TestBackFromAnOldGameReturnsToItsPlaceInTheList(t *testing.T) {
	backup := "tic-tac-toe backup 3\n"
	for i := range 2500 {
		backup += fmt.Sprintf("game/g%d 3 moves=classic:4 time=%[1]d\n", i)
	}
	file := filepath.Join(t.TempDir(), "backup.txt")
	if err := os.WriteFile(file, []byte(backup+"end\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := open(t, "")
	fromMenu(p, "Backup")
	p.ChooseFile("dialog input[type=file]", file)
	p.WaitText("Games added: 2,500")
	closeDialog(p)
	fromMenu(p, "Games and scores")
	p.Press("Last")
	p.WaitText("Page 125 of 125")
	p.CheckAccessibility("a page of the history")
	p.Click(`a[href="#/history/g1"]`)
	p.WaitBoard("....x....")
	p.Run("history.back()")
	p.Wait(`document.activeElement.matches('dialog[open] a[href="#/history/g1"]')`)
}

func TestAKilledTabResumesWithItsUndoHistory(t *testing.T) {
	p := open(t, "")
	p.Play(0, 3, 1, 4, 2)
	p.Press("New game")
	p.WaitMarks(0)
	p.Play(4, 8)
	p.Press("Undo")
	p.WaitMarks(1)
	p.Close()

	p = p.Profile.Open(siteURL)
	p.WaitBoard("....o....")
	waitScore(p, "1 0 0")
	p.Press("Redo")
	p.WaitBoard("....o...x")
}

func TestOldGamesCanBeLookedAtAndCleared(t *testing.T) {
	p := open(t, "")
	p.Play(0, 3, 1, 4, 2)
	p.Goto(siteURL + "#/play/ultimate")
	p.Play(40)
	fromMenu(p, "Games and scores")
	p.WaitText("Player 1: 1 · Player 2: 0 · Ties: 0")
	p.Click("dialog li:nth-child(2) .choice")
	p.WaitBoard("xxxoo....")
	p.Press("Back")
	p.WaitBoard("xx.oo....")
	p.Press("Done")
	p.WaitMarks(1)

	fromMenu(p, "Games and scores")
	p.Press("Clear scores")
	p.WaitText("cannot be undone")
	p.Press("Clear scores")
	p.WaitText("No scores yet")
	p.Press("Clear history")
	p.WaitText("cannot be undone")
	p.Press("Clear history")
	p.Wait(`document.querySelectorAll("dialog .choice").length === 1`)
}

func TestAnUnreadableSaveIsSetAsideAndThePlayerTold(t *testing.T) {
	for save, told := range map[string]string{`{"version":1,"games":[{"ga`: "were damaged", `{"version":99}`: "newer version"} {
		p := open(t, "")
		p.Run(`localStorage.setItem(` + saveKey + `, ` + chrome.Quote(save) + `)`)
		p.Reload()
		p.WaitText(told)
		p.Play(4)
		p.Reload()
		p.WaitBoard("....x....")
		fromMenu(p, "Backup")
		if _, kept := p.Downloads(func() { p.Press("Download the save that was set aside") }); kept != save {
			t.Errorf("kept %q, want %q", kept, save)
		}
	}
}

func TestWithoutStorageTheGamePlaysSaysSoAndCatchesUp(t *testing.T) {
	const breaks = `window.broken = true; const real = %s; %[1]s = function (...args) { if (broken) { %s } return real.apply(this, args) }`
	for name, script := range map[string]string{
		"blocked": fmt.Sprintf(breaks, "IDBFactory.prototype.open", `throw new DOMException("no", "SecurityError")`),
		"full":    fmt.Sprintf(breaks, "IDBTransaction.prototype.commit", "return this.abort()"),
		"lost":    fmt.Sprintf(breaks, "IDBDatabase.prototype.transaction", "this.close()"),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", chrome.Script(script))
			p.Play(0, 3, 1, 4, 2)
			p.WaitStatus("Player 1 wins!")
			p.WaitText("cannot save")
			waitScore(p, "1 0 0")
			p.Run("broken = false")
			p.Wait(`!document.body.innerText.includes("cannot save")`)
			waitScore(p.Profile.Open(siteURL), "1 0 0")
		})
	}
}

func TestTwoTabsKeepEachOthersGamesAndScores(t *testing.T) {
	a := open(t, "")
	a.Play(0)
	b := a.Profile.Open(siteURL)
	a.Play(3, 1)
	b.Play(4, 8, 1, 6, 7)
	waitScore(a, "0 0 1")
	a.Play(4, 2)
	waitScore(b, "1 0 1")
	a.Reload()
	b.Reload()
	a.WaitBoard("xxxoo....")
	b.WaitBoard("xo..o.xox")
	fromMenu(a, "Games and scores")
	a.Wait(`document.querySelectorAll("dialog .choice").length === 2`)
}

func TestShareUsesTheSheetThenTheClipboardThenADialog(t *testing.T) {
	const game = "#/play/misere:4.0?computer=o&level=hard"
	p := open(t, game)
	p.Run(`navigator.share = async ({url}) => { window.shared = url }`)
	p.Press("Share")
	p.Wait(`window.shared?.startsWith(` + chrome.Quote(siteURL+game+"&counts=no") + `)`)

	p.Run(`navigator.share = undefined; navigator.clipboard.writeText = async url => { window.copied = url }`)
	p.Press("Share")
	p.WaitText("Link copied")
	p.Wait(`copied === shared`)

	p.Run(`navigator.clipboard.writeText = () => Promise.reject(new Error("no"))`)
	p.Press("Share")
	p.Wait(`document.querySelector("dialog[open] input").value === shared`)
}

func TestAReloadResumesALinkedGameAndBadLinksLoseNothing(t *testing.T) {
	p := open(t, "#%2Fplay%2Fclassic%3A4.0")
	p.Play(8)
	p.Reload()
	p.WaitBoard("o...x...x")
	for link, cause := range map[string]string{
		"#/play/classic:4.4": "move 2 (cell 4): the cell is taken",
		"#/play/100%":        "has a %",
		"#/play/classic:" + strings.Repeat("4.", 50_000): "too long",
	} {
		p.Goto(siteURL + link) // on a page that is running
		fresh := p.Profile.Open(siteURL + link)
		for _, tab := range []*chrome.Page{p, fresh} {
			tab.WaitText(cause)
			tab.WaitBoard("o...x...x")
		}
		fresh.Close()
	}
}

func TestTwoTabsThatWinInTheSameInstantBothCount(t *testing.T) {
	a := open(t, "#/play/classic:0.3.1.4")
	b := a.Profile.Open(siteURL + "#/play/classic:6.3.7.4")
	const winOnSignal = `window.signal = new BroadcastChannel("win"); signal.onmessage = () => document.querySelector('[data-cell="%d"]').click()`
	a.Run(fmt.Sprintf(winOnSignal, 2))
	b.Run(fmt.Sprintf(winOnSignal, 8) + `; new BroadcastChannel("win").postMessage("now")`)
	waitScore(a, "2 0 0")
	waitScore(b, "2 0 0")
	a.Reload()
	waitScore(a, "2 0 0")
}

func TestABackupAndAPastedLinkCarryAGameToAnotherDevice(t *testing.T) {
	a := open(t, "", chrome.Script(`navigator.share = async ({url}) => { window.shared = url }`))
	a.Play(0, 3, 1, 4, 2)
	a.Press("New game")
	a.WaitMarks(0)
	fromMenu(a, "Backup")
	name, backup := a.Downloads(func() { a.Press("Save a backup") })
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(backup), 0o600); err != nil {
		t.Fatal(err)
	}
	closeDialog(a)
	a.Play(4)
	a.Press("Share")
	a.Wait("window.shared")

	b := open(t, "", chrome.Script(`Object.defineProperty(navigator, "standalone", {value: true});
		navigator.storage.persist = async () => window.persisted = true`))
	b.Wait("window.persisted")
	fromMenu(b, "Backup")
	for _, said := range []string{"Games added: 1", "here already"} {
		b.ChooseFile("dialog input[type=file]", file)
		b.WaitText(said)
	}
	b.CheckAccessibility("the backup dialog")
	closeDialog(b)
	fromMenu(b, "Open a link or a game")
	b.Fill("dialog input[type=text]", "Your go: "+chrome.Eval[string](a, "shared")+".")
	b.Keys(kb.Enter)
	b.WaitBoard("....o....")
	b.WaitText("does not count")
	waitScore(b, "1 0 0")
}

//go:build unix

// Package others plays the game in Firefox and in WebKit.
package others

import (
	"testing"
	"time"

	"tictactoe/app"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
	"tictactoe/web/internal/site"
)

func TestFirefox(t *testing.T) { play(player{t, startFirefox(t)}) }

func TestWebKit(t *testing.T) { play(player{t, startWebKit(t)}) }

func play(p player) {
	languages, err := app.Prerender()
	must(p.t, err)
	source, err := site.Load(languages)
	must(p.t, err)
	built, err := site.Assemble(source)
	must(p.t, err)
	h := host.New(p.t)
	h.SetHeader("", "Cache-Control", "no-store") // Offline, only the service worker can help.
	url := h.Deploy("/games/", built.Files)

	p.t.Log("two players finish a game")
	p.open(url)
	p.play(0, 3, 1, 4, 2)
	p.wait(`document.querySelector('[role="status"]').textContent.includes("Player 1 wins!")`)

	p.t.Log("a page that is left in the middle of a transaction holds up no other")
	p.evaluate(`void shell.begin("/games/", true).then(async tx => { for (;;) window.held = [await tx.get("held")] })`)
	p.wait("window.held")
	p.open(url)
	p.wait(marks + ".length === 5")

	p.t.Log("the computer answers from its worker")
	p.open(url + "#/play/ultimate?computer=o&level=medium")
	p.play(40)
	p.wait(marks + ".length === 2")

	p.t.Log("a reload resumes the game")
	p.evaluate(`window.beforeReload = true`)
	p.send(refresh, object{})
	p.wait("!window.beforeReload && " + ready + " && " + marks + ".length === 2")

	p.t.Log("a new tab has the save, and takes in one of release 1.1")
	p.evaluate(`(sessionStorage.clear(), localStorage.setItem("tictactoe:/games/:result/r", "2 rules=classic wins=7 time=0"))`)
	p.open(url + "#/history")
	p.wait(`document.body.innerText.includes("Player 1: 8") && document.querySelectorAll("dialog .choice").length === 2 && ` + marks + ".length === 2")

	p.t.Log("a lesson takes its move, and Back leads through Learn to the game")
	p.open(url + "#/learn/line")
	p.play(2)
	p.evaluate(`history.back()`)
	p.wait(`location.hash.startsWith("#/learn") && !document.querySelector("[data-cell]")`)
	p.evaluate(`history.back()`)
	p.wait(`document.querySelectorAll("[data-cell]").length === 81`)

	p.t.Log("the other pages open")
	for link, shows := range map[string]string{
		"#/analysis/classic:0.4.8.2.6.3.7": "gave away the tie", "#/friend": "Your name", "#/play/gomoku": "Exactly five",
		"#/puzzles/today": "Hint", "#/puzzles": "solved", "#/progress": "Your progress", "#/judge": "6 boards judged",
	} {
		p.evaluate("location.hash = " + chrome.Quote(link))
		p.wait("document.body.innerText.includes(" + chrome.Quote(shows) + ")")
	}

	p.t.Log("an embedded board plays")
	p.open(url + "index.html?embedded#/embed/classic?computer=o")
	p.play(0)
	p.wait(marks + `.length === 2 && !document.body.innerText.includes("Hint")`)
	p.open(url)

	p.t.Log("it starts and plays with the host gone")
	p.wait(`document.documentElement.hasAttribute("data-offline-ready")`)
	h.SetDown(true)
	p.open(url + "index.html?offline#/play/15x15k5:112?computer=o&level=easy")
	p.wait(`document.querySelectorAll("[data-cell]").length === 225 && ` + marks + ".length === 2")

	p.t.Log("it changes its language with the host gone")
	p.evaluate(`document.querySelector("#menu").click()`)
	p.wait(`document.querySelector("#language")`)
	p.evaluate(`(list => (list.querySelector("[lang=ar]").selected = true, list.dispatchEvent(new Event("change"))))(document.querySelector("#language"))`)
	p.wait(`document.dir === "rtl" && /\p{sc=Arabic}/u.test(document.querySelector('[role="status"]').textContent)`)
}

const (
	ready = `document.documentElement.hasAttribute("data-ready")`
	marks = `document.querySelectorAll('[data-cell][data-mark="x"], [data-cell][data-mark="o"]')`
)

// A player uses the page through a driver.
type player struct {
	t      *testing.T
	driver driver
}

func (p player) send(c command, params object) any {
	p.t.Helper()
	value, err := p.driver(c, params)
	must(p.t, err)
	return value
}

func (p player) open(url string) {
	p.t.Helper()
	p.send(navigate, object{"url": "about:blank"})
	p.send(navigate, object{"url": url})
	p.wait(ready)
}

func (p player) evaluate(expression string) any {
	p.t.Helper()
	return p.send(execute, object{"script": "return " + expression, "args": []any{}})
}

func (p player) wait(expression string) {
	p.t.Helper()
	if !eventually(func() bool { return p.evaluate("Boolean("+expression+")") == true }) {
		p.t.Fatalf("gave up waiting for %s; the page says:\n%v", expression, p.evaluate("document.body.innerText"))
	}
}

// play clicks cells with the driver's mouse, waiting after each for its mark.
func (p player) play(cells ...int) {
	p.t.Helper()
	for _, cell := range cells {
		element := "document.querySelector(" + chrome.Quote(chrome.Cell(cell)) + ")"
		p.send(act, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
			{"type": "pointerMove", "origin": p.evaluate(element), "x": 0, "y": 0},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		}}}})
		p.wait(element + ".dataset.mark")
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(90 * time.Second); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/chromedp/kb"

	"tictactoe/engine"
	"tictactoe/web/e2e/internal/chrome"
)

var (
	monkeyActions = flag.Int("monkey", 400, "how many actions the monkey makes")
	monkeySeed    = flag.Uint64("monkey-seed", 1, "the seed of its choices")
)

// monkeyScript keeps the monkey on the site, and lets it see Go's memory.
const monkeyScript = exposeGoMemory + `navigator.share = async () => {};`

// A monkey plays at random in two tabs of one browser. It never reloads the
// first once it has measured it, so that a leak there would show.
type monkey struct {
	t        *testing.T
	random   *rand.Rand
	tabs     [2]*chrome.Page
	measured bool
	finished map[string]bool // the finished games in the history
}

func TestMonkey(t *testing.T) {
	first := open(t, "", chrome.Script(monkeyScript), chrome.ReducedMotion)
	m := monkey{t: t, random: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.tabs = [2]*chrome.Page{first, first.Profile.Open(siteURL, chrome.Script(monkeyScript), chrome.Phone(360, 640), chrome.ReducedMotion)}

	var early footprint
	for n := range *monkeyActions {
		if n == *monkeyActions/4 {
			// Go's memory only ever rises, so the largest pages have their turn before it is measured.
			for _, link := range slices.Repeat([]string{"#/puzzles?variant=15x15k5", "#/analysis/15x15k5:112"}, 3) {
				first.Goto(siteURL + link)
				first.Keys("jl")
			}
			early, m.measured = measure(first), true
		}
		tab := n / 25 % 3 / 2 // two turns in the first tab for one in the second
		m.act(tab)
		if n%25 == 24 {
			m.check(m.tabs[tab])
		}
	}
	late := measure(first)
	t.Logf("after %d actions: %+v; after %d: %+v", *monkeyActions/4, early, *monkeyActions, late)
	if late.Nodes > early.Nodes+200 || late.Listeners > early.Listeners+20 || late.GoMB > early.GoMB+16 || late.ScriptMB > early.ScriptMB+8 {
		t.Error("the page has grown")
	}
}

func oneOf[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func (m *monkey) act(tab int) {
	p := m.tabs[tab]
	switch n := m.random.IntN(100); {
	case n < 45:
		m.press(tab, "[data-cell]:not([data-mark], .barred)")
	case n < 50:
		m.press(tab, "[data-cell]")
	case n < 75:
		m.press(tab, "button:not([data-cell]), a, input[type=radio]")
	case n < 92:
		p.Keys(oneOf(m.random, append(strings.Split("0123456789uuyhhnbrlj?", ""), kb.ArrowUp, kb.ArrowLeft, kb.ArrowDown, kb.Escape, kb.Escape, kb.Tab)...))
	case n < 96:
		rules := oneOf(m.random, "classic", "classic:0.3.1.4", "misere", "vanishing", "ultimate:40", "15x15k5:112", "gomoku:112.113", "4x4k3", "100%")
		opponent := oneOf(m.random, "", "?computer=o&level=best", "?computer=x&level=easy")
		p.Run(`location.hash = ` + chrome.Quote(oneOf(m.random, "#/play/"+rules+opponent, "#/play/"+rules+opponent, "#/", "#/puzzles", "#/learn", "#/learn/fork", "#/progress", "#/puzzles/today", "#/puzzles/mistakes", "#/analysis/"+rules, "#/judge")))
	case n < 99:
		p.Run(`if (navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument) await navigation.back().finished.catch(() => {})`)
	case tab == 1 || !m.measured:
		p.Reload()
	}
}

// press clicks or touches one of the elements that match, in the dialog if one
// is open. It leaves out those that download or that erase on purpose.
func (m *monkey) press(tab int, selector string) {
	p := m.tabs[tab]
	at := chrome.Eval[[]float64](p, fmt.Sprintf(`(() => {
		const all = [...(document.querySelector("dialog[open]") ?? document.querySelector(".app")).querySelectorAll(%s)]
			.filter(e => e.checkVisibility() && !/^(Clear history|Save as CSV|Save a backup|Install)/.test(e.textContent));
		const element = all[Math.floor(%f * all.length)];
		element?.scrollIntoView({block: "nearest"});
		const box = element?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	})()`, chrome.Quote(selector), m.random.Float64()*0.99999))
	if len(at) == 0 {
		return
	}
	p.TapAt(at[0], at[1], tab == 1)
	if tab == 1 && m.random.IntN(2) == 0 {
		p.TapAt(at[0], at[1], true)
	}
}

// check looks for a crash, a stuck turn, an illegal position and a lost game.
func (m *monkey) check(p *chrome.Page) {
	m.t.Helper()
	p.Wait(`document.documentElement.hasAttribute("data-ready") && !/thinking|Checking…/.test(document.querySelector("[role=status]")?.textContent ?? "")`)
	if p.Shows("could not answer") || p.Shows("were damaged") {
		m.t.Fatal(p.Text(".detail"))
	}

	games := storedGames(p)
	finished, boards := map[string]bool{}, []string{}
	for _, stored := range games {
		game, err := engine.ParseGame(stored)
		if err != nil {
			m.t.Fatalf("an illegal game was saved: %v", err)
		}
		if game.Position().Result() != engine.Playing {
			finished[stored] = true
		}
		for plies := range game.Len() + 1 {
			boards = append(boards, marksOf(game.Seek(plies).Position()))
		}
	}
	for game := range m.finished {
		if !finished[game] {
			m.t.Fatalf("%s has gone from the history", game)
		}
	}
	m.finished = finished

	// A game's board must be a position of a saved game; a puzzle's or a review's need not,
	// nor one that has only the computer's first move.
	if p.Is(`document.querySelector(".score")`) {
		if board := p.Board(); len(strings.ReplaceAll(board, ".", "")) > 1 && !slices.Contains(boards, board) {
			m.t.Fatalf("the board %s is in no saved game", board)
		}
	}
}

func marksOf(p engine.Position) string {
	marks := make([]byte, p.Rules().Cells())
	for cell := range marks {
		marks[cell] = ".xo"[p.At(cell)]
	}
	return string(marks)
}

// A footprint is the size of the page on an empty classic board, after collecting garbage.
type footprint struct {
	Nodes, Listeners int64
	GoMB, ScriptMB   float64
}

func measure(p *chrome.Page) footprint {
	p.Goto(siteURL + "#/play/classic")
	p.WaitBoard(".........")
	// The monkey may have renamed Player 1.
	p.WaitStatus(p.Text(".side .name"))
	chrome.Call(p, heapprofiler.CollectGarbage, struct{}{})
	counts := chrome.Call(p, memory.GetDOMCounters, struct{}{})
	return footprint{
		Nodes:     chrome.Eval[int64](p, `document.querySelectorAll("*").length`),
		Listeners: counts.JsEventListeners,
		GoMB:      chrome.Eval[float64](p, `Math.round(goMemory.buffer.byteLength / 1e5) / 10`),
		ScriptMB:  chrome.Eval[float64](p, `Math.round(performance.memory.usedJSHeapSize / 1e5) / 10`),
	}
}

package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/setup"
	"tictactoe/web/internal/site"
)

var pictures = flag.String("pictures", "", "a `folder` for a picture of each screen that TestEveryScreenFits visits")

// A stop is a screen on the tour: a link, and what is pressed there. A press is
// a CSS selector in brackets or after "#", or else the ID of a button's words.
type stop struct {
	name, link string
	presses    []string
}

// tour lists the main screens. The menu's own are found by pressing each row.
var tour = []stop{
	{"first", "", nil},
	{"invalid", "#/play/classic:4", []string{chrome.Cell(4)}},
	{"nudge", "#/play/classic:0.4.8", []string{"control.hint"}},
	{"hint", "#/play/classic:0.4.1", []string{"control.hint", "control.hint"}},
	{"win", "#/play/classic:0.3.1.4.2", nil},
	{"tie", "#/play/classic:0.1.2.4.3.5.7.6.8", nil},
	{"review", "#/play/classic:0.4.8.2.6.3.7", []string{"control.review"}},
	{"computer", "#/play/classic:4.0?computer=o&level=medium", nil},
	{"levels", "#/play/ultimate?computer=o&level=match", []string{"#score"}},
	{"players", "#/play/classic:5", []string{"#two-players"}},
	{"match", "#/play/classic", []string{"#two-players", "[class~=radios] + .radios label:last-child"}},
	{"leave", "", []string{chrome.Cell(4), "control.new-game"}},
	{"agreed", "", []string{"#two-players", "[class~=radios] + .radios label", "[role=switch]", "[role=switch] + *"}},
	{"long-hint", "#/play/ultimate:40.30.10.31.13.41.43.50", []string{"control.hint", "control.hint"}},
	{"misere", "#/play/misere:0", nil},
	{"vanishing", "#/play/vanishing:0.1.2.3.7.5", nil},
	{"ultimate", "#/play/ultimate:40.30", nil},
	{"five", "#/play/15x15k5:112.113", nil},
	{"custom", "#/play/7x6k4:3", nil},
	{"variants", "#/play/classic:1", []string{"#variant"}},
	{"bad-link", "#/play/classic:4.4", nil},
	{"shared", "#/play/ultimate:40.30?xname=12&counts=no", nil},
	{"invitation", "#/play/ultimate:40.30?oname=12&you=x&game=a1", []string{"friend.accept"}},
	{"friend-turn", "#/play/classic:4?xname=12&oname=34&you=o&results=xt&game=a2", nil},
	{"friend-send", "#/friend/a2", []string{chrome.Cell(0)}},
	{"friend", "#/friend/a2", []string{"#score"}},
	{"friends", "#/friend", nil},
	{"keep-position", "#/play/classic:4.8", []string{"player.computer"}},
	{"old-game", "#/play/classic:4.2", []string{"#menu", "history.title", "[class~=choice]"}},
	{"analysis", "#/analysis/classic:4.1", nil},
	{"tree", "#/analysis/classic:4", []string{"review.tree"}},
	{"moves", "#/analysis/gomoku:112", []string{"[class~=panel] summary", "review.exchange"}},
	{"embed", "#/play/classic:3", []string{"control.share", "share.embed"}},
	{"learn", "#/learn", nil},
	{"lesson", "#/learn/fork", nil},
	{"lesson-right", "#/learn/line", []string{chrome.Cell(2)}},
	{"lesson-long", "#/learn/closed", nil},
	{"puzzles", "#/puzzles", nil},
	{"puzzle-rule", "#/puzzles/vanishing:0.6", nil},
	{"mistakes", "#/puzzles/mistakes", nil},
	{"sheet", "#/puzzles/print", nil},
	{"puzzle", "#/puzzles/today", nil},
	{"progress", "#/progress", nil},
	{"judge", "#/judge", nil},
	{"judge-cleared", "#/judge", []string{"judge.clear"}},
	{"menu", "#/play/classic:2", []string{"#menu", "[class~=fold] summary"}},
}

// settled resolves once the page has stopped changing.
const settled = `await new Promise(done => {
	const finish = () => { watcher.disconnect(); done() };
	let timer = setTimeout(finish, 80);
	const watcher = new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(finish, 80) });
	watcher.observe(document, {subtree: true, childList: true, attributes: true});
})`

// takeTour calls look at each screen of the site at url, in that language.
func takeTour(t *testing.T, url string, l site.Language, look func(p *chrome.Page, screen string)) {
	t.Helper()
	p := browser.NewProfile(t).Open(url, chrome.Languages(l.Tag), chrome.Phone(320, 568), chrome.ReducedMotion)
	p.WaitFor("document.documentElement.lang", l.Tag)
	words := entries(l)
	visit := func(s stop) {
		if p.Is(`document.querySelector("dialog").open`) {
			p.Keys(kb.Escape)
			p.Wait(`!document.querySelector("dialog").open`)
			p.Run(settled)
		}
		p.Run("location.hash = " + chrome.Quote(s.link) + ";" + settled)
		for _, press := range s.presses {
			if strings.ContainsAny(press[:1], "#[") {
				p.Click(press)
			} else {
				p.Press(words[press])
			}
			p.Run(settled)
		}
	}
	for _, s := range tour {
		visit(s)
		look(p, s.name)
	}

	const rows = `document.querySelectorAll("dialog :is(a, button).row:not([role=switch])")`
	p.Wait(rows + ".length > 0")
	for i := range chrome.Eval[int](p, rows+".length") {
		visit(tour[len(tour)-1])
		p.Wait(fmt.Sprintf("%s[%d]", rows, i))
		p.Run(fmt.Sprintf("%s[%d].click(); %s", rows, i, settled))
		look(p, fmt.Sprint("menu-", i+1))
	}
}

func TestNoScreenHasEnglishOutsideTheCatalogue(t *testing.T) {
	t.Parallel()
	_, _, url := publishPseudo(t)
	changed, _ := withPseudo() // publishPseudo has checked it.
	takeTour(t, url, changed.Languages[1], func(p *chrome.Page, screen string) {
		if left := chrome.Eval[[]string](p, english); len(left) > 0 {
			t.Errorf("%s: %q", screen, left)
		}
	})
}

func TestAxeFindsNothingOnTheTour(t *testing.T) {
	t.Parallel()
	takeTour(t, siteURL, source.Languages[0], func(p *chrome.Page, screen string) {
		for _, theme := range []chrome.Option{chrome.Light, chrome.Dark} {
			p.Set(theme, chrome.ReducedMotion)
			p.CheckAccessibility(screen)
		}
	})
}

// cramped lists the words that are cut off, leave their box or the screen, or
// are broken in the middle, and the targets under 44 px.
const cramped = `(() => {
	const faults = [], front = document.querySelector("dialog[open]") ?? document.querySelector(".app");
	if (document.documentElement.scrollWidth > innerWidth || front.scrollWidth > front.clientWidth) faults.push("it scrolls sideways");
	if (front.querySelector(".play:not(:has(.panel))") && document.documentElement.scrollHeight > innerHeight) faults.push("it scrolls");
	const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT), range = document.createRange();
	while (walker.nextNode()) {
		const text = walker.currentNode, parent = text.parentElement;
		if (parent.closest(".unseen, .board, select, textarea") || !parent.checkVisibility({visibilityProperty: true})) continue;
		const holder = parent.closest(".name") ?? parent.closest("button, a, label, p, dt, dd, li, h1, h2, h3, legend, .strip, footer, section, main") ?? parent;
		const box = holder.getBoundingClientRect();
		// A font's box is taller than its ink, so a line may stand out by a quarter.
		range.selectNodeContents(text);
		if ([...range.getClientRects()].some(line => line.left < box.left - 1 || line.right > box.right + 1 ||
			line.top + line.height / 4 < box.top || line.bottom - line.height / 4 > box.bottom)) faults.push("does not fit: " + text.data);
		for (const word of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]+/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			const lines = [...range.getClientRects()].filter(line => line.width > 0 && text.data[word.index - 1] !== "\u00ad");
			if (lines.some(line => line.top > lines[0].top + line.height / 2)) faults.push("is broken: " + word[0]);
		}
	}
	for (const target of front.querySelectorAll(":is(a, button, summary, select, .segments label):not(.cell)")) {
		const {width, height} = target.getBoundingClientRect();
		if (target.checkVisibility() && Math.min(width, height) < 43.9) faults.push("is a small target: " + (target.ariaLabel ?? target.textContent));
	}
	return [...new Set(faults)];
})()`

func TestTheFitCheckFindsWordsThatAreTooLong(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Phone(320, 568))
	p.Run(`document.querySelector(".detail").textContent = "Zu viele Worte. ".repeat(20);
		document.querySelector(".status").textContent = "Donaudampfschifffahrtsgesellschaftskapitän"`)
	faults := strings.Join(chrome.Eval[[]string](p, cramped), "\n")
	if !strings.Contains(faults, "does not fit: Zu viele") || !strings.Contains(faults, "is broken: Donau") {
		t.Errorf("it found only %q", faults)
	}
}

// noto is Android's font, and the same on every machine that runs the tests.
const noto = `"Noto Sans", "Noto Sans Arabic UI", "Noto Sans Arabic", "Noto Sans Devanagari UI", "Noto Sans Devanagari", sans-serif`

// Check one language, and keep pictures of it, with
//
//	go -C web/e2e test -run TestEveryScreenFits/de -pictures /tmp/de
func TestEveryScreenFits(t *testing.T) {
	setup.Require(t, errNoFonts)
	t.Parallel()
	for _, l := range source.Languages {
		t.Run(l.Tag, func(t *testing.T) {
			t.Parallel()
			number := 0
			takeTour(t, siteURL, l, func(p *chrome.Page, screen string) {
				p.Run("document.documentElement.style.fontFamily = " + chrome.Quote(noto))
				for _, fault := range chrome.Eval[[]string](p, cramped) {
					t.Errorf("%s at 320 px: %s", screen, fault)
				}
				if number++; *pictures != "" {
					savePictures(t, p, filepath.Join(*pictures, fmt.Sprintf("%s-%02d-%s", l.Tag, number, screen)))
				}
			})
		})
	}
}

// savePictures saves the screen, tall enough to show what would have to be
// scrolled to, and beside it the words that a screen reader has for its parts.
func savePictures(t *testing.T, p *chrome.Page, stem string) {
	t.Helper()
	words := chrome.Eval[string](p, `(front => [front.innerText, ...[...front.querySelectorAll("[aria-label]")].slice(0, 30).map(e => e.ariaLabel)].join("\n"))(
		document.querySelector("dialog[open]") ?? document.body)`)
	err := os.MkdirAll(filepath.Dir(stem), 0o755)
	if err == nil {
		err = os.WriteFile(stem+".txt", []byte(words+"\n"), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	hidden := chrome.Eval[int64](p, `Math.max(0, ...[...document.querySelectorAll("html, dialog[open], dialog[open] .body")].map(e => e.scrollHeight - e.clientHeight))`)
	p.Set(chrome.Phone(320, 568+min(hidden, 1000)))
	p.Screenshot(stem + ".png")
	p.Set(chrome.Phone(320, 568))
}

package e2e

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/app"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
	"tictactoe/web/internal/site"
)

// The pseudo-languages have real languages' rules for plurals and numbers, and
// English's words with no English letter left in them. Their dates have none either.
const (
	pseudo    = "uk"
	pseudoRTL = "fa"
)

var (
	accented      = []rune("áƀçðéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
	blankOrLetter = regexp.MustCompile(`\{.*?\}|[a-zA-Z]`)
)

func disguise(pattern string) string {
	return blankOrLetter.ReplaceAllStringFunc(pattern, func(match string) string {
		if i := strings.Index("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", match); i >= 0 {
			return string(accented[i])
		}
		return match
	})
}

// entries returns a language's catalogue by key.
func entries(l site.Language) map[string]string {
	catalogue := map[string]string{}
	for line := range strings.Lines(l.Catalogue) {
		key, pattern, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		catalogue[key] = pattern
	}
	return catalogue
}

// withPseudo is the site's source in English and the two pseudo-languages.
var withPseudo = sync.OnceValues(func() (site.Source, error) {
	catalogues := fstest.MapFS{}
	for _, l := range [][2]string{{pseudo, "ltr"}, {pseudoRTL, "rtl"}} {
		file := "language.name = Þšéúðó " + disguise(l[1]) + "\nlanguage.direction = " + l[1] + "\n"
		for key, pattern := range entries(source.Languages[0]) {
			if !strings.HasPrefix(key, "language.") {
				file += key + " = " + disguise(pattern) + "\n"
			}
		}
		catalogues[l[0]+".txt"] = &fstest.MapFile{Data: []byte(file)}
	}
	added, err := app.PrerenderFrom(catalogues)
	changed := source
	changed.Languages = slices.Concat(source.Languages[:1], added)
	return changed, err
})

func publishPseudo(t *testing.T) (s *site.Site, h *host.Host, url string) {
	t.Helper()
	changed, err := withPseudo()
	if err == nil {
		s, err = site.Assemble(changed)
	}
	if err != nil {
		t.Fatal(err)
	}
	h = host.New(t)
	return s, h, h.Deploy("/", s.Files)
}

// english lists the words in plain letters that a player can see or hear. Single
// letters name marks, keys and cells, and what is in quotes was typed.
const english = `(() => {
	const texts = [document.title], walker = document.createTreeWalker(document.body);
	while (walker.nextNode()) {
		const node = walker.currentNode;
		if (node.parentElement.closest("noscript, textarea, option[lang], code, pre")) continue;
		if (node instanceof Text) texts.push(node.data);
		else for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"]) texts.push(node.getAttribute(name) ?? "");
	}
	return [...new Set(texts.filter(text => /[a-zA-Z]{2}|⟦/.test(text.replace(shell.build, "").replace(/".*?"|\b[XOxo]+\b/g, ""))))];
})()`

const pageLanguage = `document.documentElement.lang + " " + document.documentElement.dir`

func chooseLanguage(p *chrome.Page, tag string) {
	p.Run(`const list = document.getElementById("language");
		list.selectedIndex = [...list.options].findIndex(option => option.lang === ` + chrome.Quote(tag) + `);
		list.dispatchEvent(new Event("change"))`)
}

func TestTheBrowsersLanguagesChoose(t *testing.T) {
	t.Parallel()
	s, h, url := publishPseudo(t)
	h.Stall("/" + s.Asset("app.wasm")) // The choice is made without it.
	p := browser.NewProfile(t).NewTab()
	for asked, want := range map[string]string{
		"uk": "uk ltr", "uk-UA,en": "uk ltr", "it,fa-AF,uk": "fa rtl", "en-GB,uk": "en ltr", "it": "en ltr",
	} {
		p.Set(chrome.Languages(asked))
		p.Visit(url + "?" + asked)
		p.WaitFor(`location.search + " " + `+pageLanguage, "?"+asked+" "+want)
	}
}

func TestNoEnglishIsPaintedWhileLoading(t *testing.T) {
	t.Parallel()
	s, h, url := publishPseudo(t)
	releaseWasm, releaseCatalogue := h.Stall("/"+s.Asset("app.wasm")), h.Stall("/"+s.Asset(pseudo+".txt"))
	// This looks whenever the page changes, which is more often than it is painted.
	p := browser.NewProfile(t).NewTab(chrome.Languages(pseudo), chrome.Script(`window.flashed = [];
		new MutationObserver(() => {
			if (document.body && !document.documentElement.hasAttribute("data-translating")) flashed.push(...`+english+`);
		}).observe(document, {childList: true, subtree: true, attributes: true, characterData: true})`))
	p.Visit(url)
	p.WaitText(disguise("Enter cell for Player"))
	p.Keys("03142")
	p.WaitStatus(disguise("wins!"))
	releaseWasm()
	p.Wait(`document.querySelector("progress").value === 1`)
	releaseCatalogue()
	p.WaitReady()
	p.WaitStatus(disguise("wins!"))
	if flashed := chrome.Eval[[]string](p, "[...new Set(flashed)]"); len(flashed) > 0 {
		t.Errorf("the page showed %q", flashed)
	}
	p.WaitFor(`(await (await fetch(document.querySelector("link[rel=manifest]").href)).json()).name`, disguise("Tiko Tic-tac-toe"))
}

func TestTheMenuChangesTheLanguageInPlaceOfflineAndForGood(t *testing.T) {
	t.Parallel()
	_, h, url := publishPseudo(t)
	p := browser.NewProfile(t).Open(url)
	p.Play(4)
	p.WaitOfflineReady()
	goOffline(h, p)
	p.Click("#menu")
	p.Wait(`document.querySelector("dialog").open`)
	chooseLanguage(p, pseudoRTL)
	p.WaitStatus(disguise("Enter cell"))
	p.WaitFor(pageLanguage, "fa rtl")
	waitFocus(p, "dialog[open] #language")
	if left := chrome.Eval[[]string](p, english); len(left) > 0 {
		t.Errorf("still in English: %q", left)
	}
	p.Keys(kb.Escape)
	waitFocus(p, "#menu")
	p.Play(0)

	p.Reload()
	p.WaitStatus(disguise("Enter cell"))
	p.WaitBoard("o...x....")
	p.Click("#menu")
	p.Wait(`document.querySelector("#language :checked").lang === "fa"`)
	chooseLanguage(p, "")
	p.WaitStatus("Enter cell for Player 1")
	p.WaitFor(pageLanguage, "en ltr")
}

func TestRightToLeftLeavesTheBoardAlone(t *testing.T) {
	t.Parallel()
	_, _, url := publishPseudo(t)
	p := browser.NewProfile(t).Open(url+"#/play/15x15k5", chrome.Languages(pseudoRTL), chrome.Phone(360, 640))
	for _, pair := range [][2]string{
		{"#menu", "#variant"},
		{chrome.Cell(0), chrome.Cell(1)},
		{".coordinates .rows", chrome.Cell(0)},
		{".columns :first-child", ".columns :last-child"},
	} {
		p.Wait(`document.querySelector(` + chrome.Quote(pair[0]) + `).getBoundingClientRect().x < document.querySelector(` + chrome.Quote(pair[1]) + `).getBoundingClientRect().x`)
	}
	p.WaitFor(`document.querySelector(".score .count").textContent`, "۰") // Numbers follow the language.
	p.CheckAccessibility("the board from right to left")

	// The words in a cell keep their own direction.
	p.Run(`location.hash = "#/play/classic"`)
	p.WaitFor(`getComputedStyle(document.querySelector(".cell .note")).unicodeBidi`, "plaintext")
}

func TestAMissingCatalogueLeavesTheGameInEnglish(t *testing.T) {
	t.Parallel()
	s, h, url := publishPseudo(t)
	files := maps.Clone(s.Files)
	delete(files, s.Asset(pseudoRTL+".txt"))
	h.Deploy("/", files)
	p := browser.NewProfile(t).Open(url, chrome.Languages(pseudoRTL), chrome.Allow("404"))
	p.WaitStatus("Enter cell for Player 1")
	p.WaitFor(pageLanguage, "en ltr")
}

func TestASlowCatalogueDoesNotUndoALaterChoice(t *testing.T) {
	t.Parallel()
	s, h, url := publishPseudo(t)
	release := h.Stall("/" + s.Asset(pseudoRTL+".txt"))
	p := browser.NewProfile(t).NewTab()
	p.Goto(url)
	p.Run(`window.slow = shell.chooseLanguage("` + pseudoRTL + `"); shell.chooseLanguage("` + pseudo + `")`)
	p.WaitFor(pageLanguage, pseudo+" ltr")
	release()
	p.Wait(`await slow.then(() => true)`)
	p.WaitFor(pageLanguage, pseudo+" ltr")
}

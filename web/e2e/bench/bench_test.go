// Package bench measures a site folder in Chromium: this game, or any page with
// the same data-ready, data-cell and data-mark hooks.
package bench

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

var (
	siteDir     = flag.String("site", "../../dist", "the `folder` of the site to measure")
	baselineDir = flag.String("baseline", "", "the `folder` of a site to compare with")
)

// What is measured.
const (
	firstVisit = "first visit, gzip (KB)"
	wasmSize   = "wasm alone, gzip (KB)"
	coldStart  = "cold start (ms)"
	warmStart  = "warm start (ms)"
	smallTap   = "tap to DOM, 3x3 (ms)"
	largeTap   = "tap to DOM, 15x15 (ms)"
	slowPaint  = "slow phone, first paint (ms)"
	slowCold   = "slow phone, cold start (ms)"
	slowWarm   = "slow phone, warm start (ms)"
	slowTap    = "slow phone, tap to DOM (ms)"
)

// stopwatch times navigation to data-ready, and a click to its mark.
const stopwatch = `
	window.taps = [];
	let clicked;
	addEventListener("pointerup", () => { clicked = performance.now() }, true);
	new MutationObserver(() => {
		const now = performance.now();
		if (document.documentElement?.hasAttribute("data-ready")) window.started ??= now;
		if (clicked && document.querySelector(window.awaited)) taps.push(now - clicked), clicked = 0;
	}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ready", "data-mark"]});`

// A subject is a site, gzipped, and the figures taken from it.
type subject struct {
	files   map[string][]byte
	samples map[string][]float64
}

// BenchmarkSite visits the sites by turns, so that both meet the same noise.
//
// Each visit has a new Chromium, and a loopback host that gzips and sends no cache
// headers. A start runs from navigation to data-ready, and a tap from the release
// of the mouse to the mark in the DOM. The first visit counts every file sent until
// the offline copy is whole. Each turn also has a slow phone: 1.6 Mbit/s, 150 ms of
// latency and the CPU slowed four times. Its ratios move most from run to run.
func BenchmarkSite(b *testing.B) {
	browserPath, err := chrome.Find()
	if err != nil {
		b.Fatal(err)
	}
	subjects := []*subject{load(b, *siteDir)}
	if *baselineDir != "" {
		subjects = append(subjects, load(b, *baselineDir))
	}
	for b.Loop() {
		for _, s := range subjects {
			s.visit(b, browserPath, s.onDesktop)
			s.visit(b, browserPath, s.onSlowPhone)
		}
	}
	b.ReportMetric(0, "ns/op")
	report(subjects)
}

func load(b *testing.B, dir string) *subject {
	s := &subject{map[string][]byte{}, map[string][]float64{}}
	folder := os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".br" || path.Ext(name) == ".gz" {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		var packed bytes.Buffer
		w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid,
		_, _ = w.Write(content)                                    // and a buffer takes anything.
		err = w.Close()
		s.files[name] = packed.Bytes()
		if path.Ext(name) == ".wasm" {
			s.add(wasmSize, float64(packed.Len())/1000)
		}
		return err
	})
	if err != nil || s.files["index.html"] == nil {
		b.Fatalf("%s is not a site's folder: it needs an index.html (error: %v)", dir, err)
	}
	return s
}

func (s *subject) add(measure string, values ...float64) {
	s.samples[measure] = append(s.samples[measure], values...)
}

// An opener opens a link in a new tab, and notes its start under that measure.
type opener func(measure, link string, options ...chrome.Option) *chrome.Page

// visit meets the site with a new browser, on a host that gzips but sends no
// cache headers.
func (s *subject) visit(b *testing.B, browserPath string, use func(*host.Host, opener)) {
	browser, err := chrome.Launch(browserPath)
	if err != nil {
		b.Fatal(err)
	}
	defer browser.Close()
	h := host.New(b)
	h.SetHeader("", "Content-Encoding", "gzip")
	url := h.Deploy("/", s.files)
	use(h, func(measure, link string, options ...chrome.Option) *chrome.Page {
		time.Sleep(time.Second) // Let the browser finish with the last page.
		p := browser.MainProfile(b).NewTab(chrome.Script(stopwatch), chrome.Allow(""))
		p.Set(options...)
		p.Visit(url + link)
		// One question, answered by the page, so that polling costs it nothing.
		p.Wait(`await new Promise(done => setInterval(() => window.started && done(true), 100))`)
		s.add(measure, chrome.Eval[float64](p, "started"))
		return p
	})
}

const cached = `!(await navigator.serviceWorker.getRegistration()) ? performance.now() > started + 10000 : (await navigator.serviceWorker.ready).active.state === "activated"`

func (s *subject) onSlowPhone(_ *host.Host, open opener) {
	p := open(slowCold, "", chrome.Phone(360, 640), chrome.Slow)
	s.add(slowPaint, chrome.Eval[float64](p, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
	p.Wait(cached)
	p.Close()
	p = open(slowWarm, "", chrome.Phone(360, 640), chrome.Slow)
	s.add(slowTap, tap(p, 0, 1, 2, 4, 3, 5, 7, 6)...)
	p.Close()
}

func (s *subject) onDesktop(h *host.Host, open opener) {
	p := open(coldStart, "")
	p.Wait(cached)
	sent := 0
	for _, asked := range h.Requests() {
		sent += len(s.files[strings.TrimPrefix(asked, "/")])
		if asked == "/" {
			sent += len(s.files["index.html"])
		}
	}
	s.add(firstVisit, float64(sent)/1000)

	for range 3 {
		p.Close()
		p = open(warmStart, "")
	}
	s.add(smallTap, tap(p, 0, 1, 2, 4, 3, 5, 7, 6)...)
	p.Close()

	p = open("", "#/play/15x15k5")
	if len(p.Board()) == 15*15 {
		s.add(largeTap, tap(p, 112, 113, 97, 127, 98, 96, 126, 84)...)
	}
	p.Close()
}

func tap(p *chrome.Page, cells ...int) []float64 {
	for i, cell := range cells {
		time.Sleep(300 * time.Millisecond)
		p.Run("window.awaited = " + chrome.Quote(chrome.Cell(cell)+`:is([data-mark="x"], [data-mark="o"])`))
		p.Click(chrome.Cell(cell))
		time.Sleep(100 * time.Millisecond)
		p.Wait(fmt.Sprint("taps.length > ", i))
	}
	return chrome.Eval[[]float64](p, "taps")
}

// report prints medians, with the quartiles around them.
func report(subjects []*subject) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "\nmedian (quartiles)\tsite\tbaseline\tratio\t")
	for _, row := range []struct{ measure, against, note string }{
		{wasmSize, wasmSize, "target 0.95"},
		{firstVisit, firstVisit, ""},
		{firstVisit, wasmSize, "to the baseline's wasm; target 1.1"},
		{coldStart, coldStart, ""},
		{warmStart, warmStart, "target 1.1"},
		{smallTap, smallTap, "target 1.5"},
		{largeTap, smallTap, "to the baseline's 3x3; target 1.5"},
		{slowPaint, slowPaint, "target 1.5"},
		{slowCold, slowCold, ""},
		{slowWarm, slowWarm, ""},
		{slowTap, slowTap, "target 1.2"},
	} {
		ours, text := subjects[0].summary(row.measure)
		switch {
		case len(subjects) > 1 && ours > 0:
			theirs, theirText := subjects[1].summary(row.against)
			fmt.Fprintf(table, "%s\t%s\t%s\t%.2f\t%s\n", row.measure, text, theirText, ours/theirs, row.note)
		case row.measure != firstVisit || row.against == firstVisit:
			fmt.Fprintf(table, "%s\t%s\t-\t-\t\n", row.measure, text)
		}
	}
}

func (s *subject) summary(measure string) (median float64, text string) {
	values := slices.Sorted(slices.Values(s.samples[measure]))
	n := len(values)
	if n == 0 {
		return 0, "-"
	}
	return values[n/2], fmt.Sprintf("%.1f (%.1f-%.1f)", values[n/2], values[n/4], values[3*n/4])
}

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

const (
	otherTab = "another tab, for each tap (ms)"

	// busyClock adds up the time that the page spends in Go, which each callback
	// and timer enters through _resume.
	busyClock = `window.busy = 0;
		window.clockGo = () => {
			const resume = Go.prototype._resume;
			let depth = 0;
			Go.prototype._resume = function () {
				const start = performance.now();
				depth++;
				try { resume.call(this) } finally { if (--depth === 0) busy += performance.now() - start }
			};
		};`
)

// BenchmarkHistory compares a start and a tap with a full history to those with none.
// The history, 20,000 games and 200,000 results, arrives as a restored backup. The
// two saves are visited by turns, and timed as in BenchmarkSite.
func BenchmarkHistory(b *testing.B) {
	browserPath, err := chrome.Find()
	if err != nil {
		b.Fatal(err)
	}
	site := load(b, *siteDir)
	histories := []struct {
		name    string
		records string
		*subject
	}{
		{name: "empty"},
		{name: "20,000 games, 200,000 results", records: history(20_000, 200_000)},
	}
	for i := range histories {
		histories[i].subject = &subject{site.files, map[string][]float64{}}
	}
	for b.Loop() {
		for _, h := range histories {
			h.visit(b, browserPath, func(_ *host.Host, open opener) { h.withHistory(b, h.records, open) })
		}
	}
	b.ReportMetric(0, "ns/op")

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "\nhistory\tmeasure\tmedian (quartiles)\tratio to empty; target 1.2\t")
	for _, measure := range []string{warmStart, smallTap, otherTab} {
		empty, _ := histories[0].summary(measure)
		for _, h := range histories {
			median, text := h.summary(measure)
			fmt.Fprintf(table, "%s\t%s\t%s\t%.2f\t\n", h.name, measure, text, median/empty)
		}
	}
}

func (s *subject) withHistory(b *testing.B, records string, open opener) {
	file := filepath.Join(b.TempDir(), "backup.txt")
	if err := os.WriteFile(file, []byte("tic-tac-toe backup 3\n"+records+"end\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	p := open("", "")
	p.Wait(cached)
	p.Click("#menu")
	p.Click("dialog summary")
	p.Press("Backup")
	p.ChooseFile("dialog input[type=file]", file)
	for !p.Shows("Restored") && !p.Shows("here already") { // which may take longer than a Wait allows
		time.Sleep(time.Second)
	}
	for range 5 {
		p.Close()
		p = open(warmStart, "")
	}
	other := open("", "", chrome.Script(busyClock))
	other.Run("clockGo()")
	taps := tap(p, 0, 1, 2, 4, 3, 5, 7, 6)
	s.add(smallTap, taps...)
	s.add(otherTab, chrome.Eval[float64](other, "new Promise(done => setTimeout(() => done(busy), 300))")/float64(len(taps)))
	other.Close()
	p.Close()
}

// history returns the lines of a backup.
func history(games, results int) string {
	var lines strings.Builder
	for i := range results {
		fmt.Fprintf(&lines, "result/%d 3 rules=classic computer=o level=hard winner=x time=%d\n", i, 1_700_000_000_000+i)
		if i < games {
			fmt.Fprintf(&lines, "game/g%d 3 moves=classic:0.3.1.4.2 computer=o level=hard time=%d\n", i, 1_700_000_000_000+i)
		}
	}
	return lines.String()
}

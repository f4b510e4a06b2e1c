package bench

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"text/tabwriter"

	"tictactoe/engine"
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
func BenchmarkHistory(b *testing.B) {
	browserPath, err := chrome.Find()
	if err != nil {
		b.Fatal(err)
	}
	site := load(b, *siteDir)
	histories := []struct {
		name    string
		records map[string]string
		*subject
	}{
		{name: "empty", records: map[string]string{}},
		{name: "100 full 15x15 games", records: games("15x15k15", 225)},
		{name: "100 Vanishing games of 2,000 moves", records: games("vanishing", engine.MaxMoves)},
		{name: "20,000 results", records: results(20_000)},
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
	fmt.Fprintln(table, "\nhistory\tmeasure\tmedian (quartiles)\tratio to empty; target 1.5\t")
	for _, measure := range []string{warmStart, smallTap, otherTab} {
		empty, _ := histories[0].summary(measure)
		for _, h := range histories {
			median, text := h.summary(measure)
			fmt.Fprintf(table, "%s\t%s\t%s\t%.2f\t\n", h.name, measure, text, median/empty)
		}
	}
}

func (s *subject) withHistory(b *testing.B, records map[string]string, open opener) {
	records["game/now"] = "2 moves=classic time=1800000000000"
	items, err := json.Marshal(records)
	if err != nil {
		b.Fatal(err)
	}
	p := open("", "")
	p.Wait(cached)
	p.Run(`for (const [key, text] of Object.entries(` + string(items) + `)) localStorage.setItem("tictactoe:/:" + key, text)`)
	for range 3 {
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

// games returns the records of 100 games of that many moves, and of their results.
func games(rules string, moves int) map[string]string {
	random, records := rand.New(rand.NewPCG(1, 2)), results(100)
	game, _ := engine.ParseGame(rules)
	for game.Position().Plies() < moves {
		legal := game.Position().Legal()
		next, _ := game.Play(legal[random.IntN(len(legal))])
		if next.Position().Result() == engine.Playing || next.Position().Plies() == moves {
			game = next
		} else if random.IntN(20) == 0 {
			game = game.Seek(game.Position().Plies() - 3) // every move may end the game here
		}
	}
	for i := range 100 {
		records["game/g"+strconv.Itoa(i)] = fmt.Sprintf("2 moves=%v time=%d", game, 1_700_000_000_000+i)
	}
	return records
}

func results(count int) map[string]string {
	records := map[string]string{}
	for i := range count {
		records[fmt.Sprintf("result/%013d", i)] = fmt.Sprintf("2 rules=classic computer=o level=hard winner=x time=%d", 1_700_000_000_000+i)
	}
	return records
}

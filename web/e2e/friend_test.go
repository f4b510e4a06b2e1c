package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/engine"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/ntfy"
	"tictactoe/web/internal/server"
	"tictactoe/web/internal/site"
)

const isLive = `document.documentElement.hasAttribute("data-live")`

var (
	catchShared = chrome.Script(`navigator.share = async ({url}) => { window.shared = url }`)
	relayFaults = chrome.Allow("net::ERR_", "429")
)

// siteWith serves a site that names the relay, from the project's own server.
func siteWith(t testing.TB, relay *ntfy.Relay) string {
	changed, dir := source, t.TempDir()
	changed.Relay = relay.URL
	live, err := site.Assemble(changed)
	if err == nil {
		err = live.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	served := httptest.NewServer(server.Handler(dir))
	t.Cleanup(served.Close)
	return served.URL + "/"
}

func giveName(p *chrome.Page, name string) {
	p.WaitText("Your name")
	p.Fill("input[type=text]", name)
	p.Keys(kb.Enter)
	p.Wait(`document.querySelector(".board")`)
}

// handOver presses a button, and returns the link that it shares.
func handOver(p *chrome.Page, button string) string {
	p.Run("window.shared = undefined")
	p.Press(button)
	p.Wait("window.shared")
	return chrome.Eval[string](p, "shared")
}

// invite has Ann invite Bo, each at a device of their own.
func invite(t testing.TB, url, rules string) (ann, bo *chrome.Page) {
	ann = browser.NewProfile(t).Open(url+"#/friend?variant="+rules, catchShared, relayFaults)
	giveName(ann, "Ann")
	bo = browser.NewProfile(t).Open(handOver(ann, "Invite"), catchShared, relayFaults)
	if asked := requestsElsewhere(bo, url); len(asked) > 0 {
		t.Errorf("before he accepts, it asks for %q", asked)
	}
	giveName(bo, "Bo")
	bo.WaitStatus("Waiting for Ann")
	return ann, bo
}

func requestsElsewhere(p *chrome.Page, url string) []string {
	return slices.DeleteFunc(p.Requests(), func(asked string) bool { return strings.HasPrefix(asked, url) || !strings.HasPrefix(asked, "http") })
}

// playLive has the two play in turn, each when the other's move has come.
func playLive(first, second *chrome.Page, cells ...int) {
	for _, cell := range cells {
		first.WaitStatus("Your turn")
		first.Play(cell)
		second.Wait(`document.querySelector('` + chrome.Cell(cell) + `').dataset.mark`)
		first, second = second, first
	}
}

func TestFriendsPlayByLinksAndAskNoOtherHost(t *testing.T) {
	t.Parallel()
	ann, bo := invite(t, siteURL, "classic")
	mover, other := ann, bo
	for _, cell := range []int{0, 3, 1, 4, 2} {
		mover.WaitStatus("Your turn")
		mover.Play(cell)
		mover.Wait(`document.querySelector(".control.primary")`)
		other.Goto(handOver(mover, "Send move"))
		mover, other = other, mover
	}
	bo.WaitStatus("Ann wins!")
	for _, p := range []*chrome.Page{ann, bo} {
		waitScore(p, "1 0 0")
		p.Click(`.top a[href="#/"]`)
		waitScore(p, "0 0 0")
		if asked := requestsElsewhere(p, siteURL); len(asked) > 0 {
			t.Errorf("it asked for %q", asked)
		}
	}
}

func TestFriendsPlayLiveThroughAReloadAndARematch(t *testing.T) {
	t.Parallel()
	relay := ntfy.Start(t)
	url := siteWith(t, relay)
	ann, bo := invite(t, url, "classic")
	ann.WaitText("Bo")
	before := len(requestsElsewhere(ann, url))
	playLive(ann, bo, 0, 3, 1, 4)
	asked := requestsElsewhere(ann, url)[before:]
	if len(asked) != 2 {
		t.Fatalf("for two moves it asked for %q", asked)
	}

	// What is not sealed with the key is ignored, and the relay holds nothing that it can read.
	for _, junk := range []string{"hello", strings.Repeat("QUJD", 90)} {
		if response, err := http.Post(asked[0], "", strings.NewReader(junk)); err != nil || response.Body.Close() != nil {
			t.Fatal(err)
		}
	}
	response, err := http.Get(asked[0] + "/raw?poll=1")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if held, _ := io.ReadAll(response.Body); !strings.Contains(string(held), "hello") || strings.ContainsAny(string(held), "#:?") {
		t.Errorf("the relay holds %s", held)
	}

	// Bo is away for the last move, and finds it waiting.
	bo.Visit("about:blank")
	ann.Play(2)
	ann.WaitStatus("You win!")
	bo.Visit(url + "#/friend")
	bo.WaitText("Ann wins!")
	bo.Click(".choice")
	ann.Reload()
	for _, p := range []*chrome.Page{ann, bo} {
		p.Wait(isLive)
		waitScore(p, "1 0 0")
	}

	// Neither hears of the other's New game until both have pressed it.
	for _, p := range []*chrome.Page{ann, bo} {
		p.Run(`const send = fetch, held = new Promise(go => window.release = go); window.fetch = (...request) => held.then(() => send(...request))`)
		p.Press("New game")
		p.WaitMarks(0)
	}
	ann.Run("release()")
	bo.Run("release()")
	playLive(bo, ann, 4)
	ann.WaitFor("document.title.slice(0, 3)", "(1)")
	waitScore(ann, "1 0 0")
	waitScore(bo, "1 0 0")
	ann.Click(`.top a[href="#/"]`)
	ann.Wait("!" + isLive) // it is her turn, so no game waits for the relay
}

func TestFriendsPlayAWholeGameOfUltimateLive(t *testing.T) {
	t.Parallel()
	ann, bo := invite(t, siteWith(t, ntfy.Start(t)), "ultimate")
	game, _ := engine.ParseGame("ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70")
	playLive(ann, bo, game.Moves()...)
	bo.WaitStatus("Ann wins!")
}

func TestNoMoveIsLostWhenTheRelayRestarts(t *testing.T) {
	t.Parallel()
	relay := ntfy.Start(t)
	ann, bo := invite(t, siteWith(t, relay), "classic")
	playLive(ann, bo, 0)
	relay.Stop()
	bo.WaitText("The relay does not answer")
	bo.Play(3)
	bo.WaitStatus("Now send it")
	ann.Goto(handOver(bo, "Send move"))
	ann.WaitStatus("Your turn")
	ann.Play(1)
	relay.Resume()
	playLive(bo, ann, 4)

	// It restarts with a move that Bo has not seen.
	address := chrome.Eval[string](bo, "location.href")
	bo.Visit("about:blank")
	ann.Play(2)
	ann.Wait(`new Promise(done => setTimeout(done, 500, true))`)
	relay.Stop()
	relay.Resume()
	ann.WaitText("had forgotten your move")
	bo.Visit(address)
	bo.WaitStatus("Ann wins!")
}

func TestAMoveThatMeetsTheRateLimitArrivesLater(t *testing.T) {
	t.Parallel()
	relay := ntfy.Start(t, "--visitor-request-limit-burst=12", "--visitor-request-limit-replenish=4s")
	ann, bo := invite(t, siteWith(t, relay), "classic")
	ann.WaitText("Bo")
	for status := 0; status != http.StatusTooManyRequests; {
		response, err := http.Post(relay.URL+"/other", "", strings.NewReader("spend"))
		if err != nil || response.Body.Close() != nil {
			t.Fatal(err)
		}
		status = response.StatusCode
	}
	ann.Play(4)
	ann.WaitText("The relay is busy")
	ann.WaitText("Send move")
	bo.WaitStatus("Your turn")
	ann.WaitStatus("Waiting for Bo")
}

// BenchmarkLiveMove compares a move, from the click to the mark on the other board,
// with a bare message of the same size between the same two pages.
//
//	go -C web/e2e test -run '^$' -bench LiveMove -benchtime 40x
func BenchmarkLiveMove(b *testing.B) {
	relay := ntfy.Start(b, ntfy.Unlimited)
	mover, other := invite(b, siteWith(b, relay), "vanishing")
	const now = "(performance.timeOrigin + performance.now())"
	bare := chrome.Quote(relay.URL + "/bare")
	for _, p := range []*chrome.Page{mover, other} {
		p.Run(`const source = new EventSource(` + bare + ` + "/sse"); source.onmessage = () => window.arrived ??= ` + now + `; await new Promise(open => source.onopen = open);
			new MutationObserver(() => window.arrived ??= ` + now + `).observe(document.body, {subtree: true, attributeFilter: ["data-mark"]})`)
	}
	timed := func(send string) float64 {
		other.Run(settled + "; window.arrived = undefined")
		start := chrome.Eval[float64](mover, "(start => ("+send+", start))("+now+")")
		mover.Run(settled)
		other.Wait("window.arrived")
		return chrome.Eval[float64](other, "arrived") - start
	}
	var moves, messages []float64
	for b.Loop() {
		if mover.Is(`document.querySelector(".status.over")`) {
			mover.Press("New game")
			other.WaitMarks(0)
		}
		if !mover.Is(`document.querySelector(".board.live")`) {
			mover, other = other, mover
		}
		messages = append(messages, timed(`fetch(`+bare+`, {method: "POST", body: "x".repeat(380)})`))
		moves = append(moves, timed(`document.querySelector(".cell:not([data-mark])").click()`))
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(median(moves), "ms/move")
	b.ReportMetric(median(messages), "ms/bare")
	b.ReportMetric(median(moves)/median(messages), "ratio")
}

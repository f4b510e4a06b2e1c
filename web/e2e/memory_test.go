package e2e

import (
	"flag"
	"fmt"
	"maps"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

var think = flag.Duration("think", 20*time.Millisecond, "the worker's time for each question after a game's first; the page gives it 900ms")

// exposeGoMemory makes Go's memory the global goMemory, in a page or a worker.
const exposeGoMemory = `const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => { const made = await instantiate(...args); self.goMemory = made.exports.mem; return made };`

// memoryProbe runs before the real worker script, and adds the size of Go's
// memory, which never shrinks, to each answer.
const memoryProbe = exposeGoMemory + `const post = postMessage;
	self.postMessage = text => post({ ...JSON.parse(text), Bytes: goMemory.buffer.byteLength });`

type probedAnswer struct {
	Error       string
	Cell, Bytes int
}

// One worker plays itself at each variant in turn, so it ends up holding every
// table. A game's first question gets a whole second, to bring them to full size.
func TestTheWorkerStaysUnder128MB(t *testing.T) {
	t.Parallel()
	files := maps.Clone(built.Files)
	files["probe.js"] = fmt.Appendf(nil, "%s\nimportScripts(%q);", memoryProbe, built.Asset("worker.js"))
	p := browser.NewProfile(t).Open(host.New(t).Deploy("/", files))
	p.Run(`const worker = new Worker("probe.js");
		worker.postMessage(await WebAssembly.compileStreaming(fetch(` + chrome.Quote(built.Asset("app.wasm")) + `)));
		window.ask = request => new Promise(answer => {
			worker.onmessage = event => answer(event.data);
			worker.postMessage(JSON.stringify(request));
		})`)

	for _, rules := range []string{"4x4k4", "4x4k3", "vanishing", "ultimate", "15x15k5", "15x15k6"} {
		game, err := engine.ParseGame(rules)
		var answer probedAnswer
		for limit := time.Second; err == nil && game.Position().Result() == engine.Playing; limit = *think {
			answer = chrome.Eval[probedAnswer](p, fmt.Sprintf(`ask({Task: "move", Game: "%v", Level: %d, Time: %d})`, game, coach.Best, limit))
			if answer.Error != "" {
				t.Fatalf("%v: %s", game, answer.Error)
			}
			game, err = game.Play(answer.Cell)
		}
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("%.0f MB after %d moves of %s", float64(answer.Bytes)/1e6, game.Len(), rules)
		if answer.Bytes == 0 || answer.Bytes > 128e6 {
			t.Fatal("want at most 128 MB")
		}
	}
}

package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
	"tictactoe/web/internal/site"
	"tictactoe/web/internal/toolchain"
)

// echoSite is the site with testdata/echo in place of the game.
func echoSite(t *testing.T) *site.Site {
	t.Helper()
	echo := source
	var err error
	if echo.Wasm, _, err = toolchain.Compile("./web/e2e/testdata/echo/main.go", "js", "wasm"); err != nil {
		t.Fatal(err)
	}
	s, err := site.Assemble(echo)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWorkerLoaderAnswersInOrderAndReportsFailure(t *testing.T) {
	t.Parallel()
	s := echoSite(t)
	p := browser.NewProfile(t).Open(host.New(t).Deploy("/", s.Files), chrome.Allow("asked to", "exited", "WebAssembly"))
	p.Run(`window.talk = (worker, ...requests) => {
		window.heard = [];
		worker.onmessage = event => heard.push(event.data);
		worker.onerror = () => heard.push("error");
		requests.forEach(request => worker.postMessage(request));
	}`)

	p.Run(`talk(shell.startWorker(), "one", "two", "panic")`)
	p.Wait(`heard.join() === "echo one,echo two,error"`)

	p.Run(`shell.startWorker().terminate(); talk(shell.startWorker(), "three")`)
	p.Wait(`heard.join() === "echo three"`)

	// A worker whose first message is no module cannot start Go.
	p.Run(`talk(new Worker(` + chrome.Quote(s.Asset("worker.js")) + `), "not a module")`)
	p.Wait(`heard.join() === "error"`)
}

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/web/e2e/internal/chrome"
)

func TestTheComputerPausesAndItsMoveIsAnnounced(t *testing.T) {
	p := open(t, "#/play/classic:8.4.7.6?computer=o&level=best")
	p.Run(`window.times = []; new MutationObserver(() => times.push(performance.now()))
		.observe(document.querySelector("[role=grid]"), {subtree: true, attributeFilter: ["data-mark"]});
		addEventListener("click", () => { window.clicked = performance.now() }, true)`)
	p.Play(1)
	p.WaitStatus("Nova wins!")
	if pause := chrome.Eval[float64](p, "times.at(-1) - clicked"); pause < 450 || p.Text("#speech")[:26] != "O played Cell 2, top right" {
		t.Errorf("after %.0f ms it said %q", pause, p.Text("#speech"))
	}
	waitScore(p, "0 0 1")
}

func TestTheLevelMarkAndStarterAreChosenAndRemembered(t *testing.T) {
	p := open(t, "")
	p.Press("Computer")
	p.WaitStatus("Your turn")
	p.Click("#side-o")
	p.Press("Nova Perfect")
	p.Wait(`!document.querySelector("dialog").open`)
	p.Click("#score")
	p.Press("O")
	p.WaitMarks(1)
	p.Press("You")
	p.WaitMarks(0)
	p.Reload()
	p.WaitStatus("Your turn")
	if x, o := p.Text("#side-x .name"), p.Text("#side-o .name"); x != "Nova" || o != "You" {
		t.Errorf("%s plays %s", x, o)
	}
}

func TestReviewExplainsAMistakeAndOffersAnotherTry(t *testing.T) {
	p := open(t, "#/play/classic:0.4.8.2.6.3.7?computer=x")
	p.Press("Review")
	p.WaitText("X can make a fork")
	p.WaitBoard("x.o.o...x")
	p.CheckAccessibility("a mistake")
	p.Press("Try again from here")
	p.WaitBoard("x...o...x")
	p.Play(6)
	p.WaitStatus("Not quite")
	p.Press("Show the answer")
	p.Click(".suggested")
	p.WaitStatus("Well done!")
	p.Press("Done")
	p.WaitStatus("Momo wins!")
}

func TestTheGraphAndTheListLeadThroughTheGame(t *testing.T) {
	p := open(t, "#/analysis/classic:0.4.8.2.6.3", chrome.Size(1280, 720))
	p.WaitText("O 2 of 3")
	p.Click(".graph input") // its middle
	p.WaitMarks(3)
	p.Keys(kb.ArrowLeft)
	p.WaitMarks(2)
	p.Keys("u") // the slider leaves the shortcuts alone
	p.WaitMarks(1)
	p.Click(".move.mistake")
	p.WaitMarks(4)
	p.WaitFor(`document.querySelector(".graph input").value`, "4")
	p.Play(1)
	p.Reload()
	p.Click(".depth-1 .move")
	p.WaitBoard("xxo.o...x")

	p.Keys("uuuuu")
	p.WaitMarks(0)
	p.Press("Game tree")
	p.WaitText("255,168 games")
	p.Click(".tree li:nth-child(5) .branch")
	p.WaitBoard("....x....")
	p.Wait(`document.querySelectorAll(".tree li li").length === 8`)
	p.CheckAccessibility("the game tree")

	p.Click(".panel summary")
	p.Press("Copy or paste moves")
	p.Press("Open a link or a game")
	p.Fill("dialog input[type=text]:not([readonly])", "a1, b2 c3")
	p.Keys(kb.Enter)
	p.WaitBoard("x...o...x")
}

// The page's coach is WebAssembly, and this one is native.
func TestALargeBoardIsReviewedInThePageAsItIsNatively(t *testing.T) {
	for _, notation := range []string{"ultimate:41.43.40.30.11.33.9.47", "15x15k5:155.184.157.158.141.129"} {
		game, _ := engine.ParseGame(notation)
		p, c := open(t, "#/analysis/"+notation), coach.New()
		p.Wait(`document.querySelectorAll(".best .branch").length > 0`)
		// Later searches revise the earlier moves, but nothing revises the last.
		ply := game.Len() - 1
		verdict, _ := c.Assess(game.Seek(ply), game.Moves()[ply], coach.Quick)
		p.Wait(fmt.Sprintf(`document.querySelector(".graph input").ariaValueText.match(/Move %d:.*%s has %d%%/i)`, ply+1, verdict.Played.Player, verdict.After))
	}
}

package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
)

func TestTheComputerPausesAndItsMoveIsAnnounced(t *testing.T) {
	p := open(t, "#/play/classic:8.4.7.6?computer=o&level=best")
	p.Run(`window.times = []; new MutationObserver(() => times.push(performance.now()))
		.observe(document.querySelector("[role=grid]"), {subtree: true, attributeFilter: ["data-mark"]});
		addEventListener("click", () => { window.clicked = performance.now() }, true)`)
	p.Play(1)
	p.WaitStatus("Computer wins!")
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
	p.Press("Perfect Never makes a mistake.")
	p.Press("O")
	p.WaitMarks(1)
	p.Press("You (O)")
	p.WaitMarks(0)
	p.Reload()
	p.WaitStatus("Your turn")
	if x, o := p.Text("#side-x .name"), p.Text("#side-o .name"); x != "Perfect" || o != "You" {
		t.Errorf("%s plays %s", x, o)
	}
}

func TestReviewExplainsAMistakeAndOffersAnotherTry(t *testing.T) {
	p := open(t, "#/play/classic:0.4.8.2.6.3.7")
	p.Press("Review")
	p.WaitText("This let X make two lines at once")
	p.WaitBoard("x.o.o...x")
	p.Press("Try again from here")
	p.WaitBoard("x...o...x")
	p.Play(6)
	p.WaitStatus("Not quite")
	p.Play(1)
	p.WaitStatus("Well done!")
	p.Press("Done")
	p.WaitStatus("Player 1 wins!")
}

func TestALongReviewShowsProgressAndCanBeLeft(t *testing.T) {
	p := open(t, "#/play/ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70")
	p.Press("Review")
	p.Wait(`(bar => bar.max === 17 && bar.value > 0)(document.querySelector(".banner progress"))`)
	p.Press("Back")
	p.WaitStatus("Move 16 of 17")
	p.Press("Done")
	p.WaitStatus("Player 1 wins!")
}

func TestAPuzzleIsSolvedAndStaysSolved(t *testing.T) {
	p := open(t, "")
	fromMenu(p, "Puzzles")
	p.WaitText("0 of ")
	p.Click(".tile")
	p.Press("Hint")
	p.WaitText("Press Hint again")
	p.Press("Hint")
	p.Click(".suggested")
	p.WaitStatus("Solved!")
	p.Press("Next puzzle")
	p.WaitText("Classic puzzle 2")
	p.Reload()
	p.WaitText("Classic puzzle 2")
	p.Press("All puzzles")
	p.Wait(`document.querySelectorAll(".tile.solved").length === 1`)
	waitFocus(p, ".puzzles li:nth-child(2) a")
	p.Back()
	p.WaitStatus("Enter cell for Player 1")
}

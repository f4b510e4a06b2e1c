package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine/judge"
	"tictactoe/web/e2e/internal/chrome"
)

func boardsFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "boards.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheJudgeStartsWithTheSixGames(t *testing.T) {
	p := open(t, "#/judge")
	p.WaitText("6 boards judged")
	got := chrome.Eval[[]string](p, `[...document.querySelectorAll(".entries .verdict")].map(e => e.textContent)`)
	if want := []string{"No winner: a tie", "X wins!", "O wins!", "O wins!", "No winner: unfinished", "X wins!"}; !slices.Equal(got, want) || p.Shows("No game could") {
		t.Errorf("got %q, want %q and no warning", got, want)
	}
	if name, csv := p.Downloads(func() { p.Press("Save as CSV") }); !strings.HasSuffix(name, ".csv") || strings.Count(csv, "\n") != 7 || !strings.Contains(csv, "o.x.xox..") {
		t.Errorf("%s:\n%s", name, csv)
	}
	p.Press("Play from here")
	p.WaitBoard(".xo.ox..o")
	p.WaitStatus("Enter cell for Player 1")
}

func TestTheJudgeTakesTypedTappedAndDroppedBoards(t *testing.T) {
	p := open(t, "#/judge")
	p.Fill("#boards", "\" xo ox o\"\nxxx......\nx,x,x,o,o,b,b,b,b,<img src=x>")
	p.WaitText("2 boards judged; 1 could not be read")
	for _, text := range []string{"Line 1", "No game could reach this", "<img src=x>"} {
		p.WaitText(text)
	}
	p.Press("Clear")
	p.WaitText("No board found")

	p.Press("Cell 4, centre, empty")
	p.Press("Cell 4, centre, X")
	p.Press("Add to the list")
	p.Wait(`document.querySelector("#boards").value === "....o....\n"`)
	p.WaitText("1 board judged")
	p.Reload()
	p.WaitText("1 board judged")

	p.Run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["xox/oxo/xox\r\nooo/xx./x..\r\n"], "class.txt"));
		window.opened = document.querySelector("#boards").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`)
	p.WaitText("2 boards judged from class.txt")
	if p.Is("opened") {
		t.Error("the browser was left to open the dropped file")
	}
	p.WaitText("not from this box")
	p.Press("Add to the list")
	p.WaitText("Game 3 · tapped in")
}

func TestTheJudgePagesThroughTwoHundredThousandBoards(t *testing.T) {
	p := open(t, "#/judge")
	p.Run(`window.steps = new Set(); const bar = document.querySelector(".results progress");
		(function frame() { steps.add(bar.value); requestAnimationFrame(frame) })()`)
	p.ChooseFile("input[type=file]", boardsFile(t, strings.Repeat("x,x,x,o,o,b,b,b,b,positive\n", 200_000)+"xo.\n\"xx oo   \"\n"))
	p.WaitText("200,000 boards judged from boards.txt")
	if !p.Is(`[...steps].filter(step => step > 0 && step < 1).length >= 3 && document.querySelectorAll(".entries li").length === 24`) {
		t.Error("the page did not keep drawing its progress, or drew more than a page")
	}
	p.Run(`scrollTo(0, document.body.scrollHeight)`)
	p.Press("Next")
	p.WaitText("Game 25")
	p.Wait(`document.querySelector(".entries li").getBoundingClientRect().top > 0`)
	p.Press("Last")
	p.WaitText("Game 200,000")

	p.ChooseFile("input[type=file]", boardsFile(t, strings.Repeat("x", judge.MaxBytes+1)))
	p.WaitText("the limit of 16 MiB")
	p.WaitText("Game 200,000")

	p.Run(`const clipboardData = new DataTransfer(); clipboardData.setData("text", "xxxoo....\n".repeat(30000));
		document.querySelector("#boards").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}))`)
	p.WaitText("30,000 boards judged from the pasted text")
}

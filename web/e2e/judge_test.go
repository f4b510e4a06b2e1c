package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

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
	p.Back()
	p.WaitText("6 boards judged")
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
	p.Click(".sketch .pad button")
	p.Press("Add to the list")
	p.WaitText("Game 3 · tapped in")
	p.Reload()
	p.WaitText("A reload cannot bring back class.txt")
}

const classList = "Class 7B;;\nName;Board;Answer\nClark, Amy;xxxoo....;X\nBen;ooox.xx..;X wins\nCara;absent;\nZoë;xxoooxxox;draw\n"

func TestTheJudgeMarksAClassOnAPhone(t *testing.T) {
	p := open(t, "#/judge", chrome.Phone(320, 568))
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 200)+".csv")
	if err := os.WriteFile(path, []byte(classList+strings.Repeat("W", 1<<20)+";x........;unfinished\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.ChooseFile("input[type=file]", path)
	p.WaitText("1 of 4 disagrees")
	p.Wait(`document.querySelector(".results .summary").getBoundingClientRect().top > -1 &&
		document.querySelector(".entries .verdict").getBoundingClientRect().bottom < innerHeight`)
	if !p.Is(`document.documentElement.scrollWidth <= 320`) || !p.Shows("1 line was passed over") || !p.Shows("Cara") {
		t.Errorf("the page is too wide, or lacks something:\n%s", p.Text(".results"))
	}
	p.CheckAccessibility("a marked class")
	p.Press("Disagree 1")
	p.Wait(`document.querySelectorAll(".entries li").length === 1 && document.querySelector(".entries .wrong").textContent.includes("Ben")`)
	if _, csv := p.Downloads(func() { p.Press("Save as CSV") }); !strings.HasPrefix(csv, "\uFEFFgame;") || !strings.Contains(csv, "X wins;disagrees") {
		t.Errorf("saved %.300q", csv)
	}
	if _, csv := p.Downloads(func() { p.Press("Save with answers") }); strings.Count(csv, "\n") != 31 || !strings.Contains(csv, ";tie") {
		t.Errorf("the practice set is %q", csv)
	}
}

func TestTheJudgeAsksForMarksAndFindsLines(t *testing.T) {
	p := open(t, "#/judge")
	boards := strings.Repeat("1,1,1,-1,-1,0,0,0,0\n", 20)
	p.Fill("#boards", boards)
	p.WaitText("20 could not be read")
	p.CheckAccessibility("the question about marks")
	for i, mark := range []string{"1", "-1", "0"} {
		p.Fill(fmt.Sprintf(".stated-marks form:nth-child(%d) input", i+1), mark)
	}
	p.Press("Read again")
	p.WaitText("20 boards judged.")
	p.Press("Game 20 · line 20: show it in the box")
	p.Wait(`(box => box === document.activeElement && box.selectionStart === 380 && box.selectionEnd === 399 && box.scrollTop > 0)(document.querySelector("#boards"))`)

	p.Press("Clear")
	p.WaitText("No board found")
	p.Press("Undo")
	p.WaitText("20 boards judged.")
	p.Wait(`document.querySelector("#boards").value === ` + chrome.Quote(boards))
}

var judgeMemory = flag.Bool("judge.memory", false, "measure the Judge page's memory on the largest inputs, which takes minutes")

// Go's memory never shrinks in wasm, so its size at the end is the most that was held.
func TestTheJudgeHoldsAnyInputIn150MB(t *testing.T) {
	if !*judgeMemory {
		t.Skip("run with -judge.memory")
	}
	for name, unit := range map[string]string{
		"boards": "xxxoo....\n", "faults": "x,o\n\n", "class": "Clark, Amy;xxxoo....;tie\n", "array": `["xxxoo....",`,
		"commas": ",", "widest text": strings.Repeat("\x80", 200) + ";xxxoo....\n",
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/judge", chrome.Script(exposeGoMemory))
			path := boardsFile(t, strings.Repeat(unit, judge.MaxBytes/len(unit)))
			for range 2 { // the second comes on top of what the first left
				p.Fill("#boards", "xxxoo....")
				p.WaitText("1 board judged.")
				p.ChooseFile("input[type=file]", path)
				p.WaitText("not from this box")
				for !p.Is(`document.querySelector(".results progress.finished")`) {
					time.Sleep(time.Second)
				}
			}
			megabytes := chrome.Eval[float64](p, `goMemory.buffer.byteLength / 1e6`)
			if t.Logf("%.0f MB: %s", megabytes, p.Text(".results .summary p")); megabytes > 150 {
				t.Error("that is over 150 MB")
			}
		})
	}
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

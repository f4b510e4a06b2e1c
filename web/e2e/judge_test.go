package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	p.Fill("#boards", "\" xo ox o\"\nxxx......\n<img src=x>: xxxoo....")
	p.WaitText("2 boards judged. 1 could not be read")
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
	p.WaitText("1 of the 5 rows could not be marked")
	p.Wait(`(box => box.top > -1 && box.bottom < innerHeight)(document.querySelector(".results .summary").getBoundingClientRect())`)
	if !p.Is(`document.documentElement.scrollWidth <= 320`) || !p.Shows("Line 1 was passed over: Class 7B") || !p.Shows("Cara") {
		t.Errorf("the page is too wide, or lacks something:\n%s", p.Text(".results"))
	}
	p.CheckAccessibility("a marked class")
	p.Press("Disagree 1")
	p.Wait(`document.querySelectorAll(".entries li").length === 1 && document.querySelector(".entries .wrong").textContent.includes("Ben")`)
	if _, csv := p.Downloads(func() { p.Press("Save as CSV") }); !strings.HasPrefix(csv, "\uFEFFName;Board;Answer;") || !strings.Contains(csv, "Ben;ooox.xx..;X wins;ooox.xx..;O wins!") {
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
	p.WaitText("Which columns hold the board?")
	p.CheckAccessibility("the question about marks")
	for i, mark := range []string{"1", "-1", "0"} {
		p.Fill(fmt.Sprintf(".marks form:nth-child(%d) input", i+1), mark)
	}
	p.WaitText("20 boards judged.")
	p.Press("Game 20 · line 20: show it in the box")
	p.Wait(`(box => box === document.activeElement && box.selectionStart === 380 && box.selectionEnd === 399 && box.scrollTop > 0)(document.querySelector("#boards"))`)

	p.Press("Clear")
	p.WaitText("No board found")
	p.Press("Undo")
	p.WaitText("20 boards judged.")
	p.Wait(`document.querySelector("#boards").value === ` + chrome.Quote(boards))
}

// choose picks the option with those words in the list with that label.
func choose(p *chrome.Page, label, option string) {
	p.Wait(`(list => {
		const index = [...list?.options ?? []].findIndex(option => option.text === ` + chrome.Quote(option) + `);
		if (index < 0) return false;
		list.selectedIndex = index;
		return list.dispatchEvent(new Event("change"));
	})([...document.querySelectorAll("label:has(select)")].find(label => label.firstChild.textContent === ` + chrome.Quote(label) + `)?.control)`)
}

const chosenOptions = `[...document.querySelectorAll(".reading select")].map(list => list.selectedOptions[0].text).join()`

func TestTheJudgeAsksAndShowsHowItReadAFile(t *testing.T) {
	p := open(t, "#/judge", chrome.Phone(390, 844))
	p.ChooseFile("input[type=file]", boardsFile(t, "\xC8\xEC\xFF;Present;Board;Answer\n\xC8\xE2\xE0\xED;x;xxxoo....;O\n"))
	p.WaitText("is not text in this encoding")
	choose(p, "Encoding", "Windows-1251: Русский")
	p.WaitText("Which column holds the answers")
	p.CheckAccessibility("the question about answers")
	if !p.Shows("Иван") || p.Shows("disagree") {
		t.Errorf("before the reply it shows:\n%s", p.Text(".results"))
	}
	p.Press("Column 4, Answer")
	p.WaitText("1 of 1 disagrees")
	choose(p, "Column 2", "Answer")
	p.WaitText("0 of 1 disagree")
	p.WaitFor(chosenOptions, "Windows-1251: Русский,Table with semicolons,Line 1,Label,Answer,Board,Label")

	_, sheet := p.Downloads(func() { p.Press("Save as CSV") })
	p.Press("Clear")
	p.ChooseFile("input[type=file]", boardsFile(t, sheet))
	p.WaitFor(chosenOptions, "UTF-8, UTF-16,Table with semicolons,Line 1,Label,Answer,Board,Label")
	p.ChooseFile("input[type=file]", boardsFile(t, "\xFF\xFE\x16\x04:\x00"+strings.Repeat("x\x00", 9)))
	p.WaitText("Ж")
}

func TestBackFromACardsGameReturnsToThatCard(t *testing.T) {
	p := open(t, "#/judge", chrome.Phone(320, 568))
	p.Fill("#boards", strings.Repeat("x...o....\n", 20))
	p.WaitText("20 boards judged")
	const link = ".entries li:nth-child(15) a"
	p.Click(link)
	p.WaitBoard("x...o....")
	p.Back()
	waitFocus(p, link)
	p.Wait(`(box => box.top > 0 && box.bottom < innerHeight)(document.activeElement.getBoundingClientRect())`)
}

func TestTheJudgePagesThroughTwoHundredThousandBoards(t *testing.T) {
	p := open(t, "#/judge")
	p.Run(`window.steps = new Set(); const bar = document.querySelector(".results progress");
		(function frame() { steps.add(bar.value); requestAnimationFrame(frame) })()`)
	p.ChooseFile("input[type=file]", boardsFile(t, strings.Repeat("xxxoo....\n", 200_000)+"xo.\n\"xx oo   \"\n"))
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

	p.ChooseFile("input[type=file]", boardsFile(t, strings.Repeat("x", 2<<20+1)))
	p.WaitText("the limit of 2 MiB")
	p.WaitText("Game 200,000")

	p.Run(`const clipboardData = new DataTransfer(); clipboardData.setData("text", "xxxoo....\n".repeat(30000));
		document.querySelector("#boards").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}))`)
	p.WaitText("30,000 boards judged from the pasted text")
}

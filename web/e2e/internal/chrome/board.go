package chrome

import "fmt"

// The game, seen through the hooks that the page promises to keep.
const (
	boardScript  = `[...document.querySelectorAll("[data-cell]")].sort((a, b) => a.dataset.cell - b.dataset.cell).map(c => c.dataset.mark || ".").join("")`
	statusScript = `(document.querySelector('[role="status"]')?.textContent ?? "")`
)

// Cell returns the CSS selector of a cell of the playing board.
func Cell(cell int) string { return fmt.Sprintf(`[data-cell="%d"]`, cell) }

// Play clicks the cells in turn, waiting after each for its mark.
func (p *Page) Play(cells ...int) {
	p.t.Helper()
	for _, cell := range cells {
		p.Click(Cell(cell))
		p.Wait(query(Cell(cell)) + ".dataset.mark")
	}
}

// Board returns the marks in cell order, such as "o...x....".
func (p *Page) Board() string {
	p.t.Helper()
	return Eval[string](p, boardScript)
}

// WaitBoard waits until [Page.Board] is this.
func (p *Page) WaitBoard(marks string) {
	p.t.Helper()
	p.WaitFor(boardScript, marks)
}

// WaitMarks waits until the board has this many marks.
func (p *Page) WaitMarks(count int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`%s.replaceAll(".", "").length === %d`, boardScript, count))
}

// Status returns the status line.
func (p *Page) Status() string {
	p.t.Helper()
	return Eval[string](p, statusScript)
}

// WaitStatus waits until the status line contains the text.
func (p *Page) WaitStatus(text string) {
	p.t.Helper()
	p.Wait(statusScript + ".includes(" + Quote(text) + ")")
}

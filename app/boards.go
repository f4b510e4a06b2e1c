package app

import (
	"bufio"
	"time"

	"tictactoe/app/internal/browser"
	page "tictactoe/app/internal/session/judge"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// A pacer cuts a long job into slices. Goroutines share the page's one thread,
// and the browser gets it back only while all of them sleep.
type pacer struct{ since time.Time }

func newPacer() *pacer { return &pacer{time.Now()} }

// due reports whether this slice has had its time.
func (p *pacer) due() bool { return time.Since(p.since) > 30*time.Millisecond }

// rest lets the page draw and take input. It outlasts one of go-app's frames.
func (p *pacer) rest() {
	time.Sleep(12 * time.Millisecond)
	p.since = time.Now()
}

// maxRows is more boards than fit in the largest input. Only faults
// can be more, and keeping them all could exhaust a phone's memory.
const maxRows = judge.MaxBytes / 9

// readBoards judges the input bit by bit, until it ends or newer input comes.
func (r *root) readBoards(job page.Read) {
	var rows []page.Row
	pace := newPacer()
	entries, err := judge.Read(job.Data, func(done float64) bool {
		if pace.due() && done < 1 {
			r.send(page.Progress{Number: job.Number, Rows: rows, Done: done})
			pace.rest()
		}
		return r.reading == job.Number
	})
	var problem text.Msg
	if err == nil {
		err = judge.ErrNoBoards
		for entry := range entries {
			if len(rows) == maxRows {
				problem = text.M("judge.stopped", "line", entry.Line)
				break
			}
			rows, err = append(rows, page.NewRow(entry)), nil
		}
	}
	if err != nil {
		problem = page.Explain(err)
	}
	r.send(page.Progress{Number: job.Number, Rows: rows, Done: 1, Problem: problem})
}

func saveCSV(rows []page.Row) {
	var file browser.Download
	pace := newPacer()
	buffered := bufio.NewWriterSize(&file, 1<<18)
	// A Download never fails, so neither does writing to it.
	_ = judge.WriteCSV(buffered, func(yield func(judge.Entry) bool) {
		for i, row := range rows {
			if !yield(row.Entry) {
				return
			}
			if i%256 == 0 && pace.due() {
				pace.rest()
			}
		}
	})
	_ = buffered.Flush()
	file.Save("tic-tac-toe-results.csv", "text/csv")
}

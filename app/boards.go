package app

import (
	"bufio"
	"errors"
	"time"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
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

// maxRows is more boards than fit in the largest input. Only scraps that are no
// boards can be more, and keeping them all could exhaust a phone's memory.
const maxRows = judge.MaxBytes / 9

// readBoards judges the input bit by bit, until it ends or newer input comes.
func (r *root) readBoards(job session.ReadBoards) {
	var rows []session.Row
	pace := newPacer()
	entries, err := judge.Read(job.Data, func(done float64) bool {
		if pace.due() && done < 1 {
			r.send(session.BoardsRead{Number: job.Number, Rows: rows, Progress: done})
			pace.rest()
		}
		return r.reading == job.Number
	})
	if err == nil {
		err = judge.ErrNoBoards
		for entry := range entries {
			if len(rows) == maxRows {
				err = errors.New(words.TooManyScraps(entry.Line))
				break
			}
			rows, err = append(rows, session.NewRow(entry)), nil
		}
	}
	r.send(session.BoardsRead{Number: job.Number, Rows: rows, Progress: 1, Err: err})
}

func saveCSV(rows []session.Row) {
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

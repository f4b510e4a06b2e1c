package app

import (
	"bufio"
	"time"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/engine/judge"
)

// A pacer cuts a long job into slices. Goroutines share the page's one thread,
// and the browser gets it back only while all of them sleep.
type pacer struct {
	steps int
	since time.Time
}

// due reports whether this slice has had its time.
func (p *pacer) due() bool {
	const stepsPerLook, slice = 64, 30 * time.Millisecond
	if p.steps == 0 {
		p.since = time.Now()
	}
	p.steps++
	return p.steps%stepsPerLook == 0 && time.Since(p.since) > slice
}

// rest lets the page draw and take input. It outlasts one of go-app's frames.
func (p *pacer) rest() {
	time.Sleep(12 * time.Millisecond)
	p.steps = 0
}

// readBoards judges the input bit by bit, until it ends or newer input comes.
func (r *root) readBoards(job session.ReadBoards) {
	entries, err := judge.Read(job.Data)
	var rows []session.Row
	if err == nil {
		var pace pacer
		for entry, progress := range entries {
			rows = append(rows, session.NewRow(entry))
			if pace.due() && progress < 1 {
				r.send(session.BoardsRead{Number: job.Number, Rows: rows, Progress: progress})
				pace.rest()
			}
			if r.reading != job.Number {
				return
			}
		}
		if len(rows) == 0 {
			err = judge.ErrNoBoards
		}
	}
	r.send(session.BoardsRead{Number: job.Number, Rows: rows, Progress: 1, Err: err})
}

func saveCSV(rows []session.Row) {
	var file browser.Download
	var pace pacer
	buffered := bufio.NewWriterSize(&file, 1<<18)
	// A Download never fails, so neither does writing to it.
	_ = judge.WriteCSV(buffered, func(yield func(judge.Entry) bool) {
		for _, row := range rows {
			if !yield(row.Entry) {
				return
			}
			if pace.due() {
				pace.rest()
			}
		}
	})
	_ = buffered.Flush()
	file.Save("tic-tac-toe-results.csv", "text/csv")
}

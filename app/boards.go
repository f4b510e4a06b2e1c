package app

import (
	"bufio"
	"time"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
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

// readBoards judges the input bit by bit, until it ends or newer input comes.
func (r *root) readBoards(job activity.ReadBoards, number int) {
	pace := newPacer()
	r.send(job.Run(func(progress scene.Action) bool {
		if pace.due() {
			r.send(progress)
			pace.rest()
		}
		return r.reading == number
	}))
}

// A pacedFile is a download that lets the page draw while it is written.
type pacedFile struct {
	browser.Download
	*pacer
}

func (f *pacedFile) Write(data []byte) (int, error) {
	if f.due() {
		f.rest()
	}
	return f.Download.Write(data)
}

func download(job activity.SaveSheet) {
	file := pacedFile{pacer: newPacer()}
	buffered := bufio.NewWriterSize(&file, 1<<16)
	// A Download never fails, so neither does writing to it.
	_ = job.Write(buffered)
	_ = buffered.Flush()
	file.Save(job.Name, "text/csv")
}

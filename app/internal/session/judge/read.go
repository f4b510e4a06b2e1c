package judge

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// maxKept is the most bytes of results that are kept. The boards of the largest
// input take under two thirds of it; only millions of faults, or very long labels, can fill it.
const maxKept = 32 << 20

// A job is an input to read.
type job struct {
	Number int
	Data   []byte
	Marks  judge.Marks
}

// Progress is the action that reports on a job.
type Progress struct {
	own
	Number  int
	List    List // every board so far
	Summary judge.Summary
	Done    float64  // 1 once everything is read
	Problem text.Msg // why there are no boards, or not all of them
}

// run reads the input and returns the last Progress. It offers one every few
// kilobytes on the way, and stops if that is refused.
func (job job) run(offer func(scene.Action) bool) scene.Action {
	p := Progress{Number: job.Number}
	// The page has checked the size and the marks, which is all that can fail.
	entries, summary, _ := judge.Options{Marks: job.Marks, Progress: func(done float64) bool {
		p.Done = min(done, 0.999)
		return offer(p)
	}}.Read(job.Data)
	for entry := range entries {
		if p.List.bytes > maxKept {
			p.Problem = text.M("judge.stopped", "line", entry.Line)
			break
		}
		p.List.add(entry)
	}
	if len(p.List.kinds) == 0 {
		p.Problem = text.M("judge.none")
	}
	p.Summary, p.Done = *summary, 1
	return p
}

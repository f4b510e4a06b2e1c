package worker

import (
	"errors"
	"testing"
	"time"

	"tictactoe/engine/coach"
)

// A rig is a Client with workers and a clock that move only when told to.
type rig struct {
	Client
	workers   []*fakeWorker
	refuse    bool
	now       time.Duration
	timers    []*timer
	delivered []Response
}

type timer struct {
	at time.Duration
	f  func()
}

type fakeWorker struct {
	received func(string)
	died     func()
	inbox    string
	stopped  bool
}

func (w *fakeWorker) Post(message string) { w.inbox = message }
func (w *fakeWorker) Stop()               { w.stopped = true }
func (w *fakeWorker) answer()             { w.received(Serve(coach.New(), w.inbox)) }

func newRig() *rig {
	r := &rig{}
	r.Start = func(received func(string), died func()) (Port, error) {
		if r.refuse {
			return nil, errors.New("no workers")
		}
		r.workers = append(r.workers, &fakeWorker{received: received, died: died})
		return r.workers[len(r.workers)-1], nil
	}
	r.After = func(d time.Duration, f func()) func() {
		t := &timer{r.now + d, f}
		r.timers = append(r.timers, t)
		return func() { t.f = nil }
	}
	r.Deliver = func(response Response) { r.delivered = append(r.delivered, response) }
	return r
}

func (r *rig) wait(d time.Duration) {
	r.now += d
	for i := 0; i < len(r.timers); i++ { //nolint:intrange // a timer may add more
		if t, f := r.timers[i], r.timers[i].f; f != nil && t.at <= r.now {
			t.f = nil
			f()
		}
	}
}

func (r *rig) want(t *testing.T, workers int, numbers ...int) {
	t.Helper()
	if len(r.workers) != workers || len(r.delivered) != len(numbers) {
		t.Fatalf("%d workers and responses %+v; want %d and numbers %v", len(r.workers), r.delivered, workers, numbers)
	}
	for i, response := range r.delivered {
		if response.Number != numbers[i] || response.Cell != 2 {
			t.Fatalf("response %+v, want number %d", response, numbers[i])
		}
	}
}

func TestAQuickAnswerWaitsForThePauseAndTheWorkerIsKept(t *testing.T) {
	r := newRig()
	r.Ask(Request{Number: 1, Question: winAtOnce}, time.Second)
	r.workers[0].answer()
	r.want(t, 1)
	r.wait(time.Second)
	r.Ask(Request{Number: 2, Question: winAtOnce}, 0)
	r.workers[0].answer()
	r.wait(time.Hour)
	r.want(t, 1, 1, 2)
}

func TestANewRequestEndsTheSearchAndDropsItsAnswer(t *testing.T) {
	r := newRig()
	r.Ask(Request{Number: 1, Question: winAtOnce}, 0)
	r.Ask(Request{Number: 2, Question: winAtOnce}, 0)
	r.workers[0].answer() // already on its way
	r.workers[0].died()
	r.workers[1].answer()
	r.want(t, 2, 2)
	if !r.workers[0].stopped || r.workers[1].stopped {
		t.Error("the wrong worker was stopped")
	}
}

func TestCancelDropsAnAnswerThatIsOnlyPausing(t *testing.T) {
	r := newRig()
	r.Ask(Request{Number: 1, Question: winAtOnce}, time.Second)
	r.workers[0].answer()
	r.Cancel()
	r.wait(time.Hour)
	r.want(t, 1)
}

func TestAFailedWorkerIsReplaced(t *testing.T) {
	for name, fail := range map[string]func(*rig){
		"dies":           func(r *rig) { r.workers[0].died() },
		"falls silent":   func(r *rig) { r.wait(winAtOnce.Time + patience) },
		"talks nonsense": func(r *rig) { r.workers[0].received("<html>") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig()
			r.Ask(Request{Number: 1, Question: winAtOnce}, 0)
			fail(r)
			r.want(t, 2)
			r.workers[1].answer()
			r.want(t, 2, 1)
		})
	}
}

func TestThePageAnswersWhenNoWorkerWill(t *testing.T) {
	r := newRig()
	r.Ask(Request{Number: 1, Question: winAtOnce}, 0)
	r.workers[0].died()
	r.workers[1].died()
	r.wait(0)
	r.refuse = true
	r.Ask(Request{Number: 2, Question: winAtOnce}, 0)
	r.wait(0)
	r.want(t, 2, 1, 2)
}

func TestSilentWorkersAreWaitedForOnceAndTrustedAgainWhenOneAnswers(t *testing.T) {
	r := newRig()
	r.Ask(Request{Number: 1, Question: winAtOnce}, 0)
	r.wait(time.Minute)
	r.wait(time.Minute)
	r.want(t, 2, 1)
	for _, number := range []int{2, 3} {
		r.Ask(Request{Number: number, Question: winAtOnce}, 0)
		r.wait(0)
	}
	r.want(t, 3, 1, 2, 3)

	r.workers[2].answer()
	r.Ask(Request{Number: 4, Question: winAtOnce}, 0)
	r.wait(0)
	r.want(t, 3, 1, 2, 3)
	r.workers[2].answer()
	r.want(t, 3, 1, 2, 3, 4)
}

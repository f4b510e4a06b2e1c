package app

import (
	"bufio"
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// perform carries out one of the session's effects.
func (r *root) perform(effect activity.Effect) {
	switch effect := effect.(type) {
	case activity.KeepInTab:
		browser.TabStorage().Set(effect.Key, effect.Text) // without it, a reload is like a new tab
	case activity.Ask:
		r.computer.Ask(effect.Request, effect.Pause)
	case activity.StopThinking:
		r.computer.Cancel()
	case activity.FocusCell:
		if !effect.IfOnBoard {
			browser.FocusCell(effect.Cell)
		} else if browser.CellHasFocus() {
			r.afterRender(func() { browser.FocusCell(effect.Cell) })
		}
	case activity.FocusPage:
		r.afterRender(func() { browser.FocusPage(effect.From) })
	case activity.ShowDialog:
		r.afterRender(func() { browser.ShowDialog(effect.Open) })
	case activity.Sound:
		browser.PlayNotes(tunes[effect.Tune])
		browser.Vibrate(buzzes[effect.Tune])
	case activity.ShareLink:
		browser.Share(text.M("title.app").String(), effect.Message, effect.Fragment, func(url string, onSheet, copied bool) {
			r.send(session.Shared{Link: effect, URL: url, OnSheet: onSheet, Copied: copied})
		})
	case activity.Copy:
		browser.Copy(effect.Text, func(copied bool) {
			if copied {
				r.send(activity.NoDialog)
				r.send(scene.Remark("review.copied"))
			} else {
				browser.SelectLine("dialog input", 1) // for the person to copy
			}
		})
	case activity.SaveText:
		var file browser.Download
		_, _ = io.WriteString(&file, effect.Text) // a Download never fails
		file.Save(effect.Name, "text/plain")
	case activity.UseStore:
		go r.useStore(effect)
	case activity.InstallApp:
		browser.Install()
	case activity.UpdateApp:
		browser.ApplyUpdate()
	case activity.After:
		r.after(effect.Delay, func() { r.act(effect.Action) })
	case activity.FindVoice:
		browser.FindVoice(func(found bool) {
			if found {
				r.send(effect.Found)
			} else {
				r.send(effect.Missing)
			}
		})
	case activity.Speak:
		browser.Speak(effect.Text.String())
	case activity.Print:
		browser.Print()
	case activity.ReadBoards:
		r.reading++
		go r.readBoards(effect, r.reading)
	case activity.ShowResults:
		r.afterRender(func() { browser.Show(".results", effect.IfLow) })
	case activity.SelectInBox:
		browser.SelectLine("#boards", effect.Line)
	case activity.SaveSheet:
		go download(effect)
	}
}

// inLoop runs f in go-app's loop, so that all that touches the state is on one goroutine.
func (r *root) inLoop(f func()) { r.ctx.Dispatch(func(app.Context) { f() }) }

func (r *root) after(d time.Duration, f func()) (stop func()) {
	timer := time.AfterFunc(d, func() { r.inLoop(f) })
	return func() { timer.Stop() }
}

// connectRelay gives the relay.Client the real network. It asks nothing until it has topics.
func (r *root) connectRelay() {
	r.relay = relay.Client{
		Listen: func(secrets []string, on func(relay.Event)) func() {
			return browser.Listen(secrets, func(event, text string) { r.inLoop(func() { on(relay.Event{Type: event, Text: text}) }) })
		},
		Post: func(secret, text string, done func(int)) {
			browser.Post(secret, text, func(status int) { r.inLoop(func() { done(status) }) })
		},
		After:   r.after,
		Heard:   func(text string) { r.act(activity.Heard{Text: text}) },
		Changed: func() { browser.ShowLive(r.relay.IsLive) },
	}
	browser.OnWake(func() { r.inLoop(r.relay.Wake) })
}

// newComputer connects a worker.Client to real workers and timers.
func (r *root) newComputer() *worker.Client {
	return &worker.Client{
		Start: func(received func(string), died func()) (worker.Port, error) {
			return browser.StartWorker(
				func(message string) { r.inLoop(func() { received(message) }) },
				func() { r.inLoop(died) },
			)
		},
		After:   r.after,
		Deliver: func(response worker.Response) { r.act(session.Answered{Response: response}) },
	}
}

// A pacer cuts a long job into slices. Goroutines share the page's one thread,
// and the browser gets it back only while all of them sleep.
type pacer struct{ since time.Time }

// due reports whether this slice has had its time.
func (p *pacer) due() bool { return time.Since(p.since) > 30*time.Millisecond }

// rest lets the page draw and take input.
func (p *pacer) rest() {
	time.Sleep(12 * time.Millisecond)
	p.since = time.Now()
}

// readBoards judges the input bit by bit, until it ends or newer input comes.
func (r *root) readBoards(job activity.ReadBoards, number int) {
	pace := pacer{time.Now()}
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
	pacer
}

func (f *pacedFile) Write(data []byte) (int, error) {
	if f.due() {
		f.rest()
	}
	return f.Download.Write(data)
}

func download(job activity.SaveSheet) {
	file := pacedFile{pacer: pacer{time.Now()}}
	buffered := bufio.NewWriterSize(&file, 1<<16)
	// A Download never fails, so neither does writing to it.
	_ = job.Write(buffered)
	_ = buffered.Flush()
	file.Save(job.Name, "text/csv")
}

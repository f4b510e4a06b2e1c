package app

import (
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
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
		tunes[effect.Tune].play()
	case activity.ShareLink:
		browser.Share(text.M("title.app").String(), effect.Fragment, func(url string, copied bool) {
			r.send(session.Shared{URL: url, Copied: copied, Says: effect.Copied})
		})
	case activity.Copy:
		browser.Copy(effect.Text, func(copied bool) {
			if copied {
				r.send(effect.Done)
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
		time.AfterFunc(effect.Delay, func() { r.send(effect.Action) })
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
		r.afterRender(func() {
			if !effect.IfLow || browser.IsLow(".results") {
				browser.ScrollTo(".results")
			}
		})
	case activity.SelectInBox:
		browser.SelectLine("#boards", effect.Line)
	case activity.SaveSheet:
		go download(effect)
	}
}

// newComputer connects a worker.Client to real workers and timers, by way of
// go-app's loop so that all of it runs on one goroutine.
func (r *root) newComputer() *worker.Client {
	inLoop := func(f func()) { r.ctx.Dispatch(func(app.Context) { f() }) }
	return &worker.Client{
		Start: func(received func(string), died func()) (worker.Port, error) {
			return browser.StartWorker(
				func(message string) { inLoop(func() { received(message) }) },
				func() { inLoop(died) },
			)
		},
		After: func(d time.Duration, f func()) func() {
			timer := time.AfterFunc(d, func() { inLoop(f) })
			return func() { timer.Stop() }
		},
		Deliver: func(response worker.Response) { r.act(session.Answered{Response: response}) },
	}
}

package app

import (
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/judge"
	"tictactoe/app/internal/session/lesson"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// perform carries out one of the session's effects.
func (r *root) perform(effect activity.Effect) {
	switch effect := effect.(type) {
	case activity.KeepInTab:
		_ = browser.TabStorage().Set(effect.Key, effect.Text) // without it, a reload is like a new tab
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
			r.send(session.Shared{URL: url, Copied: copied})
		})
	case activity.Copy:
		browser.Copy(effect.Text, func(copied bool) { r.send(review.Copied(copied)) })
	case activity.SaveText:
		var file browser.Download
		_, _ = io.WriteString(&file, effect.Text) // a Download never fails
		file.Save(effect.Name, "text/plain")
	case activity.InstallApp:
		browser.Install()
	case activity.UpdateApp:
		browser.ApplyUpdate()
	case activity.After:
		time.AfterFunc(effect.Delay, func() { r.send(effect.Action) })
	case lesson.FindVoice:
		browser.FindVoice(func(found bool) { r.send(lesson.Voice{Found: found}) })
	case lesson.Speak:
		browser.Speak(effect.Text.String())
	case puzzle.Print:
		browser.Print()
	case judge.Read:
		r.reading = effect.Number
		go r.readBoards(effect)
	case judge.ShowResults:
		r.afterRender(func() {
			if !effect.IfLow || browser.IsLow(".results") {
				browser.ScrollTo(".results")
			}
		})
	case judge.SelectInBox:
		browser.SelectLine("#boards", effect.Line, effect.Start, effect.End)
	case judge.Download:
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

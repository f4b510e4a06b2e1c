package app

import (
	"io"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/app/internal/worker"
)

// tunes holds each sound's notes, in hertz.
var tunes = [...][]float64{
	session.TuneX:       {523},
	session.TuneO:       {392},
	session.TuneInvalid: {196},
	session.TuneWin:     {523, 659, 784, 1047},
	session.TuneLoss:    {392, 330, 262},
	session.TuneTie:     {440, 440},
}

// perform carries out one of the session's effects.
func (r *root) perform(effect session.Effect) {
	switch effect := effect.(type) {
	case session.Write:
		_ = browser.TabStorage().Set(tabGameKey, effect.Game) // without it, a reload resumes the newest game
		r.send(session.Written{Err: r.store.Write(effect.Save)})
	case session.Ask:
		r.computer.Ask(effect.Request, effect.Pause)
	case session.StopThinking:
		r.computer.Cancel()
	case session.FocusCell:
		browser.FocusCell(effect.Cell)
	case session.Sound:
		browser.PlayNotes(tunes[effect.Tune]...)
	case session.SetFragment:
		browser.SetFragment(effect.Fragment)
	case session.ShareLink:
		browser.Share(words.Title, effect.Fragment, func(url string, copied bool) {
			r.send(session.Shared{URL: url, Copied: copied})
		})
	case session.ReadBoards:
		r.reading = effect.Number
		go r.readBoards(effect)
	case session.KeepBoards:
		_ = browser.TabStorage().Set(tabBoardsKey, effect.Text) // without it, a reload shows the examples
	case session.ShowResults:
		browser.ScrollTo(".results")
	case session.SaveCSV:
		go saveCSV(effect.Rows)
	case session.SaveSetAside:
		var file browser.Download
		_, _ = io.WriteString(&file, strings.Join(r.store.SetAside(), "\n")) // a Download never fails
		file.Save("tic-tac-toe-set-aside.txt", "text/plain")
	case session.InstallApp:
		browser.Install()
	case session.UpdateApp:
		browser.ApplyUpdate()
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

package app

import (
	"time"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
)

const (
	// settleAfter keeps the work of storing a move from holding up its frame. The move is safe before.
	settleAfter = 100 * time.Millisecond
	retryAfter  = 3 * time.Second
)

// update applies an action to the latest save, and stores what it changes.
func (r *root) update(action scene.Action) []activity.Effect {
	r.state.Now = time.Now().UnixMilli()
	state, effects, wrote := session.Apply(r.state, r.store, action)
	if r.state = state; wrote {
		go r.store.Send()
		signal(r.unsettled)
	}
	return effects
}

// signal never blocks: one signal that is waiting stands for any number.
func signal(waiting chan bool) {
	select {
	case waiting <- true:
	default:
	}
}

// watchStorage settles this tab's changes, and keeps up with other tabs.
func (r *root) watchStorage() {
	browser.KeepOnceInstalled()
	stale := make(chan bool, 1)
	r.announce = browser.WatchSave(func() { signal(stale) })
	go r.findOtherSaves()
	go func() {
		for {
			var retry <-chan time.Time
			if r.store.Save().CannotSave {
				retry = time.After(retryAfter)
			}
			select {
			case <-stale:
				r.store.Refresh()
			case <-r.unsettled:
				time.Sleep(settleAfter)
			case <-retry:
			}
			if r.store.Settle() {
				r.announce()
			}
			r.send(activity.SaveChanged{})
		}
	}()
}

func (r *root) findOtherSaves() {
	for _, folder := range browser.OtherFolders() {
		if other := (session.OtherSave{Folder: folder, Database: browser.Database(folder), Local: browser.LocalStorage(folder)}); store.Holds(other.Database, other.Local) {
			r.send(other)
		}
	}
}

func (r *root) useStore(job activity.UseStore) {
	r.send(job.Run(r.store))
	r.announce()
}

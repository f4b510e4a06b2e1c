package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
)

// gatherFor is how long other tabs' writes are collected, so that a restore of
// thousands of records is taken in a few steps.
const gatherFor = 30 * time.Millisecond

func now() int64 { return time.Now().UnixMilli() }

// update applies an action to the latest save, and stores what it changes.
func (r *root) update(action scene.Action) (effects []activity.Effect) {
	if changed := r.changed; len(changed) > 0 {
		r.changed = nil
		r.store.Changed(changed...)
		effects = r.update(activity.SaveChanged{})
	}
	r.state.Now = now()
	var more []activity.Effect
	r.state, more = session.Apply(r.state, r.store, action)
	return append(effects, more...)
}

// watchStorage keeps up with other tabs.
func (r *root) watchStorage() {
	browser.KeepOnceInstalled()
	changed := func(key string) {
		if r.changed = append(r.changed, key); len(r.changed) == 1 {
			time.AfterFunc(gatherFor, func() { r.send(session.Refresh{}) })
		}
	}
	browser.SharedStorage().OnChange(changed, func() {
		r.ctx.Dispatch(func(app.Context) {
			r.store.Reload()
			r.act(activity.SaveChanged{})
		})
	})
}

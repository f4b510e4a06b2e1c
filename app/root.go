package app

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/view"
	"tictactoe/app/internal/worker"
)

// What a tab keeps for itself across a reload.
const (
	tabGameKey   = "game"   // the ID of its game
	tabBoardsKey = "boards" // the text in the judge's box
)

// root is the top of the component tree, and the only holder of state.
type root struct {
	app.Compo
	ctx app.Context

	state    session.State
	store    *store.Store
	computer *worker.Client
	reading  int // the number of the judge's latest input

	fragment string           // as the page was opened
	waiting  []session.Effect // asked for before the first render
}

// newRoot resumes the game before go-app starts, so that the first render is the right one.
func newRoot() *root {
	r := &root{state: session.New(rand.Uint64()), store: store.Open(browser.SharedStorage())}
	r.fragment = browser.Fragment()
	browser.SetFragment("") // go-app parses the address as it starts, and panics on a stray "%"
	r.readShell()
	tab := browser.TabStorage()
	r.waiting = r.update(session.Start{Fragment: r.fragment, Game: tab.Get(tabGameKey), Boards: tab.Get(tabBoardsKey), EarlyCell: browser.EarlyCell()})
	r.state, _ = session.Update(r.state, session.Written{Err: browser.SharedStorage().Err()})
	return r
}

// Render draws the state.
func (r *root) Render() app.UI { return view.Screen(r.state) }

// OnMount connects the game to the page.
func (r *root) OnMount(ctx app.Context) {
	r.ctx, r.computer = ctx, r.newComputer()
	ctx.PreventUpdate() // the first render was right
	view.Handle(ctx, r.act)
	browser.SetFragment(r.fragment)
	browser.WatchPointer()
	browser.OnFragment(func(fragment string) { r.send(session.Navigate{Fragment: fragment}) })
	browser.OnStorage(func() { r.send(session.Refresh{}) })
	browser.OnShellChange(func() {
		r.readShell()
		r.send(session.Refresh{})
	})
	browser.OnKey(func(key browser.Key) bool {
		action := r.state.ForKey(session.Key(key))
		if action != nil {
			r.send(action)
		}
		return action != nil
	})
	for _, effect := range r.waiting {
		r.perform(effect)
	}
	browser.SetTitle(view.Title(r.state))
	browser.SetTheme(string(r.state.Save.Settings.Theme))
	browser.Ready()
}

// send queues an action from outside go-app's loop.
func (r *root) send(action session.Action) { r.ctx.Dispatch(func(app.Context) { r.act(action) }) }

// act is the whole cycle: update the state, carry out the effects, and let
// go-app render.
func (r *root) act(action session.Action) {
	before, hadFocus := r.state, browser.HasFocus()
	for _, effect := range r.update(action) {
		r.perform(effect)
	}
	r.ctx.Defer(func(app.Context) { r.settle(before, hadFocus) })
}

// update applies an action to the latest save, which another tab may have changed.
func (r *root) update(action session.Action) []session.Effect {
	var unreadable error
	r.state.Now = time.Now().UnixMilli()
	r.state.Save, unreadable = r.store.Reload(r.state.Save)

	actions := []session.Action{action}
	if unreadable != nil {
		r.readShell()
		actions = append(actions, session.Unreadable{Err: unreadable})
	}
	var all []session.Effect
	for _, action := range actions {
		var effects []session.Effect
		r.state, effects = session.Update(r.state, action)
		all = append(all, effects...)
	}
	return all
}

// settle does what the markup cannot, once an action has been rendered.
func (r *root) settle(before session.State, hadFocus bool) {
	now := r.state
	if theme := now.Save.Settings.Theme; theme != before.Save.Settings.Theme {
		browser.SetTheme(string(theme))
	}
	if now.Dialog != before.Dialog {
		browser.ShowDialog(now.Dialog != session.NoDialog)
	}
	if title := view.Title(now); title != view.Title(before) {
		browser.SetTitle(title)
		browser.FocusHeading()
		if now.Page == link.Puzzles && before.Page == link.Puzzle {
			browser.FocusLink(link.ToPuzzle(before.Puzzles.Current)) // back at the same place in the list
		}
	} else if hadFocus && !browser.HasFocus() || now.Rules() != before.Rules() && browser.CellHasFocus() {
		browser.FocusCell(now.Cursor) // the focused element may be gone, or have become another cell
	}
}

func (r *root) readShell() {
	r.state.Shell = session.Shell{
		Build:        browser.Build(),
		OfflineReady: browser.ShellFlag("offlineReady"),
		UpdateReady:  browser.ShellFlag("updateReady"),
		CanInstall:   browser.ShellFlag("canInstall"),
		IOSHint:      browser.ShellFlag("iosHint"),
		SetAside:     len(r.store.SetAside()) > 0,
	}
}

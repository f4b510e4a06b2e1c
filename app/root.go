package app

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/view"
	"tictactoe/app/internal/worker"
)

// root is the top of the component tree, and the only holder of state.
type root struct {
	app.Compo
	ctx app.Context

	state     session.State
	shown     session.State // as last rendered, so all that its screen needs has been read
	store     *store.Store
	unsettled chan bool // the store has changes to make
	announce  func()    // tells other tabs of them
	history   *browser.History
	computer  *worker.Client
	relay     relay.Client
	reading   int    // the number of the judge's latest input
	language  string // the tag of the one in use

	fragment string            // as the page was opened
	waiting  []activity.Effect // asked for before the first render
}

// newRoot resumes the game before go-app starts, so that the first render is the right one.
func newRoot() *root {
	r := &root{state: session.New(rand.Uint64()), unsettled: make(chan bool, 1)}
	r.store = store.Open(browser.Database(browser.Folder()), browser.LocalStorage(browser.Folder()), strconv.FormatUint(rand.Uint64(), 36))
	r.useLanguage()
	r.fragment = browser.Fragment()
	browser.SetFragment("") // go-app parses the address as it starts, and panics on a stray "%"
	r.state.Device = browser.Device()
	r.state.Kept = browser.TabStorage().Get
	r.state.Relay = activity.Relay{URL: browser.Relay(), NewSecret: browser.NewSecret, Trouble: r.relay.Trouble}
	r.waiting = r.update(session.Start{Fragment: r.fragment, EarlyCells: browser.TakeEarlyCells()})
	return r
}

// Render draws the state.
func (r *root) Render() app.UI {
	screen := r.state.Screen()
	r.shown = r.state
	browser.SetTitle(screen.Title.String())
	return &inLanguage{Tag: r.language, Draw: func() app.UI { return view.Screen(screen) }}
}

// OnMount connects the game to the page.
func (r *root) OnMount(ctx app.Context) {
	r.ctx, r.computer = ctx, r.newComputer()
	ctx.PreventUpdate() // the first render was right
	view.Handle(ctx, r.act)
	browser.SetFragment(r.fragment)
	browser.WatchPointer()
	browser.WatchKeyboard()
	browser.OnPinch(func(in bool) { r.send(session.Zoom{In: in}) })
	r.history = browser.NewHistory(func(fragment string) { r.send(session.Navigate{Fragment: fragment}) })
	r.watchStorage()
	r.connectRelay()
	r.watchDate(0)
	browser.OnShellChange(func() {
		r.inLoop(func() {
			r.state.Device = browser.Device()
			r.followLanguage()
		})
		r.send(session.Refresh{})
	})
	browser.OnKey(func(key scene.Key) bool {
		ctx.Dispatch(func(ctx app.Context) {
			if action := r.state.ForKey(key); action != nil {
				r.act(action)
			} else {
				ctx.PreventUpdate()
			}
		})
		return r.shown.ForKey(key) != nil // a callback must not wait for the database
	})
	r.carryOut(r.waiting)
	browser.Ready()
}

// send queues an action from outside go-app's loop.
func (r *root) send(action scene.Action) { r.inLoop(func() { r.act(action) }) }

func (r *root) afterRender(f func()) { r.ctx.Defer(func(app.Context) { f() }) }

// act is the whole cycle: update the state, carry out the effects, and let
// go-app render.
func (r *root) act(action scene.Action) {
	hadFocus := browser.HasFocus()
	r.carryOut(r.update(action))
	r.afterRender(func() {
		browser.FollowPlay()
		if hadFocus && !browser.HasFocus() {
			r.send(session.FocusLost{})
		}
	})
}

// carryOut performs the effects, and has the relay and the browser's history, colours and language follow the state.
func (r *root) carryOut(effects []activity.Effect) {
	for _, effect := range effects {
		r.perform(effect)
	}
	r.relay.Follow(r.state.Topics())
	r.history.Follow(r.state.Trail())
	browser.SetTheme(string(r.state.Save.Settings.Theme))
	browser.ChooseLanguage(r.state.Save.Settings.Language)
}

// useLanguage has every message speak the language that the boot script has loaded.
func (r *root) useLanguage() {
	text.Use(browser.Language())
	r.language = browser.LanguageTag()
}

// followLanguage takes up a language that has arrived since the last render.
func (r *root) followLanguage() {
	if r.language == browser.LanguageTag() {
		return
	}
	r.useLanguage()
	if browser.DialogIsOpen() {
		r.afterRender(browser.ReturnToLanguages)
	}
}

// inLanguage is the page in one language. Components are drawn again only when
// their messages change, so a new language needs a new page.
type inLanguage struct {
	app.Compo
	Tag  string
	Draw func() app.UI // go-app finds no two functions equal, so it always draws
}

// CompoID tells go-app when to build the page afresh.
func (l *inLanguage) CompoID() string { return l.Tag }

// Render draws the page.
func (l *inLanguage) Render() app.UI { return l.Draw() }

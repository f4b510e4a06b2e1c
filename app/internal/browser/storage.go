package browser

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is this copy of the game's corner of the browser's storage. Its keys
// carry the site's folder, which keeps two copies on one origin apart.
type Storage struct {
	area   app.Value // null where it is blocked
	prefix string
}

// SharedStorage is what every tab sees, and what outlasts them.
func SharedStorage() Storage { return storageIn(shell().Get("storage")) }

// TabStorage belongs to this tab, and survives a reload.
func TabStorage() Storage { return storageIn(global("sessionStorage")) }

func storageIn(area app.Value) Storage {
	path := global("location").Get("pathname").String()
	return Storage{area, "tictactoe:" + path[:strings.LastIndex(path, "/")+1] + ":"}
}

// All returns every item, in one trip to JavaScript however many there are. It
// fails when the storage is blocked.
func (s Storage) All() (items map[string]string, err error) {
	err = s.use(func() {
		// The storage is also that of every other site on the origin.
		ours := global("RegExp").New("^tictactoe:")
		keys := global("Object").Call("keys", s.area).Call("filter", ours.Get("test"), ours)
		values := keys.Call("map", s.area.Get("getItem"), s.area)
		separator := "\x00" + strconv.FormatUint(rand.Uint64N(1<<30), 36) // even a damaged item will not have it
		texts := strings.Split(keys.Call("concat", values).Call("join", separator).String(), separator)

		count := len(texts) / 2
		items = make(map[string]string, count)
		for i, key := range texts[:count] {
			if key, ok := strings.CutPrefix(key, s.prefix); ok {
				items[key] = texts[count+i]
			}
		}
	})
	return items, err
}

// Get returns the text under key: empty if there is none, or no storage.
func (s Storage) Get(key string) (text string) {
	_ = s.use(func() {
		if value := s.area.Call("getItem", s.prefix+key); value.Truthy() {
			text = value.String()
		}
	})
	return text
}

// Set fails when the storage is blocked or full.
func (s Storage) Set(key, value string) error {
	return s.use(func() { s.area.Call("setItem", s.prefix+key, value) })
}

// Remove deletes a key, if there is any storage to delete it from.
func (s Storage) Remove(key string) {
	_ = s.use(func() { s.area.Call("removeItem", s.prefix+key) })
}

func (s Storage) use(call func()) error {
	if !s.area.Truthy() {
		return errors.New("storage is blocked")
	}
	return try(call)
}

// OnChange calls changed with each key that another tab writes. It calls missed
// when any may have changed: all were cleared, or this tab has been asleep.
func (s Storage) OnChange(changed func(key string), missed func()) {
	listen(app.Window(), "storage", func(event app.Value) {
		if !event.Get("key").Truthy() {
			missed()
		} else if key, ok := strings.CutPrefix(event.Get("key").String(), s.prefix); ok {
			changed(key)
		}
	})
	listen(document(), "visibilitychange", func(app.Value) {
		if !document().Get("hidden").Truthy() {
			missed()
		}
	})
}

// KeepOnceInstalled asks the browser not to clear the storage to make room. Only
// an installed app asks, because some browsers put the question to the person.
func KeepOnceInstalled() {
	navigator := global("navigator")
	ask := func(app.Value) {
		if storage := navigator.Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
			await(storage.Call("persist"), func(app.Value, bool) {}) // a refusal changes nothing
		}
	}
	listen(app.Window(), "appinstalled", ask)
	if navigator.Get("standalone").Truthy() || app.Window().Call("matchMedia", "(display-mode: standalone)").Get("matches").Truthy() {
		ask(nil)
	}
}

package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is one copy of the game's corner of localStorage or sessionStorage. Its
// keys carry the site's folder, which keeps two copies on one origin apart. Where
// it is blocked the boot script has put a stand-in.
type Storage struct {
	area   app.Value
	prefix string
}

// Folder returns the path that this copy of the game is served from.
func Folder() string { return stringOf(shell, "folder") }

// LocalStorage is that of the copy in a folder.
func LocalStorage(folder string) Storage {
	return Storage{global("localStorage"), "tictactoe:" + folder + ":"}
}

// TabStorage belongs to this tab, and survives a reload.
func TabStorage() Storage { return Storage{global("sessionStorage"), "tictactoe:" + Folder() + ":"} }

// All returns every item.
func (s Storage) All() map[string]string {
	items := map[string]string{}
	addPairs(items, shell.Call("itemsWith", s.prefix))
	return items
}

// addPairs takes keys and their texts as the boot script packs them, so that any
// number cost one trip to JavaScript. It returns the last key.
func addPairs(into map[string]string, packed app.Value) (last string) {
	separator, all, _ := strings.Cut(packed.String(), " ")
	texts := strings.Split(all, separator)
	count := len(texts) / 2
	for i, key := range texts[:count] {
		into[key], last = texts[count+i], key
	}
	return last
}

// Get returns the text under key: empty if there is none.
func (s Storage) Get(key string) string { return textOf(s.area.Call("getItem", s.prefix+key)) }

func textOf(value app.Value) string {
	if !value.Truthy() {
		return ""
	}
	return value.String()
}

// Set stores a text if there is room, or with no text removes the key.
func (s Storage) Set(key, text string) {
	if text == "" {
		s.area.Call("removeItem", s.prefix+key)
	} else {
		_ = try(func() { s.area.Call("setItem", s.prefix+key, text) })
	}
}

// WatchSave calls changed when another tab has announced a change, or may have
// while this one slept. It returns the way to announce one.
func WatchSave(changed func()) (announce func()) {
	channel := global("BroadcastChannel").New("tictactoe:" + Folder())
	listen(channel, "message", func(app.Value) { changed() })
	listen(document(), "visibilitychange", func(app.Value) {
		if !has(document(), "hidden") {
			changed()
		}
	})
	return func() { channel.Call("postMessage", "") }
}

// KeepOnceInstalled asks the browser not to clear the storage to make room. Only
// an installed app asks, because some browsers put the question to the person.
func KeepOnceInstalled() {
	ask := func(app.Value) {
		if storage := navigator.Get("storage"); storage.Truthy() && has(storage, "persist") {
			await(storage.Call("persist"), func(app.Value, bool) {}) // a refusal changes nothing
		}
	}
	listen(window, "appinstalled", ask)
	if has(navigator, "standalone") || window.Call("matchMedia", "(display-mode: standalone)").Get("matches").Truthy() {
		ask(nil)
	}
}

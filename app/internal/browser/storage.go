package browser

import (
	"errors"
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

// Err reports whether the storage is blocked.
func (s Storage) Err() error {
	if !s.area.Truthy() {
		return errors.New("storage is blocked")
	}
	return nil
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
	if err := s.Err(); err != nil {
		return err
	}
	return try(call)
}

// OnStorage calls changed when another tab writes to the shared storage.
func OnStorage(changed func()) { listen(app.Window(), "storage", func(app.Value) { changed() }) }

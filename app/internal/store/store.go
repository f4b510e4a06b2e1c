package store

import (
	"errors"
	"strconv"
)

const (
	saveKey     = "save"
	themeKey    = "theme" // a copy for the boot script, which applies it before the first paint
	setAsideKey = "set-aside-"
)

// Storage is a place for text, shared by every tab.
type Storage interface {
	Get(key string) string // empty if there is none
	Set(key, value string) error
	Remove(key string)
}

// A Store reads and writes the Save. Tabs share it safely by calling Reload
// before each change, so that a change is always made to the latest Save.
type Store struct {
	storage Storage
	seen    string // the text last read or written
	guarded bool   // that text is unreadable, and has no copy yet
}

// Open returns a Store that has read nothing yet.
func Open(storage Storage) *Store { return &Store{storage: storage} }

// Reload returns the stored Save if it has changed since this Store last saw
// it, and otherwise current. A save that cannot be read is set aside, and the
// error is ErrDamaged or ErrNewer.
func (s *Store) Reload(current Save) (Save, error) {
	text := s.storage.Get(saveKey)
	if text == s.seen {
		return current, nil
	}
	s.seen, s.guarded = text, false
	if text == "" {
		return current, nil
	}
	save, err := decode(text)
	if err != nil {
		s.guarded = !s.setAside()
		return current, err
	}
	return save, nil
}

// Write stores the Save. It fails when storage is blocked or full.
func (s *Store) Write(save Save) error {
	if s.guarded && !s.setAside() {
		return errors.New("there is no room to set the old save aside")
	}
	s.guarded = false
	text, err := encode(save)
	if err != nil {
		return err
	}
	if err := s.storage.Set(saveKey, text); err != nil {
		return err
	}
	s.seen = text
	if theme := string(save.Settings.Theme); theme != s.storage.Get(themeKey) {
		return s.storage.Set(themeKey, theme)
	}
	return nil
}

// SetAside returns the saves that could not be read, oldest first.
func (s *Store) SetAside() []string {
	var texts []string
	for {
		text := s.storage.Get(setAsideKey + strconv.Itoa(len(texts)+1))
		if text == "" {
			return texts
		}
		texts = append(texts, text)
	}
}

// setAside moves the unreadable text to a key of its own.
func (s *Store) setAside() bool {
	if s.storage.Set(setAsideKey+strconv.Itoa(len(s.SetAside())+1), s.seen) != nil {
		return false
	}
	s.storage.Remove(saveKey)
	s.seen = ""
	return true
}

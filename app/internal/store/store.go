package store

import (
	"slices"
	"strings"
)

// Keys that are not records. Format 1 wrote the first two, and this release
// only reads them, so that a tab of that release, or a rollback, finds its save.
const (
	format1Key      = "save"
	format1SetAside = "set-aside-" // and a number

	// Copies of two settings, for the boot script to apply before the first paint.
	themeKey    = "theme"
	languageKey = "language"
)

// Storage is a place for text, shared by every tab. A tab may see another's
// writes a moment late.
type Storage interface {
	All() (map[string]string, error) // it fails if the storage is blocked
	Get(key string) string           // empty if there is none
	Set(key, value string) error
	Remove(key string)
}

// A Store is one tab's copy of the storage. It reads everything once, and from
// then on only the keys that change.
type Store struct {
	storage Storage
	now     func() int64 // Unix milliseconds
	save    Save
	blocked bool
	trouble error

	waiting     []key             // changes that are not stored yet, oldest first
	replaces    map[key]string    // the stored text that each of them is to replace
	written     map[key]*record   // the games whose last known version this tab wrote
	overwritten []*record         // those of them that another tab wrote over unseen
	copies      map[string]string // what the boot script was last given
}

// Open reads the storage, and takes in whatever format 1 has saved since it was
// last looked at.
func Open(storage Storage, now func() int64) *Store {
	s := &Store{storage: storage, now: now, save: New()}
	s.replaces, s.written, s.copies = map[key]string{}, map[key]*record{}, map[string]string{}
	s.Reload()
	return s
}

// Save returns what is stored, with any changes that are still waiting for room.
func (s *Store) Save() Save { return s.save }

// Trouble returns [ErrDamaged] or [ErrNewer], once, after a save of format 1
// could not be read whole. [Save.SetAside] then has its text.
func (s *Store) Trouble() error {
	err := s.trouble
	s.trouble = nil
	return err
}

// Write stores the changes that were made to a Save. If the storage is blocked
// or full they wait for the next try, and [Save.CannotSave] is set.
func (s *Store) Write(save Save) {
	d := save.draft()
	d.writeSettings(s.now())
	s.adopt(d)
	s.flush()
}

// Changed takes in what other tabs have written under those keys.
func (s *Store) Changed(names ...string) {
	d := s.save.draft()
	for _, name := range names {
		if k, isRecord := parseKey(name); isRecord {
			s.receive(d, k, s.storage.Get(name))
		}
	}
	s.adopt(d)
	if slices.ContainsFunc(names, func(name string) bool { return name == format1Key || strings.HasPrefix(name, format1SetAside) }) {
		s.Reload() // another tab may have taken it in already
	}
	s.flush()
}

// Reload takes in everything, for a tab that may have missed a change.
func (s *Store) Reload() {
	items, err := s.storage.All()
	if s.blocked = err != nil; !s.blocked {
		d := s.save.draft()
		for kind, shelf := range s.save.shelves {
			for id := range shelf.records {
				if k := (key{kind, id}); items[k.String()] == "" {
					s.receive(d, k, "")
				}
			}
		}
		for name, text := range items {
			if k, isRecord := parseKey(name); isRecord {
				s.receive(d, k, text)
			} else if strings.HasPrefix(name, format1SetAside) {
				d.loadSetAside(text)
			}
		}
		s.copies[themeKey], s.copies[languageKey] = items[themeKey], items[languageKey]
		s.adopt(d)

		d = s.save.draft()
		if err := d.followFormat1(items[format1Key], s.now()); err != nil {
			s.trouble = err
		}
		s.adopt(d)
	}
	s.flush()
}

// receive brings one record up to date with the storage.
func (s *Store) receive(d *draft, k key, text string) {
	mine := d.get(k)
	if _, waiting := s.replaces[k]; waiting || mine.textOrNone() == text {
		return // flush will look at the storage again
	}
	theirs := stored(k, text)
	d.load(k, theirs)

	// Two tabs wrote this game in the same instant, and the other's write stands.
	if mine != nil && s.written[k] == mine && theirs.heading() != nil && theirs.heading().revision <= mine.heading().revision {
		s.overwritten = append(s.overwritten, mine)
	}
	delete(s.written, k)
}

func stored(k key, text string) *record {
	if text == "" {
		return nil
	}
	return &record{key: k, text: text}
}

func (r *record) textOrNone() string {
	if r == nil {
		return ""
	}
	return r.text
}

// adopt makes a draft the Store's Save, and queues its changes.
func (s *Store) adopt(d *draft) {
	if d.version != s.save.version { // it was made from an older Save
		latest := s.save.draft()
		for _, k := range d.changed {
			latest.load(k, d.get(k))
		}
		latest.changed, d = d.changed, latest
	}
	for _, k := range d.changed {
		if _, waiting := s.replaces[k]; !waiting {
			s.waiting, s.replaces[k] = append(s.waiting, k), s.save.get(k).textOrNone()
		}
	}
	if d.shelves[settingKind] != s.save.shelves[settingKind] {
		d.readSettings()
	}
	d.changed, d.version = nil, d.version+1
	s.save = d.Save
}

// flush stores what is waiting. Removals go first, because they make room. The
// rest go in order and stop at a failure, so that a game is never stored as
// ended without its result.
func (s *Store) flush() {
	for _, r := range s.overwritten {
		s.merge(r)
	}
	s.overwritten = nil
	for _, k := range slices.Clone(s.waiting) {
		if s.save.get(k) == nil {
			s.store(k)
		}
	}
	for len(s.waiting) > 0 && s.store(s.waiting[0]) {
		s.waiting = s.waiting[1:]
	}
	s.save.CannotSave = s.blocked || len(s.waiting) > 0
	if !s.save.CannotSave {
		s.copyForBoot(themeKey, string(s.save.Settings.Theme))
		s.copyForBoot(languageKey, s.save.Settings.Language)
	}
}

// store writes one change, and reports whether it is done with. If another tab
// has written that record meanwhile, the change is merged and waits anew.
func (s *Store) store(k key) bool {
	replaces, waiting := s.replaces[k]
	if !waiting {
		return true
	}
	mine, text := s.save.get(k), s.storage.Get(k.String())
	switch {
	case text == mine.textOrNone():
	case text != replaces:
		delete(s.replaces, k)
		d := s.save.draft()
		d.load(k, stored(k, text))
		s.adopt(d)
		if mine != nil {
			s.merge(mine)
		}
		return true
	case mine == nil:
		s.storage.Remove(k.String())
	case s.storage.Set(k.String(), mine.text) != nil:
		return false
	case mine.heading() != nil:
		s.written[k] = mine
	}
	if delete(s.replaces, k); mine == nil {
		delete(s.written, k)
	}
	return true
}

func (s *Store) merge(r *record) {
	d := s.save.draft()
	d.merge(r)
	s.adopt(d)
}

func (s *Store) copyForBoot(name, value string) {
	if s.copies[name] == value {
		return
	}
	if s.storage.Get(name) == value || s.storage.Set(name, value) == nil {
		s.copies[name] = value
	}
}

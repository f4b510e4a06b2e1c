package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"tictactoe/app/internal/storage"
)

// ErrLost says that the browser has emptied the database.
var ErrLost = errors.New("the save is gone")

// A Store is one tab's way to the database. Its methods may be called from
// several goroutines, as long as only one runs at a time, as in a browser.
type Store struct {
	// Trouble is [ErrDamaged] or [ErrNewer] if a save of format 1 could not be
	// read whole at this start, and [Save.SetAside] then has its text. Or it is [ErrLost].
	Trouble error

	database storage.Database
	local    storage.Local
	tab      string // a name that no other has
	save     Save
	hasRead  bool     // the database has answered, at some time
	pending  []*batch // what the Save has and the database may not, oldest first
	batches  int
	legacy   map[string]string // likewise, of what earlier releases have left
	working  sync.Mutex
}

// A batch is the changes of one action.
type batch struct {
	key, lines string
	isSent     bool // to the inbox
}

// Open reads what a start needs. It first makes the changes that a closed tab
// has left in the inbox, and takes in what earlier releases have stored.
func Open(database storage.Database, local storage.Local, tab string) *Store {
	s := &Store{database: database, local: local, tab: tab}
	s.legacy = local.All()
	s.Refresh()
	s.Settle()
	return s
}

// Save returns what is stored, with any changes that are still on their way.
func (s *Store) Save() Save { return s.save }

// Write takes the changes that were made to a Save, and reports whether there
// were any. [Store.Send] and then [Store.Settle] should follow.
func (s *Store) Write(save Save, now int64) bool {
	var lines string
	for _, c := range slices.Concat(save.changes, save.settingChanges(now)) {
		lines += c.line()
	}
	if lines == "" {
		return false
	}
	s.batches++
	s.pending = append(s.pending, &batch{key: fmt.Sprintf("%s%s/%09d", inboxPrefix, s.tab, s.batches), lines: lines})
	s.save.written = maps.Clone(s.save.written)
	s.save.applyLines(lines)
	s.save.readSettings()
	s.leaveBootNotes()
	return true
}

func (s *Save) applyLines(lines string) {
	for c := range parseLines(lines) {
		s.apply(c)
	}
}

func (s *Save) applyInbox() {
	inbox := s.scan(inboxPrefix)
	for _, key := range slices.Sorted(maps.Keys(inbox)) {
		s.applyLines(inbox[key])
		s.written[key] = ""
	}
}

// Send puts the changes in the inbox. That reads nothing, so it is done even if
// the tab is closed at once.
func (s *Store) Send() {
	unsent := slices.DeleteFunc(slices.Clone(s.pending), func(b *batch) bool { return b.isSent })
	if len(unsent) == 0 {
		return
	}
	for _, b := range unsent {
		b.isSent = true
	}
	tx := s.database.Begin(true)
	for _, b := range unsent {
		tx.Put(b.key, b.lines)
	}
	isSent := tx.Commit() == nil
	for _, b := range unsent {
		b.isSent = isSent
	}
}

// Settle makes every change that is waiting, and reports whether there were any.
// If that fails they go on waiting, and [Save.CannotSave] is set.
func (s *Store) Settle() bool {
	if len(s.save.written)+len(s.pending) == 0 && len(s.save.scan(inboxPrefix)) == 0 && !s.save.CannotSave {
		s.removeLegacy()
		return false
	}
	return s.transact(func(*Save) {}) == nil
}

// transact makes the changes that are waiting, and one more, in one transaction.
func (s *Store) transact(change func(*Save)) error {
	s.working.Lock()
	defer s.working.Unlock()
	pending := slices.Clone(s.pending)
	s.Send() // or one of them could be on its way to the inbox as that is read
	if slices.ContainsFunc(pending, func(b *batch) bool { return strings.Contains(b.lines, clearChange) }) {
		s.legacy = s.local.All() // or what an older tab has stored since the start would outlive it
	}

	tx := s.database.Begin(true)
	save := saveOf(newCache(func() storage.Transaction { return tx }))
	save.cache.open = tx
	s.checkForLoss(save.cache)
	s.takeLegacy(&save)
	save.applyInbox()
	for _, b := range pending {
		if !b.isSent {
			save.applyLines(b.lines)
		}
	}
	change(&save)
	for _, prefix := range save.dropped {
		tx.Drop(prefix)
	}
	for key, text := range save.written {
		tx.Put(key, text)
		tx.Pause()
	}

	err := tx.Commit()
	if err == nil {
		s.pending = s.pending[len(pending):]
		s.removeLegacy()
		s.refresh()
	}
	s.save.CannotSave = err != nil && (len(s.pending)+len(s.save.written) > 0 || s.save.CannotSave)
	return err
}

// Refresh takes in what other tabs have written.
func (s *Store) Refresh() {
	s.working.Lock()
	defer s.working.Unlock()
	s.refresh()
}

func (s *Store) refresh() {
	c := newCache(func() storage.Transaction { return s.database.Begin(false) })
	if c.failed != nil && s.save.cache != nil {
		return // what was read before is better than nothing
	}
	s.checkForLoss(c)
	save := saveOf(c)
	s.takeLegacy(&save)
	for i := 0; i < len(s.pending); i++ { //nolint:intrange // more may be written while this waits for a record
		save.applyLines(s.pending[i].lines)
	}
	save.readSettings()
	save.readFriends()
	save.CannotSave = s.save.CannotSave || c.failed != nil
	s.save, s.hasRead = save, c.failed == nil
	s.leaveBootNotes()
}

// checkForLoss compares what has just been read with what was. Nothing deletes the
// clock, and at a start the boot script's note says that there was a save.
func (s *Store) checkForLoss(c *cache) {
	isLost := len(c.records) == 0 && s.local.Get("saved") != ""
	if s.save.cache != nil {
		isLost = c.records[clockKey] == "" && s.save.cache.records[clockKey] != ""
	}
	if isLost && c.failed == nil {
		s.Trouble = ErrLost
	}
}

// leaveBootNotes tells the boot script what it needs before the first paint.
func (s *Store) leaveBootNotes() {
	if s.save.cache.failed == nil {
		s.local.Set("theme", string(s.save.Settings.Theme))
		s.local.Set("language", s.save.Settings.Language)
		s.local.Set("saved", s.save.Latest()[:min(len(s.save.Latest()), 1)])
	}
}

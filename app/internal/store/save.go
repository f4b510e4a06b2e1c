// Package store keeps what a player must not lose: games, results, settings and
// notes such as the puzzles solved. Nothing is dropped but by the player.
// app/README.md describes the format, which every later release has to open.
//
// A [Save] is the database as a value, for the session to read and change. It
// reads a record when it is first asked for, so what is not looked at costs
// nothing. A change shows in the Save at once. The [Store] then makes it again
// in a transaction, on whatever other tabs have written meanwhile.
package store

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tictactoe/app/internal/storage"
)

// Each key of the database starts with one of these.
const (
	gamePrefix   = "game/"   // a line for each branch of the game with that identity
	orderPrefix  = "order/"  // the history: a branch's ID, under a key that sorts by age
	resultPrefix = "result/" // by a digest of the game
	friendPrefix = "friend/" // within small
	notePrefix   = "note/"   // of the kinds that grow with the history

	// small holds what a start needs, and is read whole. It does not grow with the history.
	small           = "small/"
	smallNotePrefix = small + "note/"
	settingPrefix   = small + "setting/"
	scorePrefix     = small + "score/" // these two are derived from the results
	formPrefix      = small + "form/"
	inboxPrefix     = small + "inbox/" // changes that are safe, but not yet made
	clockKey        = small + "clock"
	clearedKey      = small + "cleared"
	latestKey       = small + "latest"
	format1Key      = small + "format-1" // is there once that has been taken in
)

// A Save is everything kept. It is a value: its methods return a changed copy,
// which remembers the changes for [Store.Write].
type Save struct {
	Settings   Settings // may be assigned to
	Friends    []Friend // from the one played last
	CannotSave bool     // the storage is blocked or full

	stored  Settings // as the records have them
	changes []change // since the Store handed this Save out

	// The records are those of the cache, less the dropped prefixes, with the
	// written ones over them. An empty text is no record.
	cache   *cache
	dropped []string
	written map[string]string
}

// New returns what a first visit starts with.
func New() Save { return saveOf(newCache(nil)) }

func saveOf(c *cache) Save {
	s := Save{cache: c, written: map[string]string{}}
	s.readSettings()
	s.readFriends()
	return s
}

func (s *Save) get(key string) string {
	if text, found := s.written[key]; found || hasAnyPrefix(key, s.dropped) {
		return text
	}
	return s.cache.get(key)
}

// scan returns the records whose keys start with the prefix.
func (s *Save) scan(prefix string) map[string]string {
	records := map[string]string{}
	for key, text := range s.cache.scan(prefix) {
		if strings.HasPrefix(key, prefix) && !hasAnyPrefix(key, s.dropped) {
			records[key] = text
		}
	}
	for key, text := range s.written {
		if strings.HasPrefix(key, prefix) {
			records[key] = text
		}
	}
	maps.DeleteFunc(records, func(_, text string) bool { return text == "" })
	return records
}

func (s *Save) drop(prefixes ...string) {
	s.dropped = slices.Concat(s.dropped, prefixes)
	maps.DeleteFunc(s.written, func(key, _ string) bool { return hasAnyPrefix(key, prefixes) })
}

func hasAnyPrefix(key string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func (s *Save) number(key string) int64 {
	number, _ := strconv.ParseInt(s.get(key), 10, 64) // 0, if there is none
	return number
}

// stamp gives a record its place in the order of all records. One that is made
// here comes after every other, whatever the clock says. One that is brought in
// keeps its place.
func (s *Save) stamp(d *dates, isMadeHere bool) {
	last := s.number(clockKey)
	if isMadeHere {
		d.order = max(d.Time, last+1)
	}
	if d.order > last {
		s.written[clockKey] = strconv.FormatInt(d.order, 10)
	}
}

// A cache remembers what has been read from a database.
type cache struct {
	begin   func() storage.Transaction // nil if there is no database
	open    storage.Transaction        // if all is read in one
	records map[string]string
	scanned []string
	failed  error

	results map[string][]Result // decoded
}

func newCache(begin func() storage.Transaction) *cache {
	c := &cache{begin: begin, records: map[string]string{}, results: map[string][]Result{}}
	c.scan(small)
	return c
}

// read waits for the database. What cannot be read counts as missing.
func (c *cache) read(do func(storage.Transaction)) {
	if c.begin != nil {
		tx := c.begin()
		do(tx)
		c.failed = cmp.Or(c.failed, tx.Err())
	}
}

func (c *cache) get(key string) string {
	if _, known := c.records[key]; !known && !hasAnyPrefix(key, c.scanned) {
		c.read(func(tx storage.Transaction) { c.records[key] = tx.Get(key) })
	}
	return c.records[key]
}

// scan returns all that is known, once that includes the records with the prefix.
func (c *cache) scan(prefix string) map[string]string {
	if !hasAnyPrefix(prefix, c.scanned) {
		c.read(func(tx storage.Transaction) { tx.Scan(prefix, c.records) })
		c.scanned = append(c.scanned, prefix)
	}
	return c.records
}

// pause keeps a long transaction from freezing the page.
func (c *cache) pause() {
	if c.open != nil {
		c.open.Pause()
	}
}

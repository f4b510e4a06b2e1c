// Package store keeps what a player must not lose: games, results, settings and
// notes such as the puzzles solved. Each is a record under a key of its own, so
// tabs and devices merge by union, and a damaged record costs only itself.
// app/README.md describes the format, which every later release has to open.
//
// A [Save] is the records as a value, for the pure session to read and change.
// A [Store] carries those changes to the browser's storage, and brings back
// what other tabs have done.
package store

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// A Kind is the part of a record's key before the first "/".
type Kind string

// The kinds that the store itself gives a meaning. Any other is a kind of [Note].
const (
	gameKind     Kind = "game"
	resultKind   Kind = "result"
	settingKind  Kind = "setting"
	importKind   Kind = "import"    // what has been taken from format 1
	setAsideKind Kind = "set-aside" // saves of format 1 that could not be read whole
	damagedKind  Kind = "damaged"   // unreadable records whose keys were needed again
)

// A key names a record.
type key struct {
	kind Kind
	id   string
}

func parseKey(text string) (k key, ok bool) {
	kind, id, ok := strings.Cut(text, "/")
	return key{Kind(kind), id}, ok
}

func (k key) String() string { return string(k.kind) + "/" + k.id }

// A Save is everything kept. It is a value: its methods return a changed copy,
// which remembers the changes for [Store.Write]. A record is decoded when it is
// first asked for, so what is not looked at costs next to nothing.
type Save struct {
	Settings   Settings // may be assigned to
	CannotSave bool     // the storage is blocked or full

	shelves map[Kind]*shelf
	stored  Settings // as the records have them
	changed []key    // since the Store handed this Save out
	version int      // of the Store, when it did
}

// A shelf holds the records of one kind, by ID. It is never changed once shared.
type shelf struct {
	records map[string]*record
	scores  *scores // derived from the results, when first asked for
}

// New returns what a first visit starts with.
func New() Save { return Save{Settings: defaultSettings(), stored: defaultSettings()} }

// Changed reports whether there is anything for [Store.Write] to do.
func (s Save) Changed() bool { return len(s.changed) > 0 || s.Settings != s.stored }

func (s Save) records(kind Kind) map[string]*record {
	if shelf := s.shelves[kind]; shelf != nil {
		return shelf.records
	}
	return nil
}

func (s Save) get(k key) *record { return s.records(k.kind)[k.id] }

// all yields every record, in the order of their keys.
func (s Save) all() iter.Seq[*record] {
	return func(yield func(*record) bool) {
		var kinds []string
		for kind := range s.shelves {
			kinds = append(kinds, string(kind))
		}
		slices.Sort(kinds)
		for _, kind := range kinds {
			records := s.records(Kind(kind))
			for _, id := range slices.Sorted(maps.Keys(records)) {
				if !yield(records[id]) {
					return
				}
			}
		}
	}
}

// Unreadable counts the records that are damaged or from a later release. They
// are kept as they are. It replays every game.
func (s Save) Unreadable() (count int) {
	for kind, shelf := range s.shelves {
		for _, r := range shelf.records {
			if kind != setAsideKind && kind != damagedKind && !r.readable() {
				count++
			}
		}
	}
	return count
}

// A draft is a Save being changed. It copies each shelf once, when it first
// writes to it.
type draft struct {
	Save
	copied map[Kind]bool
}

func (s Save) draft() *draft {
	shelves := map[Kind]*shelf{}
	maps.Copy(shelves, s.shelves)
	s.shelves, s.changed = shelves, slices.Clip(s.changed)
	return &draft{s, map[Kind]bool{}}
}

// load sets a record, or with nil removes it, as the storage has it already.
func (d *draft) load(k key, r *record) {
	if !d.copied[k.kind] {
		records := maps.Clone(d.records(k.kind))
		if records == nil {
			records = map[string]*record{}
		}
		d.shelves[k.kind], d.copied[k.kind] = &shelf{records: records}, true
	}
	if r == nil {
		delete(d.records(k.kind), k.id)
	} else {
		d.records(k.kind)[k.id] = r
	}
}

// put adds or replaces a record. What could not be read is never lost by it.
func (d *draft) put(r *record) {
	if old := d.get(r.key); old != nil && !old.readable() {
		d.keepDamaged(old)
	}
	d.load(r.key, r)
	d.changed = append(d.changed, r.key)
}

func (d *draft) remove(k key) {
	d.load(k, nil)
	d.changed = append(d.changed, k)
}

// merge takes in a record from another tab or device, and reports whether it
// brought anything new. Merging it again changes nothing.
func (d *draft) merge(r *record) bool {
	old := d.get(r.key)
	switch {
	case old != nil && old.text == r.text:
		return false
	case r.key.kind == gameKind && r.readable():
		game, _ := r.game()
		return d.mergeGame(game, nil)
	case old == nil:
	case !r.readable():
		return d.keepDamaged(r)
	case !old.readable():
	case r.key.kind == resultKind || r.time() <= old.time():
		return false
	}
	d.put(r)
	return true
}

// keepDamaged keeps an unreadable record whose key is taken.
func (d *draft) keepDamaged(r *record) bool {
	k := key{damagedKind, digest(r.text)}
	if d.get(k) != nil {
		return false
	}
	d.put(&record{key: k, text: r.text})
	return true
}

// newestFirst lists the records of a kind that pass a test, by their time.
func (s Save) newestFirst(kind Kind, passes func(*record) bool) []*record {
	records := make([]*record, 0, len(s.records(kind)))
	for _, r := range s.records(kind) {
		if r.decode() != nil && passes(r) {
			records = append(records, r)
		}
	}
	slices.SortFunc(records, byAge)
	return records
}

// trim removes the oldest records of a kind that pass a test, down to the limit.
func (d *draft) trim(kind Kind, limit int, passes func(*record) bool) {
	if len(d.records(kind)) <= limit {
		return
	}
	records := d.newestFirst(kind, passes)
	for _, r := range records[min(limit, len(records)):] {
		if r.readable() {
			d.remove(r.key)
		}
	}
}

// clear removes every readable record of a kind.
func (d *draft) clear(kind Kind) {
	for _, r := range d.newestFirst(kind, (*record).readable) {
		d.remove(r.key)
	}
}

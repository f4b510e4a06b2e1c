package store

import (
	"cmp"
	"sort"
	"strings"
)

// A Kind is a kind of [Note]. A feature may name one of its own.
type Kind string

// The kinds that the store has to know.
const (
	Solved  Kind = "solved"  // its key is a puzzle's notation
	Mistake Kind = "mistake" // there may be any number of these

	settingKind  Kind = "setting"
	setAsideKind Kind = "set-aside" // the text of a save of format 1 that could not be read whole
	damagedKind  Kind = "damaged"   // the line of a record that could not be read
)

// A Note is a small dated fact, such as a puzzle solved or a lesson's step done.
// A feature gives the Key and Value their meaning. Of two notes with the same
// kind and key, the later one stands.
type Note struct {
	Key   string
	Value string
	dates
}

func noteKey(kind Kind, key string) string {
	switch kind {
	case settingKind:
		return settingPrefix + key
	case Mistake, setAsideKind, damagedKind:
		return notePrefix + string(kind) + "/" + key
	}
	return smallNotePrefix + string(kind) + "/" + key
}

func (n *Note) fields(c *codec) {
	c.text("value", &n.Value)
	c.end(&n.dates)
}

func (n Note) String() string { return write(n.fields) }

func parseNote(text string) (n Note, ok bool) {
	ok = read(text, n.fields)
	return n, ok
}

// Note looks a note up.
func (s Save) Note(kind Kind, key string) (Note, bool) {
	note, found := parseNote(s.get(noteKey(kind, key)))
	note.Key = key
	return note, found
}

// Notes lists the notes of a kind, oldest first.
func (s Save) Notes(kind Kind) (notes []Note) {
	prefix := noteKey(kind, "")
	for key := range s.scan(prefix) {
		if note, found := s.Note(kind, key[len(prefix):]); found {
			notes = append(notes, note)
		}
	}
	sort.Slice(notes, func(i, j int) bool {
		return cmp.Or(cmp.Compare(notes[i].order, notes[j].order), cmp.Compare(notes[i].Key, notes[j].Key)) < 0
	})
	return notes
}

// Keep stores a note, in place of any with its kind and key.
func (s Save) Keep(kind Kind, key, value string, now int64) Save {
	return s.with(noteChange(kind, key, value, now))
}

func noteChange(kind Kind, key, value string, time int64) change {
	return change{string(kind) + "/" + key, Note{Value: value, dates: dates{time, time}}.String()}
}

// IsSolved reports whether the puzzle with that notation has been solved.
func (s Save) IsSolved(puzzle string) bool { return s.get(noteKey(Solved, puzzle)) != "" }

// HasLearning reports whether there is any of that part to clear.
func (s Save) HasLearning() bool { return len(s.scan(smallNotePrefix))+len(s.Notes(Mistake)) > 0 }

// Unreadable counts the records that came damaged or from a later release. They are kept as they came.
func (s Save) Unreadable() int { return len(s.Notes(damagedKind)) }

// SetAside returns the saves of format 1 that could not be read whole, a line each.
func (s Save) SetAside() string {
	var texts []string
	for _, note := range s.Notes(setAsideKind) {
		texts = append(texts, note.Value)
	}
	return strings.Join(texts, "\n")
}

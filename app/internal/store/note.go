package store

import "slices"

// Solved is the kind of note that marks a puzzle as solved. Its key is the
// puzzle's notation.
const Solved Kind = "solved"

// MaxNotes is how many bytes the notes of one kind may take. Past that, the
// oldest are dropped.
const MaxNotes = 400_000

// A Note is a small dated fact, such as a puzzle solved or a lesson's step done.
// A feature names a [Kind] of its own, and gives the Key and Value their
// meaning. Of two notes with the same kind and key, the later one stands.
type Note struct {
	Kind  Kind
	Key   string
	Value string
	Time  int64 // in Unix milliseconds; 0 if it is not known
}

// A storedNote is a note's value, or the mark of one that was forgotten, which
// keeps a backup from bringing it back.
type storedNote struct {
	value     string
	forgotten bool
}

func (n storedNote) record(k key, time int64) *record {
	var w writer
	w.text("value", n.value)
	w.flag("forgotten", n.forgotten)
	return w.record(k, time)
}

func decodeNote(f *reader) *storedNote { return &storedNote{f.text("value"), f.flag("forgotten")} }

func (r *record) note() (Note, bool) {
	if r != nil {
		if stored, ok := r.decode().(*storedNote); ok && !stored.forgotten {
			return Note{r.key.kind, r.key.id, stored.value, r.time()}, true
		}
	}
	return Note{}, false
}

// Note looks a note up.
func (s Save) Note(kind Kind, id string) (Note, bool) { return s.get(key{kind, id}).note() }

// Notes lists the notes of a kind, oldest first.
func (s Save) Notes(kind Kind) []Note {
	var notes []Note
	for _, r := range slices.Backward(s.newestFirst(kind, (*record).readable)) {
		if note, ok := r.note(); ok {
			notes = append(notes, note)
		}
	}
	return notes
}

// Keep stores a note, in place of any with its kind and key.
func (s Save) Keep(note Note) Save {
	d := s.draft()
	d.putNote(key{note.Kind, note.Key}, storedNote{value: note.Value}, note.Time)
	d.trimNotes(note.Kind)
	return d.Save
}

// Forget drops a note, as of that time.
func (s Save) Forget(kind Kind, id string, time int64) Save {
	if _, found := s.Note(kind, id); !found {
		return s
	}
	d := s.draft()
	d.putNote(key{kind, id}, storedNote{forgotten: true}, time)
	return d.Save
}

// Solve marks a puzzle as solved, unless it is already.
func (s Save) Solve(puzzle string, time int64) Save {
	if s.IsSolved(puzzle) {
		return s
	}
	return s.Keep(Note{Kind: Solved, Key: puzzle, Time: time})
}

// IsSolved reports whether the puzzle with that notation has been solved.
func (s Save) IsSolved(puzzle string) bool {
	_, found := s.Note(Solved, puzzle)
	return found
}

// putNote dates the note after the one that it replaces, even if that came from
// a device whose clock is ahead.
func (d *draft) putNote(k key, note storedNote, time int64) {
	if old := d.get(k); old != nil {
		time = max(time, old.time()+1)
	}
	d.put(note.record(k, time))
}

func (d *draft) trimNotes(kind Kind) {
	size := 0
	for _, r := range d.newestFirst(kind, (*record).readable) {
		if size += len(r.key.id) + len(r.text); size > MaxNotes {
			d.remove(r.key)
		}
	}
}

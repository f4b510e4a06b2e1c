package store

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// MaxBackup is the size of the largest file that is restored, in bytes. That
// holds over a million games with their results.
const MaxBackup = 300_000_000

// A backup is a text file with a line for each record, its key and then its
// text, between these two.
const (
	backupStart = "tic-tac-toe backup "
	backupEnd   = "end"
)

// ErrNotBackup refuses a file, as [ErrNewer] may.
var ErrNotBackup = errors.New("the file is not a backup")

// Backup returns every game, result, setting and note as one file. If the database
// cannot be read it fails, rather than leave anything out, unless it never could be.
func (s *Store) Backup() (string, error) {
	save := s.save
	if s.hasRead {
		save.cache = newCache(save.cache.begin)
	}
	records := save.records()
	if s.hasRead && save.cache.failed != nil {
		return "", save.cache.failed
	}
	lines := make([]string, len(records))
	for i, record := range records {
		lines[i] = record.line()
	}
	slices.Sort(lines)
	return backupStart + format + "\n" + strings.Join(lines, "") + backupEnd + "\n", nil
}

// records lists all that is not derived, under the keys that a backup has.
func (s *Save) records() (records []change) {
	for key, text := range s.scan("") {
		switch name := strings.TrimPrefix(strings.TrimPrefix(key, small), notePrefix); {
		case strings.HasPrefix(key, gamePrefix):
			for branch := range strings.SplitSeq(text, "\n") {
				records = append(records, change{key, branch})
			}
		case hasAnyPrefix(key, []string{resultPrefix, notePrefix, smallNotePrefix, settingPrefix, small + friendPrefix}):
			records = append(records, change{name, text})
		}
	}
	return records
}

// Restored says what a file added.
type Restored struct {
	Games, Results int
	Notes          int  // with settings and friends
	Kept           int  // settings that are newer here, and differ
	Damaged        bool // some of the file could not be read, or is missing
}

// Restore merges a backup, or saves of format 1 that were set aside, in one
// transaction. It removes nothing, and doing it twice is the same as doing it once.
func (s *Store) Restore(file string) (restored Restored, err error) {
	records, isWhole, err := parseBackup(strings.TrimSpace(file))
	if err != nil {
		return restored, err
	}
	err = s.transact(func(save *Save) { restored = save.merge(records) })
	restored.Damaged = restored.Damaged || !isWhole
	return restored, err
}

func parseBackup(file string) (records iter.Seq[change], isWhole bool, err error) {
	first, lines, _ := strings.Cut(file, "\n")
	version, isBackup := strings.CutPrefix(strings.TrimSpace(first), backupStart)
	switch _, notNumber := strconv.Atoi(version); {
	case !isBackup:
		return parseFormat1Files(file)
	case notNumber != nil:
		return nil, false, ErrNotBackup
	case version != format && version != oldFormat:
		return nil, false, ErrNewer
	}
	// Without its end, its last line may have been cut short.
	end := strings.LastIndex(lines, "\n") + 1
	return parseLines(lines[:end]), lines[end:] == backupEnd, nil
}

// merge takes in records from a backup, an earlier release or another folder.
func (s *Save) merge(records iter.Seq[change]) (restored Restored) {
	seen := 0
	for record := range records {
		const many = 50 // after which one long read is quicker than a short one for each
		if seen++; seen == many {
			s.cache.scan("")
		}
		s.cache.pause()
		if !s.mergeOne(record, &restored) {
			s.mergeOne(noteChange(damagedKind, Digest(record.line()), record.line(), 0), &Restored{})
			restored.Damaged = true
		}
	}
	if restored.Results > 0 {
		s.recount()
	}
	return restored
}

// mergeOne reports whether it could read the record.
func (s *Save) mergeOne(record change, restored *Restored) bool {
	kind, name, hasKind := strings.Cut(record.key, "/")
	switch kind + "/" {
	case gamePrefix:
		game, ok := parseGame(name, record.text)
		played, isLegal := game.replay()
		if !ok || !isLegal || !link.IsIdentity(game.Identity) {
			return false
		}
		if game.Mine != engine.Nobody && game.Friend == "" && !played.Ended() { // format 2 had a seat, but no friends
			game.Friend = game.Identity
			seat := link.Shared{Identity: game.Identity, Names: game.Names, You: game.Mine}
			s.mergeFriend(Friend{seat, played.Whole(), Linked, true, game.dates}, 1)
		}
		if played.Moves.Len() > 0 && s.add(game, "", false) {
			restored.Games++
		}
		return true
	case friendPrefix:
		friend, ok := parseFriend(name, record.text)
		if ok && s.mergeFriend(friend, 1) {
			restored.Notes++
		}
		return ok
	case resultPrefix:
		result, ok := parseResult(record.text)
		if tally := result.tally(); ok && s.get(record.key) == "" {
			s.stamp(&result.dates, false)
			s.written[record.key] = result.String()
			restored.Results += tally.Wins + tally.Ties + tally.Losses
		}
		return ok
	}

	note, ok := parseNote(record.text)
	if !ok && (Kind(kind) == setAsideKind || Kind(kind) == damagedKind) { // which format 2 kept as bare text
		note, ok = Note{Value: record.text}, true
	}
	switch here, isHere := s.Note(Kind(kind), name); {
	case !ok || !hasKind:
		return false
	case !isHere || note.order > here.order:
		s.stamp(&note.dates, false)
		s.written[noteKey(Kind(kind), name)] = note.String()
		if !isHere || note.Value != here.Value {
			restored.Notes++
		}
	case Kind(kind) == settingKind && note.Value != here.Value:
		restored.Kept++
	}
	return true
}

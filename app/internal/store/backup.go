package store

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxBackup is the size of the largest file that is restored, in bytes. It is
// more than a browser's storage holds.
const MaxBackup = 16_000_000

// maxSetAside is how many saves of format 1 are read from one file.
const maxSetAside = 20

// A backup is a text file with a line for each record, its key and then its
// text, between these two.
const (
	backupStart = "tic-tac-toe backup "
	backupEnd   = "end"
)

// The reasons for refusing a file, besides [ErrNewer].
var (
	ErrNotBackup = errors.New("the file is not a backup")
	ErrTooLarge  = errors.New("the file is larger than any backup")
)

// Backup returns every record as one file, those that cannot be read included.
func (s Save) Backup() []byte {
	file := []byte(backupStart + format + "\n")
	for r := range s.all() {
		text := r.text
		if !strings.HasPrefix(text, format+" ") || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.TrimSpace(text) {
			text = strconv.Quote(text)
		}
		if r.key.kind != importKind { // that is about this device alone
			file = append(file, word(r.key.String())+" "+text+"\n"...)
		}
	}
	return append(file, backupEnd+"\n"...)
}

// Restored says what a file added.
type Restored struct {
	Games, Results int
	Notes          int  // and settings
	TooOld         int  // games that the history had no room for
	Damaged        bool // some of the file could not be read, or is missing
}

// Restore merges a backup, or saves of format 1 that were set aside, into the
// Save. It removes nothing but what no longer fits, and doing it twice is the
// same as doing it once.
func (s Save) Restore(file string) (Save, Restored, error) {
	if len(file) > MaxBackup {
		return s, Restored{}, ErrTooLarge
	}
	file = strings.TrimSpace(file)
	d := s.draft()
	restore := d.restoreFormat1
	if strings.HasPrefix(file, backupStart) {
		restore = d.restoreBackup
	}
	restored, err := restore(file)
	if err != nil {
		return s, Restored{}, err
	}
	games := d.playedGames()
	d.trimAll()
	d.readSettings()
	restored.Games, restored.Results = d.gamesSince(s), d.resultsSince(s)
	restored.TooOld += games - d.playedGames()
	return d.Save, restored, nil
}

func (d *draft) restoreBackup(file string) (restored Restored, err error) {
	first, lines, _ := strings.Cut(file, "\n")
	if version := strings.TrimSpace(strings.TrimPrefix(first, backupStart)); version != format {
		if _, err := strconv.Atoi(version); err != nil {
			return restored, ErrNotBackup
		}
		return restored, ErrNewer
	}
	lines, whole := strings.CutSuffix("\n"+lines, "\n"+backupEnd)
	if !whole { // its last line may have been cut short
		lines, restored.Damaged = lines[:strings.LastIndex(lines, "\n")], true
	}

	var games []*record
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		switch r := parseLine(line); {
		case r == nil:
			restored.Damaged = true
		case r.key.kind == importKind:
		case r.key.kind == gameKind && r.heading() != nil:
			games = append(games, r)
		case r.key.kind == setAsideKind || r.key.kind == damagedKind:
			d.merge(r)
		case !r.readable():
			d.merge(r)
			restored.Damaged = true
		case d.merge(r) && r.key.kind != resultKind:
			restored.Notes++
		}
	}
	d.restoreGames(games, &restored)
	return restored, nil
}

func parseLine(line string) *record {
	name, text, _ := cutWord(line)
	k, ok := parseKey(name)
	if text = strings.TrimSpace(text); strings.HasPrefix(text, `"`) {
		text, _ = strconv.Unquote(text) // empty if it is damaged
	}
	if !ok {
		return nil
	}
	return stored(k, text)
}

// restoreGames replays no more games than the history can hold. Those that are
// here already go first, so that no other game is taken for them.
func (d *draft) restoreGames(records []*record, restored *Restored) {
	slices.SortFunc(records, byAge)
	if limit := MaxGames + maxEmpty; len(records) > limit {
		records, restored.TooOld = records[:limit], len(records)-limit
	}
	claimed := map[string]bool{}
	var others []Game
	for _, r := range records {
		game, ok := r.game()
		if !ok {
			d.merge(r)
			restored.Damaged = true
		} else if here, found := d.closestCopy(game, claimed); found && here.Moves.Len() == game.Moves.Len() {
			d.mergeGame(game, claimed)
		} else {
			others = append(others, game)
		}
	}
	for _, game := range others {
		d.mergeGame(game, claimed)
	}
}

// restoreFormat1 reads one save, or several that have a line each.
func (d *draft) restoreFormat1(file string) (restored Restored, err error) {
	texts := []string{file}
	if !json.Valid([]byte(file)) {
		texts = strings.SplitN(file, "\n", maxSetAside)
	}
	err = ErrNotBackup
	for _, text := range texts {
		doc, fault := parseDocument(strings.TrimSpace(text))
		// Other programs' files have a "version" too.
		if ours := strings.Contains(text, `"settings"`) && strings.Contains(text, `"names"`) || strings.Contains(text, `"games"`); fault != nil || !ours {
			if restored.Damaged = true; ours && err != nil && errors.Is(fault, ErrNewer) {
				err = fault
			}
			continue
		}
		m := migration{draft: d, last: parseImported(""), next: parseImported("")}
		m.run(doc)
		restored.Notes += m.notes
		restored.Damaged, err = restored.Damaged || doc.damaged, nil
	}
	return restored, err
}

// trimAll drops whatever is past a limit.
func (d *draft) trimAll() {
	d.trimGames()
	d.trimResults()
	for kind := range d.copied {
		if kind != gameKind && kind != resultKind && kind != importKind {
			d.trimNotes(kind)
		}
	}
}

// gamesSince counts the games that are new, or have gone further.
func (s Save) gamesSince(before Save) (count int) {
	for id, r := range s.records(gameKind) {
		old := before.records(gameKind)[id]
		if old != r && r.readable() && hasMoves(r) && (old.heading() == nil || old.heading().notation != r.heading().notation) {
			count++
		}
	}
	return count
}

// playedGames counts the games that have moves.
func (s Save) playedGames() int { return len(s.newestFirst(gameKind, hasMoves)) }

// resultsSince counts the games that new results stand for.
func (s Save) resultsSince(before Save) (count int) {
	for id, r := range s.records(resultKind) {
		if r != before.records(resultKind)[id] && r.readable() {
			tally := r.result().tally()
			count += tally.Wins + tally.Ties + tally.Losses
		}
	}
	return count
}

package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tictactoe/app/internal/storage"
)

// Its keys that are not records of format 2.
const (
	format1Save     = "save"
	format1SetAside = "set-aside-"      // and a number
	format1Taken    = "import/format-1" // what format 2 had taken from it
)

// legacyRecords lists what earlier releases have left. Format 1 is left out once it has been taken in.
func legacyRecords(items map[string]string, withFormat1 bool) (records []change, trouble error) {
	if withFormat1 && items[format1Save] != "" {
		taken, _ := parseNote(items[format1Taken])
		records, trouble = format1Records(items[format1Save], taken.Value)
	}
	for _, key := range slices.Sorted(maps.Keys(items)) {
		switch text := items[key]; {
		case strings.HasPrefix(key, format1SetAside) && withFormat1:
			records = append(records, setAside(text))
		case strings.Contains(key, "/") && key != format1Taken:
			records = append(records, change{key, text})
		}
	}
	return records, trouble
}

// takeLegacy merges that in, and has the next tab open the newest of its games if that is news.
func (s *Store) takeLegacy(save *Save) {
	withFormat1 := save.get(format1Key) == ""
	records, trouble := legacyRecords(s.legacy, withFormat1)
	if withFormat1 && s.legacy[format1Save] != "" {
		save.written[format1Key], s.Trouble = "1", trouble
	}
	var newest branch
	for _, record := range records {
		if name, isGame := strings.CutPrefix(record.key, gamePrefix); isGame {
			if game, ok := parseGame(name, record.text); ok && game.order >= newest.order {
				newest = game
			}
		}
	}
	_, _, match := save.match(newest)
	if newest.notation != "" && (match < Behind || save.Latest() == "") {
		save.written[latestKey] = newest.String()
	}
	save.merge(slices.Values(records))
}

// removeLegacy removes the records of format 2 that the database now has, so that
// each comes over once. Settings stay, for a tab of that release that is still
// open. So does format 1, which such a tab would write again whole.
func (s *Store) removeLegacy() {
	for key, text := range s.legacy {
		isRecord := strings.Contains(key, "/") && !hasAnyPrefix(key, []string{string(settingKind), format1Taken})
		if isRecord && s.local.Get(key) == text {
			s.local.Set(key, "")
		}
	}
	s.legacy = nil
}

// Holds reports whether a copy of the game has stored anything worth taking over.
func Holds(database storage.Database, local storage.Local) bool {
	for key := range local.All() {
		if key == format1Save || strings.HasPrefix(key, gamePrefix) {
			return true
		}
	}
	return database.Begin(false).Get(clockKey) != ""
}

// TakeOver copies the save of the game in another folder, as a restore would,
// and its latest board if there is none here.
func (s *Store) TakeOver(database storage.Database, local storage.Local) (restored Restored, err error) {
	other := saveOf(newCache(func() storage.Transaction { return database.Begin(false) }))
	other.applyInbox()
	(&Store{legacy: local.All()}).takeLegacy(&other)
	records := other.records()
	if other.cache.failed != nil {
		return restored, other.cache.failed
	}
	err = s.transact(func(save *Save) {
		restored = save.merge(slices.Values(records))
		save.written[latestKey] = cmp.Or(save.Latest(), other.Latest())
	})
	return restored, err
}

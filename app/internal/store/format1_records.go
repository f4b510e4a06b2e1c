package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// format1Records turns a save of format 1 into records, with the IDs that format 2
// gave them, so that they count once however they arrive.
//
// Format 2 noted what it had taken: the text's digest, the scores, and a digest
// of each game. That is left out, as it may have been cleared since.
func format1Records(text, taken string) (records []change, trouble error) {
	doc, trouble := parseDocument(text)
	if trouble == nil && !strings.HasPrefix(taken, Digest(text)+",") {
		records = doc.records(strings.Split(taken, ","))
	}
	if trouble == nil && doc.damaged {
		trouble = ErrDamaged
	}
	if trouble != nil {
		records = append(records, setAside(text))
	}
	return records, trouble
}

func setAside(text string) change { return noteChange(setAsideKind, Digest(text), text, 0) }

func (doc *document) records(taken []string) (records []change) {
	var endings []Game
	for _, old := range doc.games {
		if game, ok := doc.game(old); ok && !slices.Contains(taken, Digest("moves", old.ID, old.Game)) {
			records = append(records, change{gamePrefix + old.ID, game.String()})
			if old.Scored && game.Ended() {
				endings = append(endings, game)
			}
		}
	}
	for name := range doc.scores {
		records = append(records, doc.results(name, endings, taken)...)
	}
	if len(taken) > 1 {
		return records
	}

	defaults, choices := defaultSettings(), doc.settings.choices()
	for _, unset := range defaults.fields() {
		value, found := choices[unset.name]
		isChosen := found && value != unset.value && doc.settings != oldSettings{}
		if isChosen && (unset.name != "level" || doc.choseLevel()) {
			records = append(records, noteChange(settingKind, unset.name, value, 0))
		}
	}
	for _, puzzle := range doc.solved {
		records = append(records, noteChange(Solved, puzzle, "", 0))
	}
	return records
}

// results turns what is new of a score into dated results, as far as the games
// that have ended account for it, and the rest into one total.
func (doc *document) results(name string, endings []Game, taken []string) (records []change) {
	var last Tally
	for _, note := range taken {
		if counts := strings.Split(note, "="); len(counts) == 4 && counts[0] == name {
			count := func(i int) int { n, _ := strconv.Atoi(counts[i]); return n }
			last = Tally{count(1), count(2), count(3)}
		}
	}
	if !doc.scores[name].minus(last).valid() {
		last = Tally{} // it was cleared, and has started again
	}
	rest := doc.scores[name].minus(last)
	for _, game := range endings {
		if score, one := oldScore(game); score == name && rest.minus(one).valid() {
			rest = rest.minus(one)
			records = append(records, change{resultPrefix + Digest("format 1", game.Identity, game.Whole().String()), game.result().String()})
		}
	}
	if rest == (Tally{}) {
		return records
	}

	// The oldest game beside it tells two devices' totals apart, but not two copies of one device's.
	source := doc.text
	if len(doc.games) > 0 {
		source = doc.games[len(doc.games)-1].ID
	}
	id := Digest("format 1", source, name, fmt.Sprint(last, rest))
	total, _ := doc.total(name)
	total.total = rest
	if total.Home() == engine.O {
		total.total.Wins, total.total.Losses = rest.Losses, rest.Wins
	}
	return append(records, change{resultPrefix + id, total.String()})
}

// parseFormat1Files reads one save that was set aside, or several that have a line each.
func parseFormat1Files(file string) (_ iter.Seq[change], isWhole bool, err error) {
	const most = 20
	texts := []string{file}
	if !json.Valid([]byte(file)) {
		texts = strings.SplitN(file, "\n", most)
	}
	var records []change
	isWhole, err = true, ErrNotBackup
	for _, text := range texts {
		// Other programs' files have a "version" too.
		isOurs := strings.Contains(text, `"games"`) || strings.Contains(text, `"settings"`) && strings.Contains(text, `"names"`)
		switch doc, fault := parseDocument(strings.TrimSpace(text)); {
		case isOurs && fault == nil:
			records, err = append(records, doc.records(nil)...), nil
			isWhole = isWhole && !doc.damaged
			continue
		case isOurs && err != nil && errors.Is(fault, ErrNewer):
			err = fault
		}
		isWhole = false
	}
	return slices.Values(records), isWhole, err
}

package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A tab of format 1 may go on saving beside this release, so its save is not
// converted once but followed. Each time that it changes, only the difference
// is taken in, and what has been cleared here since does not come back.

var importKey = key{importKind, "format-1"}

// An imported is what was in the save of format 1 when it was last taken in.
type imported struct {
	text    string // its digest
	damaged bool
	seen    map[string]bool  // the digests of its parts
	scores  map[string]Tally // by their names in format 1
}

func (m imported) String() string {
	words := []string{m.text, fmt.Sprint(m.damaged)}
	for _, name := range slices.Sorted(maps.Keys(m.scores)) {
		words = append(words, fmt.Sprintf("%s=%d=%d=%d", name, m.scores[name].Wins, m.scores[name].Ties, m.scores[name].Losses))
	}
	return strings.Join(append(words, slices.Sorted(maps.Keys(m.seen))...), ",")
}

func parseImported(text string) imported {
	m := imported{seen: map[string]bool{}, scores: map[string]Tally{}}
	for i, word := range strings.Split(text, ",") {
		switch parts := strings.Split(word, "="); {
		case i == 0:
			m.text = word
		case i == 1:
			m.damaged = word == "true"
		case len(parts) == 4:
			count := func(i int) int { n, _ := strconv.Atoi(parts[i]); return n }
			m.scores[parts[0]] = Tally{count(1), count(2), count(3)}
		default:
			m.seen[word] = true
		}
	}
	return m
}

// followFormat1 takes in what is new in the save of format 1. It returns an
// error when it first meets a save that it cannot read whole.
func (d *draft) followFormat1(text string, now int64) error {
	if text == "" {
		return nil
	}
	note, _ := d.get(importKey).note()
	last := parseImported(note.Value)
	if last.text == digest(text) {
		if last.damaged {
			d.loadSetAside(text)
		}
		return nil
	}
	m := migration{draft: d, last: last, next: parseImported(digest(text)), now: now}
	doc, err := parseDocument(text)
	if err == nil {
		if m.run(doc); doc.damaged {
			err = ErrDamaged
		}
	}
	if err != nil {
		// What is missing from it may come back, and will not be new then.
		maps.Copy(m.next.seen, last.seen)
		maps.Copy(last.scores, m.next.scores)
		m.next.scores, m.next.damaged = last.scores, true
		d.loadSetAside(text)
	}
	d.trimAll()
	d.putNote(importKey, storedNote{value: m.next.String()}, now)
	return err
}

// loadSetAside lists a text that stays under its key of format 1.
func (d *draft) loadSetAside(text string) {
	if k := (key{setAsideKind, digest(text)}); text != "" {
		d.load(k, stored(k, text))
	}
}

// SetAside returns the saves of format 1 that could not be read whole.
func (s Save) SetAside() []string {
	var texts []string
	for _, r := range s.records(setAsideKind) {
		texts = append(texts, r.text)
	}
	slices.Sort(texts)
	return texts
}

// A migration takes in one document of format 1.
type migration struct {
	*draft
	last, next imported
	now        int64
	notes      int // how many notes and settings it has added
}

// isNew notes a part of the document, and reports whether the last one lacked it.
func (m *migration) isNew(parts ...string) bool {
	m.next.seen[digest(parts...)] = true
	return !m.last.seen[digest(parts...)]
}

func (m *migration) run(doc *document) {
	doc.check(len(doc.games) <= MaxGames)
	var changed []func()
	var endings []Game
	afresh := true
	for _, old := range doc.games[:min(len(doc.games), MaxGames)] {
		newGame, newMoves := m.isNew("game", old.ID), m.isNew("moves", old.ID, old.Game)
		afresh = afresh && newGame
		if !m.isNew("state", fmt.Sprint(old)) {
			continue
		}
		game, ok := doc.game(old)
		if !ok {
			delete(m.next.seen, digest("state", fmt.Sprint(old))) // so that the damage is noticed again
			continue
		}
		if newMoves && old.Scored && game.Ended() {
			endings = append(endings, game)
		}
		changed = append(changed, func() { m.takeGame(game, newGame, newMoves) })
	}
	m.takeScores(doc, endings, afresh)
	for _, take := range changed {
		take()
	}
	m.takeSettings(doc)
	for _, puzzle := range doc.solved {
		if m.merge(storedNote{}.record(key{Solved, puzzle}, 0)) {
			m.notes++
		}
	}
}

// takeGame updates the copy that was taken last time. If that has been played
// on here, the two releases each have a game of their own.
func (m *migration) takeGame(game Game, newGame, newMoves bool) {
	if newGame {
		m.mergeGame(game, nil)
		return
	}
	for here := range m.Copies(game.Identity) {
		if !m.last.seen[digest("moves", game.Identity, here.Whole().String())] || here.Ended() && here.Scoring != Carried {
			continue
		}
		if !here.Ended() { // format 1 re-dates an old game that is only looked at
			game.ID, game.Started, game.Mine = here.ID, here.Started, here.Mine
			m.putGame(game)
		}
		return
	}
	if newMoves {
		game.ID = m.freeID(game)
		m.putGame(game)
	}
}

// takeScores adds what each score has grown by: as dated results as far as the
// games that have ended account for it, and the rest as one total.
func (m *migration) takeScores(doc *document, endings []Game, afresh bool) {
	for _, name := range slices.Sorted(maps.Keys(doc.scores)) {
		var games []Game
		var ended Tally
		for _, game := range endings {
			if score, one := oldScore(game); score == name {
				games, ended = append(games, game), ended.plus(one)
			}
		}
		now, last := doc.scores[name], m.last.scores[name]
		if !now.minus(last).valid() || afresh && ended == now {
			last = Tally{} // it was cleared, and has started again
		}
		m.next.scores[name] = now

		rest := now.minus(last)
		for _, game := range games {
			if _, one := oldScore(game); rest.minus(one).valid() {
				rest = rest.minus(one)
				m.merge(game.result().record(digest("format 1", game.ID, game.Whole().String())))
			}
		}
		if rest != (Tally{}) {
			m.takeTotal(doc, name, last, rest)
		}
	}
}

// takeTotal names the total after the oldest game beside it, which tells two
// devices' totals apart, but not two copies of one device's save.
func (m *migration) takeTotal(doc *document, name string, last, rest Tally) {
	source := doc.text
	if len(doc.games) > 0 {
		source = doc.games[len(doc.games)-1].ID
	}
	id := digest("format 1", source, name, fmt.Sprint(last, rest))
	total, _ := doc.total(name)
	if total.Home() == engine.O {
		rest.Wins, rest.Losses = rest.Losses, rest.Wins
	}
	m.merge(storedResult{total, rest}.record(id))
}

// takeSettings follows a setting that has changed. The first time, when nothing
// says how old they are, they give way to any that were chosen here.
func (m *migration) takeSettings(doc *document) {
	defaults, choices := defaultSettings(), doc.settings.choices()
	for _, unset := range defaults.fields() {
		value, found := choices[unset.name]
		if !found || doc.settings == (oldSettings{}) || !m.isNew("setting", unset.name, value) {
			continue
		}
		k, note := key{settingKind, unset.name}, storedNote{value: value}
		if len(m.last.seen) > 0 {
			m.putNote(k, note, m.now)
		} else if value != unset.value && (unset.name != "level" || doc.choseLevel()) && m.merge(note.record(k, 0)) {
			m.notes++
		}
	}
}

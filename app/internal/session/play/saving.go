package play

import (
	"slices"
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
)

// A table is kept as a line for each of: its game, how often the history had been
// cleared, and the games that Undo and Redo lead to, with tabs between them.
const (
	tableKey  = "table"
	gamesKept = 10 // for Undo. The history has them all
)

// resume opens what this tab held before a reload, or else what was played last.
func (s *step) resume(latest bool) {
	kept := s.Kept(tableKey)
	if latest || kept == "" {
		kept = s.Save.Latest()
	}
	s.page, _ = strconv.Atoi(s.Kept(pageKey))
	lines := strings.Split(kept+"\n\n\n", "\n")
	isTab := func(r rune) bool { return r == '\t' }
	s.cleared, _ = strconv.ParseInt(lines[1], 10, 64)
	s.past, s.future = strings.FieldsFunc(lines[2], isTab), strings.FieldsFunc(lines[3], isTab)
	s.open(lines[0])
	s.isSettled = len(s.past) > 0 || s.record.Players != store.Players{} || s.rules() != engine.Classic || s.Game().Len() > 1
	if s.record.Mine != engine.Nobody && !s.record.Ended() { // format 2 played friends at this table
		s.Go(link.ToFriend(s.record.Identity))
		s.record = store.Game{}
		s.Save = s.Save.SetLatest(s.record.String())
	}
	s.followSave()
}

// keepTable has a reload open the table as it is, and with isNews a new tab too.
func (s *step) keepTable(isNews bool) {
	text := strings.Join([]string{s.record.String(), strconv.FormatInt(s.cleared, 10), strings.Join(s.past, "\t"), strings.Join(s.future, "\t")}, "\n")
	if text == s.kept {
		return
	}
	s.kept = text
	s.Do(activity.KeepInTab{Key: tableKey, Text: text})
	if isNews {
		s.Save = s.Save.SetLatest(text)
	}
}

// open takes up a game that the tab has kept, with any moves made in it since.
func (s *step) open(text string) {
	if game, ok := store.ParseGame(text); ok {
		s.record = game
		s.catchUp(true)
	}
}

// catchUp takes in what another tab has done to this game. Its moves stay there
// unless withMoves.
func (s *step) catchUp(withMoves bool) {
	switch stored, match := s.Save.Match(s.record); {
	case match == store.Same && !stored.Ended():
		s.record.Players = stored.Players
	case match == store.Behind && stored.Scoring == s.record.Scoring && withMoves:
		s.record = stored
	}
}

// followSave brings the table up to date with the Save. It writes nothing, so a
// game that was cleared stays cleared, unless somebody plays on in it.
func (s *step) followSave() {
	if s.Save.Cleared() > s.cleared {
		if s.record.Ended() {
			s.restart(s.record.Players, s.rules())
		}
		s.past, s.future = nil, nil
	}
	s.cleared = s.Save.Cleared()
	s.catchUp(false)
	if s.untouched() { // another tab or a backup may have changed the names, or the level that matches
		s.record.Players = nextGame(s.World, s.record.Players, s.Game()).Players
	}
}

// save stores this tab's game in place of what it was, once a person has played in it.
func (s *step) save(was store.Game) {
	if s.untouched() {
		return
	}
	if s.record.Identity == "" { // an empty board has none, so two tabs can each begin on it
		s.record.Identity = s.NewID()
	}
	s.record.Time = s.Now
	s.Save = s.Save.Add(s.record, was)
}

// switchTo leaves this tab's game for another, from whose start Undo leads back.
// A board that nobody has played on is dropped.
func (s *step) switchTo(game store.Game) {
	if !s.untouched() && !s.leadsTo(game) {
		s.past = pushed(s.past, s.record.String())
	}
	s.record, s.future, s.isSettled = game, nil, true
	s.endSeries()
}

// leadsTo reports whether a game is the one on the board, from the move that shows.
func (t Table) leadsTo(game store.Game) bool {
	return game.Identity == t.record.Identity && store.Continues(game.Whole(), t.Game())
}

// pushed returns a new stack, with its top first.
func pushed(stack []string, top string) []string {
	return slices.Concat([]string{top}, stack[:min(len(stack), gamesKept-1)])
}

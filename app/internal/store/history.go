package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A Match says how a game stands to those that are stored.
type Match int

// The matches, from the least to the most alike.
const (
	Unknown Match = iota // no stored game has its identity
	Branch               // it has gone another way than those that have
	Further              // it carries one of them on
	Behind               // one of them has all its moves, and more
	Same
)

// Continues reports whether game is start, or start with more moves.
func Continues(game, start engine.Game) bool { return continues(game.String(), start.String()) }

func continues(notation, start string) bool {
	rest, ok := strings.CutPrefix(notation, start)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == ':')
}

// branches returns the records of an identity, which only ever grow in number.
func (s *Save) branches(identity string) []string {
	if identity == "" {
		return nil // and a start need not wait for the database to say so
	}
	return strings.FieldsFunc(s.get(gamePrefix+identity), func(r rune) bool { return r == '\n' })
}

// branchID names one of them. The first goes by the identity alone.
func branchID(identity string, place int) string {
	return strings.TrimSuffix(identity+"-"+strconv.Itoa(place), "-0")
}

// match is the one answer to "is this the same game?", for tabs, links and
// backups. It returns the most alike of the stored branches, and its place.
func (s *Save) match(game branch) (closest branch, place int, best Match) {
	for i, text := range s.branches(game.Identity) {
		stored, isReadable := parseGame("", text)
		match := Branch
		switch {
		case !isReadable, stored.Computer != game.Computer, stored.Level != game.Level:
		case stored.notation == game.notation:
			match = Same
		case continues(stored.notation, game.notation):
			match = Behind
		case continues(game.notation, stored.notation):
			match = Further
		}
		if match > best {
			stored.ID = branchID(game.Identity, i)
			closest, place, best = stored, i, match
		}
	}
	return closest, place, best
}

// Match returns the stored game that is most like this one, and how they stand.
func (s Save) Match(game Game) (Game, Match) {
	game.Players = game.tidy()
	closest, _, match := s.match(branchOf(game))
	if match == Same {
		closest.Moves = game.Whole()
		return closest.Game, match
	}
	stored, _ := closest.replay() // it was checked as it was stored
	return stored, match
}

// Add stores a game that has been played here, or has come by a link, with its
// result if that counts. It takes the place of an unfinished game that it carries
// on, or that has just the moves of was: what the tab held before it changed
// them. Any other game stays as it is.
func (s Save) Add(game, was Game) Save {
	game.Moves = game.Whole()
	var replaces string
	if was.Identity == game.Identity && !was.Ended() {
		replaces = was.Whole().String()
	}
	_, match := s.Match(game)
	s = s.with(change{addChange + replaces, game.String()})
	if match < Behind && game.Scoring == Counts && game.Friend == "" && game.Ended() {
		s = s.with(change{resultPrefix + Digest(game.Identity, game.Moves.String()), game.result().String()})
	}
	return s
}

// add is where every game enters the history. It reports whether it brought any moves.
func (s *Save) add(game branch, replaces string, isMadeHere bool) bool {
	game.undone = 0
	old, place, match := s.match(game)
	replaced, at, earlier := s.match(branch{Game: game.Game, notation: replaces})
	if isHeldByAnother := match == Same && at != place; earlier == Same && !isHeldByAnother {
		old, place, match = replaced, at, Further
	}
	branches := s.branches(game.Identity)
	switch {
	case match >= Behind:
		return false
	case match < Further:
		place, branches = len(branches), append(branches, "")
	default:
		s.written[old.orderKey()] = ""
	}
	if old.notation == game.notation && match == Further {
		game.dates = old.dates // only its names have changed
	} else {
		s.stamp(&game.dates, isMadeHere)
	}
	game.ID, branches[place] = branchID(game.Identity, place), game.String()
	s.written[gamePrefix+game.Identity] = strings.Join(branches, "\n")
	s.written[game.orderKey()] = game.ID
	return true
}

func (b branch) orderKey() string { return fmt.Sprintf("%s%016d/%s", orderPrefix, b.order, b.ID) }

// Find looks a game up by its ID.
func (s Save) Find(id string) (game Game, found bool) {
	identity, _, _ := strings.Cut(id, "-")
	for place, text := range s.branches(identity) {
		if branchID(identity, place) == id {
			game, found = ParseGame(text)
			game.ID = id
		}
	}
	return game, found
}

// History returns the ID of every game, from the one played last.
func (s Save) History() (ids []string) {
	order := s.scan(orderPrefix)
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(order))) {
		ids = append(ids, order[key])
	}
	return ids
}

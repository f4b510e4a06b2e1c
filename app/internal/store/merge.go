package store

import "slices"

// mergeGame takes in a game from another tab or device, and reports whether it
// brought any moves. No move is lost either way: of two copies the one that goes
// further stays, and copies that have gone different ways are both kept.
//
// Games that arrive together share claimed, the IDs that they have taken, so
// that they are not merged with each other.
func (d *draft) mergeGame(game Game, claimed map[string]bool) bool {
	here, found := d.closestCopy(game, claimed)
	further := !found || game.Moves.Len() > here.Moves.Len()
	switch {
	case !found:
		game.ID = d.freeID(game)
		d.putGame(game)
	case further:
		game.ID, game.Mine, game.Before, game.After = here.ID, here.Mine, here.Before, ""
		d.putGame(game)
	case game.Moves.Len() == here.Moves.Len() && game.Time > here.Time && game.ID == here.ID && !here.Ended():
		d.putGame(game) // only its names, or how many moves are undone, can differ
	default:
		game.ID = here.ID
	}
	if claimed != nil {
		claimed[game.ID] = true
	}
	return further && game.Moves.Len() > 0
}

// closestCopy finds a copy of the game that is on the same path: at the same
// point if there is one, else further on, else behind.
func (d *draft) closestCopy(game Game, claimed map[string]bool) (Game, bool) {
	whole := game.Whole()
	var closest Game
	best := 0
	for _, here := range slices.Collect(d.Copies(game.Identity)) {
		ahead, behind := Continues(here.Whole(), whole), Continues(whole, here.Whole())
		if !ahead && !behind || claimed[here.ID] || here.Computer != game.Computer || here.Level != game.Level {
			continue
		}
		rank := 2
		if ahead && behind {
			rank = 6
		} else if ahead {
			rank = 4
		}
		if here.ID == game.ID {
			rank++
		}
		if rank > best {
			closest, best = here, rank
		}
	}
	return closest, best > 0
}

// freeID returns the game's own ID unless that is taken. Two tabs that need
// another for the same game choose the same one.
func (d *draft) freeID(game Game) string {
	id := game.ID
	for d.Has(id) {
		id = digest(id, game.Whole().String())
	}
	return id
}

package store

import (
	"cmp"
	"iter"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

const (
	// MaxGames is how many games the history holds.
	MaxGames = 200
	// maxEmpty is how many empty boards are kept besides, for tabs to resume.
	maxEmpty = 20
)

// A Game is one game of the history.
type Game struct {
	ID       string      // of the record
	Identity string      // the same in every copy of the game, on every device
	Moves    engine.Game // with any that can be redone
	Players
	Mine    engine.Player // this device's mark, in a game played by link
	Scoring Scoring
	// Given says that a link gave some of the moves, so the result tells nothing of the player's strength.
	Given  bool
	Before string // the ID that Undo leads to from the first move
	After  string // the ID that Redo leads to from the last move
	// Pending is how many moves were undone already when Undo led here from After.
	// Redo leads back before it plays those.
	Pending int
	Started int64 // in Unix milliseconds
	Time    int64 // when it was last played
}

// Scoring says whether a game's ending counts, and if not, why.
type Scoring string

// The ways of scoring.
const (
	Counts    Scoring = ""
	Replayed  Scoring = "replayed"  // it was played on after Undo, from a game that had ended
	Practice  Scoring = "practice"  // it began from a position
	Uncounted Scoring = "uncounted" // it came that way, by link or from format 1
	Carried   Scoring = "carried"   // it ended in format 1, which had its own count
)

// Whole returns the game with every undone move played again.
func (g Game) Whole() engine.Game { return g.Moves.Seek(g.Moves.Len()) }

// Ended reports whether the game has reached its end, even if that was undone.
func (g Game) Ended() bool { return g.Whole().Position().Result() != engine.Playing }

// Link leads to the game's position, on that page. A game that is shared keeps
// its level, but one played on from the analysis board is still "Match me".
func (g Game) Link(page link.Page) link.Link {
	matches := g.Matched && page == link.Analysis
	return link.Link{Page: page, HasGame: true, Game: g.Moves, Computer: g.Computer, Level: g.Level, Match: matches}
}

// Review leads to the game's analysis, at its decisive mistake.
func (g Game) Review() link.Link {
	review := g.Link(link.Analysis)
	review.Review = true
	return review
}

// Continues reports whether game is start, or start with more moves.
func Continues(game, start engine.Game) bool {
	rest, ok := strings.CutPrefix(game.String(), start.String())
	return ok && (rest == "" || rest[0] == '.' || rest[0] == ':')
}

// A storedGame is what a record says of a game, before the moves are replayed.
type storedGame struct {
	Game
	notation        string // of the whole game
	revision        int64  // one more than that of the record that it replaced
	undone          int
	replayed, legal bool // whether Moves has been worked out, and how that went
}

func encodeGame(g Game, revision int64) *record {
	g.Identity, g.Players = cmp.Or(g.Identity, g.ID), g.tidy()
	notation := g.Whole().String()

	var w writer
	if g.Identity != g.ID {
		w.text("identity", g.Identity)
	}
	w.text("moves", notation)
	w.number("undone", int64(g.Moves.Len()-g.Moves.Position().Plies()))
	g.encode(&w)
	w.text("mine", g.Mine.String())
	w.text("scoring", string(g.Scoring))
	w.flag("given", g.Given)
	w.text("before", g.Before)
	w.text("after", g.After)
	w.number("pending", int64(g.Pending))
	w.number("revision", revision)
	w.number("started", g.Started)
	r := w.record(key{gameKind, g.ID}, g.Time)

	// The moves are at hand, so they need not be replayed to be read back.
	if stored := r.heading(); stored != nil {
		stored.Moves, stored.replayed, stored.legal = g.Moves, true, true
	}
	return r
}

func decodeGame(id string, f *reader) *storedGame {
	g := &storedGame{Game: Game{ID: id, Identity: cmp.Or(f.text("identity"), id)}, notation: f.text("moves")}
	g.undone = int(f.number("undone"))
	g.Players, g.Mine, g.Scoring = decodePlayers(f), f.mark("mine"), Scoring(f.text("scoring"))
	g.Given = f.flag("given")
	g.Before, g.After, g.Pending = f.text("before"), f.text("after"), int(f.number("pending"))
	g.revision, g.Started = f.number("revision"), f.number("started")
	switch g.Scoring {
	case Counts, Replayed, Practice, Uncounted, Carried:
		f.check(id != "")
	default:
		f.check(false)
	}
	return g
}

func replay(notation string, undone int) (engine.Game, bool) {
	moves, err := engine.ParseGame(notation)
	return moves.Seek(moves.Len() - undone), err == nil && undone >= 0 && undone <= moves.Len()
}

// heading returns what is known of a game without replaying it, or nil.
func (r *record) heading() *storedGame {
	if r == nil {
		return nil
	}
	stored, _ := r.decode().(*storedGame)
	return stored
}

func (r *record) game() (Game, bool) {
	stored := r.heading()
	if stored == nil {
		return Game{}, false
	}
	if !stored.replayed {
		stored.Moves, stored.legal = replay(stored.notation, stored.undone)
		stored.replayed = true
	}
	if !stored.legal {
		return Game{}, false
	}
	game := stored.Game
	game.Time = r.time()
	return game, true
}

func hasMoves(r *record) bool { return strings.Contains(r.heading().notation, ":") }
func isEmpty(r *record) bool  { return !hasMoves(r) }

// Find looks a game up by its ID.
func (s Save) Find(id string) (Game, bool) { return s.get(key{gameKind, id}).game() }

// Has reports whether an ID is in use, even by a game that cannot be read.
func (s Save) Has(id string) bool { return s.get(key{gameKind, id}) != nil }

// Latest returns the game played last, which may be an empty board.
func (s Save) Latest() (Game, bool) {
	for game := range s.games(func(*record) bool { return true }) {
		return game, true
	}
	return Game{}, false
}

// History yields the games that have moves, newest first. Each is replayed as
// it is reached, so take no more than are needed.
//
// Two tabs that cannot see each other's writes may each store a copy of one game
// under an ID of their own. Those are one game, and it is yielded once.
func (s Save) History() iter.Seq[Game] {
	return func(yield func(Game) bool) {
		listed := map[[3]string]bool{}
		for game := range s.games(hasMoves) {
			same := [3]string{game.Identity, s.get(key{gameKind, game.ID}).heading().notation, string(game.Scoring)}
			if !listed[same] && !yield(game) {
				return
			}
			listed[same] = true
		}
	}
}

// Copies yields the games that have that identity, newest first. There are
// several where a game was played on in more than one way.
func (s Save) Copies(identity string) iter.Seq[Game] {
	return s.games(func(r *record) bool { return r.heading().Identity == identity })
}

func (s Save) games(passes func(*record) bool) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for _, r := range s.newestFirst(gameKind, passes) {
			if game, ok := r.game(); ok && !yield(game) {
				return
			}
		}
	}
}

// Holding returns the stored game that has the identity and all the moves of
// this one, and no more. It is the one with its ID, unless another tab has
// played on there.
func (s Save) Holding(game Game) (Game, bool) {
	notation := game.Whole().String()
	holds := func(r *record) bool {
		return r.heading() != nil && r.heading().Identity == game.Identity && r.heading().notation == notation
	}
	if r := s.get(key{gameKind, game.ID}); holds(r) {
		return r.game()
	} else if r.heading() == nil || r.heading().Identity != game.Identity {
		return Game{}, false
	}
	for held := range s.games(holds) {
		return held, true
	}
	return Game{}, false
}

// Put stores a game under its ID, and drops the oldest past MaxGames.
func (s Save) Put(game Game) Save {
	d, old := s.draft(), s.get(key{gameKind, game.ID})
	d.putGame(game)
	if old.heading() == nil || isEmpty(old) {
		d.trimGames()
	}
	return d.Save
}

// Remove drops a game.
func (s Save) Remove(id string) Save {
	if _, found := s.Find(id); !found {
		return s
	}
	d := s.draft()
	d.remove(key{gameKind, id})
	return d.Save
}

// ClearHistory drops every game. Their results stay.
func (s Save) ClearHistory() Save {
	d := s.draft()
	d.clear(gameKind)
	return d.Save
}

func (d *draft) putGame(game Game) {
	var revision int64
	if old := d.get(key{gameKind, game.ID}).heading(); old != nil {
		revision = (old.revision + 1) % maxNumber
	}
	d.put(encodeGame(game, revision))
}

func (d *draft) trimGames() {
	d.trim(gameKind, MaxGames, hasMoves)
	d.trim(gameKind, maxEmpty, isEmpty)
}

package engine

// A Player is one of the two sides, and also what a cell holds.
type Player uint8

// Player 1 is X and Player 2 is O, so the plain numbers 1 and 2 work too.
const (
	Nobody Player = iota // an empty cell, or no winner
	X
	O
)

// Other returns the opponent. Nobody has none.
func (p Player) Other() Player {
	switch p {
	case X:
		return O
	case O:
		return X
	}
	return Nobody
}

// String returns "x", "o", or "" for Nobody.
func (p Player) String() string {
	switch p {
	case X:
		return "x"
	case O:
		return "o"
	}
	return ""
}

// A Result says whether a game is over, and how it ended.
type Result uint8

// The results of a game, or of one small board in Ultimate.
const (
	Playing Result = iota
	XWins
	OWins
	Tie
)

func winFor(p Player) Result {
	if p == X {
		return XWins
	}
	return OWins
}

// Winner returns who won: Nobody for a tie or an unfinished game.
func (r Result) Winner() Player {
	switch r {
	case XWins:
		return X
	case OWins:
		return O
	}
	return Nobody
}

// String returns "playing", "x", "o" or "tie".
func (r Result) String() string {
	switch r {
	case Playing:
		return "playing"
	case Tie:
		return "tie"
	}
	return r.Winner().String()
}

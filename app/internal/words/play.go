package words

import (
	"errors"
	"strconv"

	"tictactoe/engine"
)

// The status line. The two-player wording is the classic exercise's own.
const (
	InvalidCell = "Invalid cell"
	Tie         = "It's a tie!"
	YourTurn    = "Your turn"
	Thinking    = "Computer is thinking…"
	YouWin      = "You win!"
)

// The players, and their score.
const (
	You           = "You"
	Computer      = "Computer"
	TwoPlayers    = "Two players"
	Opponent      = "Opponent"
	Score         = "Score"
	Ties          = "Ties"
	ChangePlayers = "Names, level and who starts"
)

// The buttons under the board.
const (
	Undo       = "Undo"
	Redo       = "Redo"
	Hint       = "Hint"
	Share      = "Share"
	NewGame    = "New game"
	BackToGame = "Back to the game before."
)

// DefaultName returns "Player 1" or "Player 2".
func DefaultName(p engine.Player) string { return "Player " + strconv.Itoa(int(p)) }

// EnterCell says whose turn it is.
func EnterCell(name string) string { return "Enter cell for " + name }

// Wins says who won.
func Wins(name string) string { return name + " wins!" }

// WinsAs is read out between a player's name and their score.
func WinsAs(p engine.Player) string { return "(" + Mark(p) + "), wins:" }

// Situation says what a player needs to know and cannot see at a glance.
func Situation(p engine.Position) string {
	rules, mover := p.Rules(), p.Turn()
	switch result := p.Result(); {
	case result == engine.Tie && p.Plies() == engine.MaxMoves:
		return "A game ends after " + Count(engine.MaxMoves, "move") + "."
	case result == engine.Tie && rules == engine.Vanishing:
		return "The same position came up three times."
	case result == engine.Tie:
		return "No moves are left, and nobody has a line."
	case result != engine.Playing:
		return winningLine(p)
	case p.Plies() == 0:
		return VariantSummary(rules)
	case rules == engine.Ultimate:
		if board, ok := p.RequiredBoard(); ok {
			return Mark(mover) + " must play in " + SmallBoard(board) + "."
		}
		return "Free move: " + Mark(mover) + " may play in any open board."
	}
	if cell, ok := p.Fading(mover); ok {
		return "When " + Mark(mover) + " plays, the " + Mark(mover) + " on " + Cell(rules, cell) + " vanishes."
	}
	return ""
}

func winningLine(p engine.Position) string {
	rules, maker, line := p.Rules(), Mark(p.Turn().Other()), p.Lines()[0]
	first, last := line[0], line[len(line)-1]
	if rules == engine.Ultimate {
		from, _ := engine.SplitCell(first)
		to, _ := engine.SplitCell(last)
		return maker + " won three boards in a line, from " + places[from] + " to " + places[to] + "."
	}
	text := maker + " made a line from " + Cell(rules, first) + " to " + Cell(rules, last)
	if rules == engine.Misere {
		return text + ", and so loses."
	}
	return text + "."
}

// Refusal says why a cell cannot be played, and that the turn stays.
func Refusal(g engine.Game, cell int, err error) string {
	rules, position := g.Rules(), g.Position()
	again := Mark(position.Turn()) + " goes again."
	switch {
	case errors.Is(err, engine.ErrOutOfRange):
		return Join("The cells are 0 to "+strconv.Itoa(rules.Cells()-1)+".", again)
	case errors.Is(err, engine.ErrWrongBoard):
		if _, required := position.RequiredBoard(); required {
			return Situation(position)
		}
		return Join("That board is closed.", again)
	}
	return Join(Sentence(Cell(rules, cell)+" is taken"), again)
}

// TouchAgain goes with the preview of a move.
func TouchAgain(p engine.Position, cell int) string {
	text := "Tap again to play " + Cell(p.Rules(), cell) + "."
	if next, err := p.Play(cell); err == nil && Destination(next) != "" {
		return Join(text, "It "+Destination(next)+".")
	}
	return text
}

// PressEnter goes with a typed cell number.
func PressEnter(rules engine.Rules, cell int) string {
	text := "Press Enter to play cell " + strconv.Itoa(cell)
	if HasCoordinates(rules) {
		text += " (" + Cell(rules, cell) + ")"
	}
	return text + "."
}

// Destination says where the move that led to an Ultimate position sends the
// opponent. It is empty in other variants, and once the game is over.
func Destination(p engine.Position) string {
	if board, ok := p.RequiredBoard(); ok {
		return "sends " + Mark(p.Turn()) + " to " + SmallBoard(board)
	}
	if p.Rules() == engine.Ultimate && p.Result() == engine.Playing {
		return "gives " + Mark(p.Turn()) + " a free move"
	}
	return ""
}

// OlderLink says why a link has taken moves off the board.
const OlderLink = "This link is from earlier in your game. The later moves are kept, under Games and scores."

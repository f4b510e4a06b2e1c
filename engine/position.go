package engine

// A Position is one moment of a game: the marks, whose turn it is, and the
// result. It is a value: [Position.Play] returns the next position and leaves
// this one alone. The zero value is the start of a classic game.
//
// Positions can be compared with == and used as map keys, except in
// [Vanishing]. There a position also points to those before it, so from the
// sixth move on == holds only between copies of one Position, and not between
// two replays of one game. Compare the games' [Game.String] instead.
type Position struct {
	grid   Grid
	oMoves bool // O is to move
	result Result
	plies  int
	last   int // the cell just played, once plies > 0

	boards [9]Result // Ultimate: how each small board stands
	ages   markAges  // Vanishing: the order in which the marks were made
	past   *repeats  // Vanishing: the earlier positions, for the repetition rule
}

// Rules returns the variant being played.
func (p Position) Rules() Rules { return p.grid.rules }

// Result says whether the game is over, and how.
func (p Position) Result() Result { return p.result }

// IsOver reports whether the game has ended.
func (p Position) IsOver() bool { return p.result != Playing }

// At returns whose mark is on the cell: Nobody if it is empty or off the board.
func (p Position) At(cell int) Player { return p.grid.At(cell) }

// Turn returns the player to move, or who would be if the game were not over.
func (p Position) Turn() Player {
	if p.oMoves {
		return O
	}
	return X
}

// Plies returns how many moves have been made, by both players together.
func (p Position) Plies() int { return p.plies }

// Last returns the cell just played. There is none at the start.
func (p Position) Last() (cell int, ok bool) { return p.last, p.plies > 0 }

// Legal returns the cells that may be played, in order: none once the game is over.
func (p Position) Legal() []int {
	var cells []int
	for cell := range p.grid.rules.Cells() {
		if p.grid.At(cell) == Nobody && p.checkMove(cell) == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

// checkMove applies the rules that [Grid.Play] does not: the game must be
// unfinished, and in Ultimate the cell's small board must be open.
func (p *Position) checkMove(cell int) error {
	if p.result != Playing {
		return ErrGameOver
	}
	if p.grid.rules == Ultimate && cell >= 0 && cell < Ultimate.Cells() {
		if board, _ := SplitCell(cell); !p.isOpen(board) {
			return ErrWrongBoard
		}
	}
	return nil
}

// Play returns the position after the player to move marks the cell. If the
// move is refused it returns the same position and one of [ErrGameOver],
// [ErrWrongBoard], [ErrOutOfRange] and [ErrOccupied].
func (p Position) Play(cell int) (Position, error) {
	if err := p.checkMove(cell); err != nil {
		return p, err
	}
	mover := p.Turn()
	if err := p.grid.Play(mover, cell); err != nil {
		return p, err
	}
	p.oMoves, p.last, p.plies = !p.oMoves, cell, p.plies+1

	switch p.grid.rules.variant {
	case classic, inARow, gomoku:
		p.result = resultOf(&p.grid, mover, mover)
	case misere:
		p.result = resultOf(&p.grid, mover, mover.Other())
	case vanishing:
		p.result = p.finishVanishingMove(mover, cell)
	case ultimate:
		p.result = p.finishUltimateMove(mover, cell)
	}
	if p.plies == MaxMoves {
		p.result = Tie
	}
	return p, nil
}

// After is [Position.Play] for a move that is known to be legal.
func (p Position) After(cell int) Position {
	next, _ := p.Play(cell)
	return next
}

// resultOf judges a grid after a move. If the mover has a line, the game goes to
// winner, who in Misere is the opponent. Otherwise a full grid is a tie.
func resultOf(grid *Grid, mover, winner Player) Result {
	switch {
	case grid.IsWin(mover):
		return winFor(winner)
	case grid.IsTie():
		return Tie
	}
	return Playing
}

// Lines returns the lines that decided the game, each as its cells from end to
// end. In Misere they are the loser's. In Ultimate they run through the centre
// cells of three small boards.
func (p Position) Lines() [][]int {
	if p.result.Winner() == Nobody {
		return nil
	}
	mover := p.Turn().Other()
	if p.grid.rules == Ultimate {
		return p.outerLines(mover)
	}
	return p.grid.Lines(mover)
}

// Package bitboard is a fast board for Ultimate. It has no X and O, only the
// player to move and the other, and it trusts its caller to play legal moves.
// Its tests hold it to engine.Position.
package bitboard

import "tictactoe/engine"

// Free is the target when the mover may play on any open small board.
const Free = 9

// A Board is a position of Ultimate, in 64 bytes. Assigning it copies it.
type Board struct {
	hash  uint64
	grids [9]Grid // the small boards, as the first player sees them

	// Sets of small boards, as the mover sees them.
	Won     Grid // the player has won these
	Blocked Grid // the player can never win these
	Threats Grid // the player could win these with one mark
	open    uint16

	target uint8
	turn   uint8 // the rotation that turns grids to the mover: 0 or 16
}

// Start returns the empty board.
func Start() Board {
	fillLineTable()
	return Board{open: uint16(All), target: Free}
}

// Load returns the board of an unfinished position. It plays on like one that
// came there move by move, but its [Board.Key] may differ.
func Load(position engine.Position) Board {
	b := Start()
	// The order of the marks does not matter to the rules, so the mover's all come first.
	for _, player := range [...]engine.Player{position.Turn(), position.Turn().Other()} {
		for cell := range 81 {
			if board, square := engine.SplitCell(cell); position.At(cell) == player && b.Open().Has(board) {
				b.Play(board, square)
				b.pass()
			}
		}
		b.pass()
	}
	b.target = Free
	if board, ok := position.RequiredBoard(); ok {
		b.Choose(board)
	}
	return b
}

// Grid returns a small board as the mover sees it. A closed one is full.
func (b *Board) Grid(board int) Grid { return b.grids[board].rotate(b.turn) }

// Open returns the small boards that are neither won nor full.
func (b *Board) Open() Set { return Set(b.open) }

// Target returns the small board on which the mover must play, or [Free].
func (b *Board) Target() int { return int(b.target) }

// Allowed returns the small boards on which the mover may play.
func (b *Board) Allowed() Set {
	allowed := Set(1) << (b.target & 15)
	if b.target == Free {
		allowed = b.Open()
	}
	return allowed
}

// Choose narrows a free move down to one open small board.
func (b *Board) Choose(board int) { b.target = uint8(board) }

// Key returns a hash of the position.
func (b *Board) Key() uint64 {
	return b.hash + uint64(b.target+b.turn+1)*0x9e3779b97f4a7c15
}

// Play marks a square of a small board for the mover, and passes the turn.
func (b *Board) Play(board, square int) {
	stored := &b.grids[board]
	here := Set(1) << (board & 15)
	grid := stored.rotate(b.turn) | 1<<(square&15)
	switch {
	case grid.Mine().HasLine():
		grid = wonGrid
		b.Won |= Grid(here)
		b.open &^= uint16(here)
	case grid.Empty() == 0:
		grid = drawnGrid
		b.open &^= uint16(here)
	}
	b.hash ^= scramble(board, *stored) ^ scramble(board, grid.rotate(b.turn))
	*stored = grid.rotate(b.turn)

	mine, theirs, empty := grid.Mine(), grid.Theirs(), grid.Empty()
	threats := NewGrid(ifAny(mine.Completers()&empty, here), ifAny(theirs.Completers()&empty, here))
	b.Threats = b.Threats&^NewGrid(here, here) | threats
	if !(All &^ mine).HasLine() {
		b.Blocked |= NewGrid(0, here)
	}
	b.pass()

	target := square
	if !b.Open().Has(square) {
		target = Free
	}
	b.target = uint8(target)
}

// pass hands the turn over.
func (b *Board) pass() {
	b.Threats = b.Threats.Swap()
	b.Blocked = b.Blocked.Swap()
	b.Won = b.Won.Swap()
	b.turn ^= 16
}

// ifAny returns then, or nothing if s is empty. It does not branch.
func ifAny(s, then Set) Set { return then & Set(-int64(s)>>63) }

// scramble is one small board's share of the hash.
func scramble(board int, grid Grid) uint64 {
	x := (uint64(grid)<<4 | uint64(board)) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>31) * 0x94d049bb133111eb
	return x ^ x>>29
}

// Lost reports whether the last move won the game.
func (b *Board) Lost() bool { return b.Won.Theirs().HasLine() }

// Over reports whether the game has ended.
func (b *Board) Over() bool { return b.open == 0 || b.Lost() }

// Winners returns the allowed small boards on which one mark wins the game.
func (b *Board) Winners() Set { return b.Won.Mine().Completers() & b.Threats.Mine() & b.Allowed() }

// CanWin reports whether any line of small boards is still possible for the mover.
func (b *Board) CanWin() bool { return (All &^ b.Blocked.Mine()).HasLine() }

// CanLose reports whether any is still possible for the other player.
func (b *Board) CanLose() bool { return (All &^ b.Blocked.Theirs()).HasLine() }

package bitboard

import "math/rand/v2"

// A Move is a square of a small board. Both count from 0 to 8.
type Move struct{ Board, Square int }

// AppendMoves adds the legal moves of an unfinished game to a list.
func (b *Board) AppendMoves(moves []Move) []Move {
	for boards := b.Allowed(); boards != 0; boards = boards.Rest() {
		board := boards.First()
		for squares := b.Grid(board).Empty(); squares != 0; squares = squares.Rest() {
			moves = append(moves, Move{board, squares.First()})
		}
	}
	return moves
}

// RandomMove returns any legal move of an unfinished game, all equally likely.
func (b *Board) RandomMove(random *rand.PCG) Move {
	boards, count := b.Allowed(), 0
	for rest := boards; rest != 0; rest = rest.Rest() {
		count += b.grids[rest.First()].Empty().Len()
	}
	skip := int(random.Uint64() >> 32 * uint64(count) >> 32)
	squares := b.grids[boards.First()].Empty()
	for skip >= squares.Len() {
		skip -= squares.Len()
		boards = boards.Rest()
		squares = b.grids[boards.First()].Empty()
	}
	for range skip {
		squares = squares.Rest()
	}
	return Move{boards.First(), squares.First()}
}

// Playout finishes the game with random moves. It returns 1 if the player now
// to move wins, -1 if they lose and 0 for a tie.
func (b *Board) Playout(random *rand.PCG) int {
	result := -1
	for !b.Over() {
		move := b.RandomMove(random)
		b.Play(move.Board, move.Square)
		result = -result
	}
	if !b.Lost() {
		return 0
	}
	return result
}

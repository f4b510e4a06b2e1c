// Package ultimate is the computer's search for Ultimate tic-tac-toe: Monte
// Carlo tree search with a solver, guided by a small network that learned the
// game by playing against itself.
//
// The parts, each built on those before it:
//
//   - bitboard is a fast board, tested move by move against engine.Position.
//   - network estimates a position from the patterns on its ten 3x3 grids: 1,672
//     features, 32 filters applied in 8 symmetries, and 55,616 weights in all.
//   - mcts grows the tree, and proves wins, draws and losses. The tree lives in a
//     hash table of at most 32 MB, so lines that meet share their work and each
//     search carries on from the last. Positions are told apart by 64-bit keys.
//   - train makes weights.bin. It is no part of the game.
//
// # Training
//
// The first samples are valued by random playouts. Each later round plays the
// search against itself with the latest weights, with a random opening and one
// random move in ten, and fits the network to the search's values, corrected by
// how each game went on (TD(lambda)). Nothing else goes in: no games, weights or
// advice from people or other programs. To train again, from this folder:
//
//	go run ./train -out weights.bin
package ultimate

// Package inarow searches Gomoku and the WxHkK games that are too large to solve, and is
// strongest at five in a row. Package board below it keeps the line patterns,
// package model judges them, and the train command learns the model's weights.
//
// The names of threats are those of five in a row, whatever K is. A four is one
// mark short of a line, so it must be blocked. A double four has two winning
// cells, so it cannot be. An open three threatens to become a double four.
//
// # Search
//
// The search is alpha-beta with iterative deepening, null windows for all but
// the principal variation, and a transposition table that lasts from one request
// to the next. It spends its nodes where the threats are:
//
//   - Counts of threats decide many positions with no search at all.
//   - The block of a four costs no depth. Against an open three only the true
//     defences and the defender's own fours are tried, and threats and defences
//     cost less depth than quiet moves, so chains of threes are followed far.
//   - Where the depth runs out, a narrow search looks for a win by fours alone.
//   - The model orders the moves, helped by a history of refutations. A move is
//     searched less deeply the later it comes and the less the model likes it,
//     and near the leaves not at all.
//   - A position that looks far outside the window, or is good enough even after
//     a pass, is cut short.
//
// Each root move gets a small bonus drawn from the seed, so that games differ.
//
// # Proofs
//
// None of those short cuts can reach a proof. A win needs one winning move,
// which is safe however few were tried. A loss is reported only when every legal
// move was searched or ignores a threat on the board; otherwise the score is
// held back in the range of estimates. A proof's length is an upper bound that
// holds against every defence. The search stops at the first win that it finds,
// then spends a little on looking for a shorter one.
//
// Draws are proven by a separate exhaustive search, once few cells matter, which
// shows for each side in turn that it cannot force a win. It is cut short by the
// theorem of Erdős and Selfridge: give each window that the attacker could still
// fill the weight 2^-n, where n of its cells are empty; if the weights sum to
// less than 1 on the defender's turn, the defender can spoil them all.
//
// # Memory
//
// A Searcher holds about 2 MB, and a table that grows with the budget to 8 MB.
// It allocates nothing below the root.
package inarow

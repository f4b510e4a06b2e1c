// Package coach is the computer's side of the game: an opponent at ten levels,
// the value of each move, hints and reviews that give reasons, and puzzles.
//
// Boards of up to 16 cells are solved exactly. On larger ones the coach
// searches for as long as its [Budget] allows, and every result says whether it
// is proven or only estimated.
//
// All results are plain data that survive encoding/json.
package coach

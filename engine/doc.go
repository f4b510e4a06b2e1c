// Package engine holds the rules of tic-tac-toe and its variants.
//
// It has three layers, each built on the one before:
//
//   - [Grid] is the board of the classic exercise: put a mark, look for a line.
//   - [Position] adds whose turn it is and the [Rules] of a variant.
//   - [Game] adds the moves that led there, with undo, redo and a notation.
//
// Cells are numbered from 0, row by row, on every board:
//
//	0 1 2
//	3 4 5
//	6 7 8
//
// A line is always a winning one: [Rules.K] or more of one player's marks, side
// by side across, down or on a diagonal.
package engine

// Version is the release that the page and the commands report.
const Version = "2.0.0"

// Package judge reads tic-tac-toe boards as people write them, and says who
// won, on which line, and whether a game could have got there.
//
// One input has one [Layout]. [Read] follows it strictly, and accounts for every
// line: as a board, a [Fault], or text that was passed over. [Suggest] is the only
// code that infers. Where it cannot know, it returns a [Doubt] for a person to settle.
//
//	lines.go   Ann: xo..x...o            a board to a line
//	grids.go   x|o|.                     a row to a line
//	table.go   Ann,x,o,,,x,,,,o,tie      a board to a row
//	array.go   ["xo ", " x ", "  o"]     C, JSON or Python
//
// Each of those only finds where a board is written. The one grammar in board.go reads it.
package judge

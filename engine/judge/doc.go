// Package judge reads tic-tac-toe boards as people write them, and says who
// won, on which line, and whether a game could have got there.
//
// [Read] takes x and o in either case, 0 for o, and for a blank a space, a dot,
// an underscore, a dash, the letter b or an empty field. [Options] can state
// other marks.
//
// The input is a series of blocks. The format of each is chosen once, in
// sniff.go, and then one decoder reads all of it:
//
//	line.go     xo..x...o  or  Ann: "xo./.x./..o"     a board to a line
//	grid.go     x|o|.                                 a row to a line
//	table.go    Ann,x,o,,,x,,,,o,tie                  a board to a row; see survey.go and columns.go
//	array.go    ["xo ", " x ", "  o"]                 C, JSON or Python; see group.go
//
// They share cells.go, which says what a cell, a row and a board are. Whatever
// may be a board but is not clearly one becomes an [Entry] with a [Fault], and
// reading goes on. Other lines are passed over, and counted in the [Summary].
package judge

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
//	grid.go     x|o|.                                 a row to a line; see layout.go
//	table.go    Ann,x,o,,,x,,,,o,tie                  a board to a row; see survey.go and columns.go
//	array.go    ["xo ", " x ", "  o"]                 C, JSON or Python; see syntax.go
//
// A decoder only finds where each board is written. All of them hand that text
// to the one grammar in board.go. What may be a board but fails there becomes an
// [Entry] with a [Fault], and reading goes on. Other lines are passed over, and
// counted in the [Summary]; shape.go tells the two apart.
package judge

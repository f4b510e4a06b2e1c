// Package judge reads tic-tac-toe boards as people write them, and says who
// won, on which line, and whether a game could have got there.
//
// [Read] takes x and o in either case, 0 for o, and for a blank a space, a dot,
// an underscore, a dash, the letter b or an empty field. A board may be
//
//	xo..x...o                  nine cells, bare or in quotes
//	xo./.x./..o                rows split by slashes
//	x,o,,,x,,,,o,label         fields split by commas, semicolons, tabs or bars
//	["xo ", " x ", "  o"]      an array of cells, of rows or of whole boards
//
// or three lines with a row on each, with or without rules between them.
// Titles, headers, comments and empty lines are skipped. The reader never
// guesses: whatever looks like a board but is not clearly one becomes an
// [Entry] with an error, and reading goes on.
//
// Text goes through these steps:
//
//	bytes to lines                  decode.go, lines.go
//	what sort of line is this?      reader.go, layout.go, comments.go, drawing.go, ours.go
//	a table's or code's fields      scan.go
//	cell, row, board or prose?      piece.go, parts.go, symbols.go, prose.go
//	fields to rows and boards       record.go, table.go, header.go, suspect.go
//	rows to boards                  rows.go
package judge

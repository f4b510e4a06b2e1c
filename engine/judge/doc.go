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
// Text goes through these steps, each in a file of its own:
//
//	decode.go   bytes to lines of UTF-8
//	reader.go   what sort of line is this?
//	ours.go     what the judge itself printed or saved
//	scan.go     a line of a table or of code to fields
//	piece.go    is this field or line a cell, a row, a board or prose?
//	prose.go    does this prose hold a board, or a faulty one?
//	record.go   fields that belong together to boards or rows
//	table.go    which nine fields are the cells?
//	header.go   what a header says about that
//	rows.go     rows to boards
package judge

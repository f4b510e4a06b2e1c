package terminal

import (
	"fmt"

	"tictactoe/engine"
)

// help returns what "tictactoe help" prints.
func help() string {
	var names string
	for _, rules := range engine.Variants() {
		names += rules.String() + ", "
	}
	return fmt.Sprintf(helpFormat, names)
}

const helpFormat = `Tic-tac-toe at the terminal.

Usage:
  tictactoe                 two players take turns to type a cell's number
  tictactoe judge [-check] [-csv] [LAYOUT FLAGS] [FILE]
                            say who won each board in FILE or standard input
  tictactoe move [-level best] [-time 1s] [-seed N]
                            read a game per line, print the computer's cell
  tictactoe analyze [-time 1s] [-seed N]
                            read a game per line, print each move's value as JSON
  tictactoe convert [-rules 15x15k5] [-to sgf] [FILE]
                            read coordinates, a link, SGF or .psq, print the game
  tictactoe version
  tictactoe help

Flags:
  -level   1 to 10, or easy (2), medium (4), hard (7) or best (10)
  -check   compare each verdict with the answer beside the board
  -csv     write the input's columns and the results, for a spreadsheet
  -rules   for a record that does not say
  -time    the longest to think about each line, such as 100ms or 2s
  -seed    a whole number that fixes the random choices; without it they vary

Layout flags. Where the judge cannot tell, it names the one to give:
  -format    lines, grids, array, commas, semicolons, tabs or bars
  -header    the line of a table's headings, or 0 for none
  -board     its 1, 3 or 9 columns in order, such as Board, 4,5,6 or 2-10
  -answer    the column to mark, by heading or number, or 0 for none
  -marks     how X, O and a blank are written, such as 1,-1,0 or X,O,E
  -encoding  such as windows-1251, if it is not UTF-8 and has no byte-order mark

Cells count from 0, row by row:   0 1 2
                                  3 4 5
                                  6 7 8

A board is nine cells of x, o and a dot or space for a blank, such as xo..x...o.
It may be quoted, in a C or JSON array, a row of a spreadsheet, or three lines.

A game is RULES[-o][:CELL.CELL...], such as classic:4.0.8. X starts unless -o is
given. RULES is %sor a size such as 15x15k5.

Examples:
  echo xo..x.o.x | tictactoe judge
  echo classic:0.4.8 | tictactoe move -level hard

The exit status is 1 if a board or game could not be read or -check finds a
wrong answer, and 2 for a bad command or a flag that is needed.
`

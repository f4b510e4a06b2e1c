// Package judge reads tic-tac-toe boards as people write them, and says who won.
package judge

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// MaxBytes is the size of the largest input that [Read] takes.
const MaxBytes = 16 << 20

// What can be wrong with an input as a whole.
var (
	ErrTooLarge = errors.New("the input is larger than 16 MiB: split it into smaller files")
	ErrNoBoards = errors.New("no board found: a board is nine cells of x, o and a dot or space for a blank, such as xo..x...o")
)

// Examples holds the six games of the classic exercise.
const Examples = `"xxoooxxox",
"o x xox  ",
"xx oxxooo",
"o xooox x",
" xo ox  o",
"x oxo xox",
`

// Read returns the boards in data, each with the share of data read so far.
func Read(data []byte) (iter.Seq2[Entry, float64], error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	return func(yield func(Entry, float64) bool) {
		number, done := 0, 0
		for line := range strings.Lines(string(data)) {
			number++
			done += len(line)
			board := strings.ToLower(strings.ReplaceAll(strings.Trim(line, "\",\r\n"), ".", " "))
			if board == "" || strings.Trim(board, "xo ") != "" {
				continue
			}
			entry := Entry{Line: number, Board: board}
			if len(board) != cells {
				entry = Entry{Line: number, Err: fmt.Errorf("found %s, not 9: dots can stand for blanks", count(len(board), "cell"))}
			}
			if !yield(entry, float64(done)/float64(len(data))) {
				return
			}
		}
	}, nil
}

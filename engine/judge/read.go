package judge

import (
	"errors"
	"iter"
)

// MaxBytes is the size of the largest input that [Read] takes. That is room for
// 1.6 million bare boards, or 200,000 in forms of up to 83 bytes each.
const MaxBytes = 16 << 20

// What can be wrong with an input as a whole.
var (
	ErrTooLarge = errors.New("the input is larger than the limit of 16 MiB: split it into smaller files")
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

// Read returns the boards in data, in order. It fails only with [ErrTooLarge].
// Callers report [ErrNoBoards] when the sequence is empty.
//
// The work is done as the sequence is walked, in time linear in the input. Every
// few kilobytes, with or without boards in them, it tells progress the share
// read so far, from 0 to 1, and stops if that returns false. progress may be nil.
// Leave data unchanged until the walk begins.
func Read(data []byte, progress func(done float64) bool) (iter.Seq[Entry], error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	return func(yield func(Entry) bool) {
		text := decode(data)
		if !isPlainText(text) {
			yield(Entry{Line: 1, Err: errNotText})
			return
		}
		r := reader{lines: newLines(text), yield: yield, progress: progress}
		r.readAll()
	}, nil
}

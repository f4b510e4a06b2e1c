package judge

import (
	"io"
	"strconv"
	"strings"

	"tictactoe/engine/internal/sheet"
)

// Examples holds the six games of the classic exercise.
const Examples = `"xxoooxxox",
"o x xox  ",
"xx oxxooo",
"o xooox x",
" xo ox  o",
"x oxo xox",
`

// practice holds every line for both marks, wins on the ninth move, ties and
// unfinished games, shuffled.
const practice = `
..x.xo.xo oo.xo.xxx o..oxxo.x xxo.oox.x x.o.xo..x xxxo.x.oo
oxooxxxox xxoooxxox ooo.x..xx xooxx.oxo oxxxoxoox .ooxoxoxx
oxxx.xooo ox.xooxxo xoxoxoxox x.....xoo xoxoox..x xoxoxxoxo
x..xooxox ooxxooxx. xxooxxxoo xxo.xo..o xx.oooxxo .x.xxooxo
ooxxxxoxo xoooxx... oox.x.x.. .ooxxxox. .ox.o.xox xxoxxooox`

// WritePractice writes thirty boards for a class to judge, as a CSV file for
// Excel with the columns no, board and answer. The last is left empty unless
// answers is set. [Read] reads the file, and [Entry.Check] marks it.
func WritePractice(w io.Writer, separator rune, answers bool) error {
	rows := [][]string{{"no", "board", "answer"}}
	for i, board := range strings.Fields(practice) {
		answer := ""
		if answers {
			verdict := Entry{Board: strings.ReplaceAll(board, ".", " ")}.Verdict()
			answer = [...]string{XWins: "X wins", OWins: "O wins", Tie: "tie", Unfinished: "unfinished"}[verdict]
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), board, answer})
	}
	return sheet.NewWriter(w, separator).WriteAll(rows)
}

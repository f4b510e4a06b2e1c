package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The headings that the manual gives, as [plain] writes them.
const (
	boardHeadings  = "board cells grid position"
	pupilHeadings  = "studentanswer youranswer"
	answerHeadings = "answer winner " + pupilHeadings
)

// partHeadings head the rows or the cells of a board, in order.
var partHeadings = [...]string{
	"row1 row2 row3",
	"tl tm tr ml mm mr bl bm br",
	"topleft topmiddle topright middleleft middle middleright bottomleft bottommiddle bottomright",
	"a1 a2 a3 b1 b2 b3 c1 c2 c3",
	"a b c d e f g h i",
}

var spellings = strings.NewReplacer("square", "", "centre", "middle", "center", "middle", "middlemiddle", "middle")

// plain returns a heading's letters and digits, in lower case.
func plain(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' { // a spreadsheet's #NAME? is no heading
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func isOneOf(heading, list string) bool { return slices.Contains(strings.Fields(list), plain(heading)) }

// isHeader reports whether a row has any of the manual's headings.
func isHeader(row Row) bool {
	isKnown := func(field string) bool { return isOneOf(field, "name "+answerHeadings) }
	return slices.ContainsFunc(row.Fields, isKnown) || len(headedBoards(row)) > 0
}

// headedBoards lists the columns that the manual's headings say hold a board.
func headedBoards(header Row) (boards [][]int) {
	var headings []string
	for _, field := range header.Fields[:min(len(header.Fields), mostColumns)] {
		headings = append(headings, spellings.Replace(plain(field)))
	}
	sets := partHeadings[:]
	for i, heading := range headings {
		if isOneOf(heading, boardHeadings) {
			boards = append(boards, []int{i + 1})
		}
		if stem, isEighth := strings.CutSuffix(heading, "8"); isEighth {
			sets = append(slices.Clip(sets), numbered(stem, 0), numbered(stem, 1))
		}
	}
	for _, set := range sets {
		var columns []int
		for heading := range strings.FieldsSeq(set) {
			columns = append(columns, slices.Index(headings, heading)+1)
		}
		if !slices.Contains(columns, 0) {
			boards = append(boards, columns)
		}
	}
	return boards
}

// numbered returns nine headings that differ only in their last digit.
func numbered(stem string, first int) (set string) {
	for i := range cells {
		set += stem + strconv.Itoa(first+i) + " "
	}
	return set
}

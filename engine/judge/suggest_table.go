package judge

import (
	"cmp"
	"slices"
	"strings"
)

// suggestTable settles the headings, then the board, then the answer, and keeps
// the first doubt. It returns how many rows have more than one column.
func (r *reading) suggestTable(sample string, stated Layout) (wideRows int) {
	r.recallSheet(sample)
	rows := slices.Collect(Rows(sample, r.Layout))
	r.isHeaded = r.results > 0
	for _, row := range rows {
		if row.filled() > 1 || len(row.Fields) >= cells {
			wideRows++
		}
	}
	if r.Header == 0 {
		r.doubt = r.suggestHeader(rows, stated)
	}

	header := Headings(sample, r.Layout)
	rows = slices.DeleteFunc(rows, func(row Row) bool { return row.Line <= r.Header || row.Line < r.top })
	r.width = len(header.Fields)
	if r.width <= 1 {
		r.width = usualWidth(rows)
	}

	if !r.hasBoard() {
		r.ask(r.suggestBoard(header, rows, stated))
	}
	if r.Answer == 0 {
		r.ask(r.suggestAnswer(header, rows, stated))
	}
	return wideRows
}

func (r *reading) ask(doubt Doubt) {
	if r.doubt.About == 0 {
		r.doubt = doubt
	}
}

// suggestHeader looks above the first board. If exactly one row there has any of
// the manual's headings, that is the header. Any other may be a pupil's, unless it
// stands apart as a title does.
func (r *reading) suggestHeader(rows []Row, stated Layout) Doubt {
	first := slices.IndexFunc(rows, func(row Row) bool { return len(r.placesIn(row)) > 0 })
	above := rows
	if first >= 0 {
		above = rows[:first]
	}
	headers := slices.DeleteFunc(slices.Clone(above), func(row Row) bool { return !isHeader(row) })
	switch {
	case len(headers) > 0:
		r.Header = headers[0].Line
	case first <= 0:
		return Doubt{}
	default:
		r.Header = above[first-1].Line
		standsApart := len(above[first-1].Fields) == 1 || r.Header+1 < rows[first].Line
		if standsApart && !slices.ContainsFunc(above, func(row Row) bool { return row.filled() > 1 }) {
			r.Header, r.top = 0, rows[first].Line
		}
	}
	if len(headers) == 1 || r.top > 0 {
		return Doubt{}
	}
	headed, bare := stated, stated
	headed.Header, bare.Header = r.Header, None
	return Doubt{WhichHeader, []Layout{headed, bare}}
}

// placesIn lists the runs of 1, 3 or 9 columns in which a row has a board.
func (r *reading) placesIn(row Row) (places [][]int) {
	holdsBoard := func(columns []int) bool {
		entry := r.entry(row.Line, boardIn(row, columns))
		return entry.Board != "" && !isBlank(entry.Text)
	}
	if first := strings.TrimSpace(row.Fields[0]); strings.IndexAny(first, "[{") == 0 {
		return nil // an array has commas too
	}
	if r.hasBoard() && holdsBoard(r.Board) {
		return [][]int{r.Board}
	}
	for _, size := range [...]int{1, side, cells} {
		var columns []int
		for end := 1; end <= min(len(row.Fields), mostColumns); end++ {
			columns = append(columns, end)
			if end >= size && holdsBoard(columns[end-size:]) {
				places = append(places, slices.Clone(columns[end-size:]))
			}
		}
	}
	return places
}

// usualWidth returns the number of columns that most rows have.
func usualWidth(rows []Row) (usual int) {
	rowsOf := map[int]int{}
	for _, row := range rows {
		width := len(row.Fields)
		rowsOf[width]++
		if cmp.Or(rowsOf[width]-rowsOf[usual], width-usual) > 0 {
			usual = width
		}
	}
	return usual
}

// suggestBoard takes the only columns that are headed as a board, or hold one.
func (r *reading) suggestBoard(header Row, rows []Row, stated Layout) Doubt {
	places := headedBoards(header)
	headed := slices.Concat(places...)
	r.isHeaded = len(headed) > 0
	for _, row := range rows {
		for _, place := range r.placesIn(row) {
			isKnown := slices.ContainsFunc(places, func(known []int) bool { return slices.Equal(known, place) })
			isHeaded := slices.ContainsFunc(place, func(column int) bool { return slices.Contains(headed, column) })
			if !isKnown && !isHeaded && row.filled() <= r.width {
				places = append(places, place)
			}
		}
	}
	doubt := Doubt{About: WhichBoard}
	for _, place := range places {
		stated.Board = place
		doubt.Options = append(doubt.Options, stated)
	}
	if len(places) == 0 || r.Board != nil { // which has been stated only in part
		return doubt
	}

	r.Board = places[0]
	hasLabels := slices.ContainsFunc(rows, func(row Row) bool { return r.rowEntry(row).Label != "" })
	switch parts := len(r.Board); {
	case len(places) > 1:
		return doubt
	case r.isHeaded:
		return Doubt{}
	case parts == side && len(rows) >= side && !hasLabels:
		doubt.About = SideBySide
		return doubt
	case parts > 1 && strings.TrimSpace(header.Field(r.Board[0])) != "": // unknown headings may give another order
		return doubt
	}
	return Doubt{}
}

// suggestAnswer takes the column that is headed as the pupils', or else the only
// one that could hold answers. One that has only its verdicts to show for it could
// be a tick or a key, beside answers in words that are not known here.
func (r *reading) suggestAnswer(header Row, rows []Row, stated Layout) Doubt {
	var could, pupils, others []Layout
	for column := 1; column <= min(r.width, mostColumns); column++ {
		stated.Answer = column
		hasVerdict := func(row Row) bool { return parseAnswer(r.Marks.answer(row.Field(column))) != 0 }
		switch heading := header.Field(column); {
		case slices.Contains(r.Board, column):
		case isOneOf(heading, pupilHeadings):
			pupils = append(pupils, stated)
		case isOneOf(heading, answerHeadings), slices.ContainsFunc(rows, hasVerdict):
			could = append(could, stated)
		case plain(heading) != "" && (could != nil || r.Board != nil && column > r.Board[0]):
			others = append(others, stated)
		}
	}
	switch {
	case len(pupils) > 0:
		could = pupils
	case len(could) == 1 && !isOneOf(header.Field(could[0].Answer), "answer"):
		could = append(could, others...)
	}
	if len(could) > 1 {
		stated.Answer = None
		return Doubt{WhichAnswer, append(could, stated)}
	}
	for _, only := range could {
		r.Answer = only.Answer
	}
	return Doubt{}
}

package terminal

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine/judge"
)

// layoutChoices are the flags that say how an input is laid out.
type layoutChoices struct {
	stated        judge.Layout
	board, answer string // columns, which may be named by their headings
}

func layoutFlags(flags *flag.FlagSet) *layoutChoices {
	c := new(layoutChoices)
	flags.StringVar(&c.board, "board", "", "")
	flags.StringVar(&c.answer, "answer", "", "")
	flags.Func("marks", "", func(text string) (err error) {
		c.stated.Marks, err = judge.ParseMarks(text)
		return err
	})
	flags.Func("format", "", func(name string) error {
		c.stated.Format = judge.Format(name)
		if !slices.Contains(judge.Formats, c.stated.Format) {
			return fmt.Errorf("use one of %v", judge.Formats)
		}
		return nil
	})
	flags.Func("header", "", func(text string) error {
		line, err := strconv.Atoi(text)
		if err != nil || line < 0 {
			return errors.New("give the number of the line that has the headings, or 0 for none")
		}
		c.stated.Header = cmp.Or(line, judge.None)
		return nil
	})
	return c
}

// layout returns what the flags state, with the columns as numbers.
func (c *layoutChoices) layout(text string) (stated judge.Layout, err error) {
	stated = c.stated
	table := stated
	table.Answer = 1 // only a table has columns
	table, _ = judge.Suggest(text, table)
	header := judge.Headings(text, table)

	if c.board != "" {
		stated.Board, err = findColumns(header, c.board)
		isEachOnce := len(slices.Compact(slices.Sorted(slices.Values(stated.Board)))) == len(stated.Board)
		if n := len(stated.Board); err != nil || n != 1 && n != 3 && n != 9 || !isEachOnce {
			return stated, errors.Join(errors.New("-board takes 1, 3 or 9 columns, such as 2, 4,5,6 or 2-10"), err)
		}
	}
	if c.answer == "0" {
		stated.Answer = judge.None
	} else if c.answer != "" {
		stated.Answer, err = findColumn(header, c.answer)
	}
	if isNamed := strings.Trim(c.board+c.answer, "0123456789,- ") != ""; isNamed {
		stated.Header = table.Header // which the names have settled
	}
	return stated, err
}

// findColumns reads a list of columns and ranges, or one heading with commas in it.
func findColumns(header judge.Row, list string) (columns []int, err error) {
	if column, err := findColumn(header, list); err == nil {
		return []int{column}, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		var first, last int
		if _, notRange := fmt.Sscanf(item, "%d-%d", &first, &last); notRange != nil || first < 1 {
			if first, err = findColumn(header, item); err != nil {
				return nil, err
			}
			last = first
		}
		for column := first; column <= min(last, first+9); column++ {
			columns = append(columns, column)
		}
	}
	return columns, nil
}

// findColumn reads a column's number from 1, or a heading that only one column has.
func findColumn(header judge.Row, name string) (column int, err error) {
	name = strings.TrimSpace(name)
	if column, err := strconv.ParseUint(name, 10, 10); err == nil && column > 0 {
		return int(column), nil
	}
	for i, heading := range header.Fields {
		if !strings.EqualFold(strings.TrimSpace(heading), name) {
			continue
		}
		if column > 0 {
			return 0, fmt.Errorf("columns %d and %d are both headed %q: give the number of one", column, i+1, name)
		}
		column = i + 1
	}
	if column == 0 {
		return 0, fmt.Errorf("no column is headed %q: the headings are %.40q", name, header.Fields)
	}
	return column, nil
}

func columnName(header judge.Row, column int) string {
	if heading := header.Field(column); heading != "" {
		return fmt.Sprintf("column %d, %.60q", column, heading)
	}
	return fmt.Sprintf("column %d", column)
}

var questions = [...]string{
	judge.WhichFormat: "the input can be read in more than one format, which find different boards. Say which with -format",
	judge.WhichHeader: "the line above the first board may be headings, or a row without a board. Say which with -header",
	judge.WhichBoard:  "it is not certain which columns hold the board, in the order of its cells or rows. Say which with -board",
	judge.SideBySide:  "these columns may be the rows of one board, or grids that stand side by side. Put grids one under another, or confirm with -board",
	judge.WhichAnswer: "more than one column could hold the answers, so none is marked. Say which with -answer",
}

// ask shows the first rows, and the flags that would settle a doubt.
func (c console) ask(text string, layout judge.Layout, doubt judge.Doubt) {
	c.warn("tictactoe: %s", questions[doubt.About])
	shown := 0
	for row := range judge.Rows(text, layout) {
		c.warn("  line %d: %.30q", row.Line, row.Fields[:min(len(row.Fields), 30)])
		if shown++; shown >= 3 && row.Line > layout.Header {
			break
		}
	}
	header := judge.Headings(text, layout)
	for _, option := range doubt.Options {
		switch doubt.About {
		case judge.WhichFormat:
			c.warn("  -format %s", option.Format)
		case judge.WhichHeader:
			c.warn("  -header %d", max(option.Header, 0))
		case judge.WhichAnswer:
			if option.Answer > 0 {
				c.warn("  -answer %d  (%s)", option.Answer, columnName(header, option.Answer))
			}
		default:
			c.warn("  -board %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(option.Board), "[]"), " ", ","))
		}
	}
	if len(doubt.Options) == 0 {
		c.warn("No board was found in any column: %s", useMarks)
	}
}

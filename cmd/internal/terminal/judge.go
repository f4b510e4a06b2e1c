package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"

	"tictactoe/engine/judge"
)

// judge is the second classic exercise: draw each board and name its winner.
func (c console) judge(args []string) error {
	flags := newFlags("judge")
	choices := layoutFlags(flags)
	encoding := flags.String("encoding", "", "")
	check, sheet := flags.Bool("check", false, ""), flags.Bool("csv", false, "")
	if err := parseFlags(flags, args, 1, "give one file at a time"); err != nil {
		return err
	}
	text, err := c.readText(flags.Arg(0), *encoding)
	if err != nil {
		return err
	}
	stated, err := choices.layout(text)
	if err != nil {
		return usageError{err}
	}

	layout, doubt := judge.Suggest(text, stated)
	if doubt.HoldsBack() || doubt.About != 0 && (*check || *sheet) {
		c.ask(text, layout, doubt)
		if doubt.HoldsBack() || *check {
			return errUnsettled
		}
	}
	out := c.out
	if *sheet {
		out = io.Discard
	}
	t, err := c.report(out, judge.Read(text, layout), *check)
	if err == nil && *sheet && t.games > 0 {
		err = judge.WriteSheet(c.out, text, layout, ',', note)
	}
	if err != nil {
		return err
	}
	if *check && layout.Answer > 0 {
		c.warn("marked: %s", columnName(judge.Headings(text, layout), layout.Answer))
	}
	return c.conclude(t, *check)
}

// report prints the verdicts. An unreadable board keeps its number, so that
// game N is always the Nth board of the input.
func (c console) report(w io.Writer, entries iter.Seq[judge.Entry], check bool) (t totals, err error) {
	out := bufio.NewWriter(w)
	for entry := range entries {
		t.add(entry)
		if entry.Board != "" {
			if err := printGame(out, t.games, entry); err != nil {
				return t, err
			}
		}
		for _, remark := range remarks(t.games, entry, check) {
			// On a screen the remark belongs after the boards that came before it.
			if err := out.Flush(); err != nil {
				return t, err
			}
			c.warn("line %d: %s", entry.Line, remark)
		}
	}
	return t, out.Flush()
}

func printGame(out io.Writer, number int, entry judge.Entry) error {
	var grid []byte
	for pos, mark := range []byte(entry.Board) {
		grid = append(grid, ' ', mark)
		if pos%3 == 2 {
			grid = append(grid, '\n')
		}
	}
	return say(out, "%sGame %d: %s\n", grid, number, entry.Verdict())
}

// totals counts what has been judged.
type totals struct {
	games, unreadable int
	answers           [judge.UnclearAnswer + 1]int
	otherMarks        bool // stating the marks might mend an entry
}

func (t *totals) add(entry judge.Entry) {
	if entry.Passed {
		return
	}
	t.games++
	t.answers[entry.Check()]++
	if fault := entry.Fault; fault.Kind != 0 {
		t.unreadable++
		t.otherMarks = t.otherMarks || fault.Kind == judge.UnknownMark || fault.Kind == judge.UnclearZero
	}
}

const useMarks = "if the boards use other marks, state them as X,O,BLANK, such as -marks 1,-1,0 or -marks X,O,E"

var errNoAnswers = errors.New("no answer to check: put X, O, tie or no winner beside each board, in a column headed Student answer or named by -answer")

// conclude sums the marking up, and gives the command's outcome.
func (c console) conclude(t totals, check bool) error {
	if t.otherMarks || t.games == 0 {
		c.warn("note: %s", useMarks)
	}
	wrong, unclear := t.answers[judge.Disagrees], t.answers[judge.UnclearAnswer]
	compared := t.answers[judge.Agrees] + wrong
	switch {
	case t.games == 0:
		return errNoBoards
	case check && compared+unclear == 0:
		return errNoAnswers
	case check && compared < t.games:
		c.warn("%d of the %d rows could not be marked; of the rest, %d of %d disagree", t.games-compared, t.games, wrong, compared)
	case check:
		c.warn("%d of %d disagree", wrong, compared)
	}
	if t.unreadable > 0 || check && wrong+unclear > 0 {
		return errReported
	}
	return nil
}

// remarks returns what standard error says of an entry.
func remarks(game int, entry judge.Entry, check bool) (list []string) {
	whose := ""
	if entry.Label != "" {
		whose = fmt.Sprintf(" (%.60q)", entry.Label)
	}
	switch {
	case entry.Passed:
		return []string{fmt.Sprintf("passed over: %.80q", entry.Text)}
	case entry.Fault.Kind != 0:
		return []string{"error: " + explain(entry) + whose}
	case unreachable(entry) != "":
		list = append(list, fmt.Sprintf("warning: game %d could not have happened: %s", game, unreachable(entry)))
	}
	if !check {
		return list
	}
	switch entry.Check() {
	case judge.Disagrees:
		verdict := [...]string{"X wins", "O wins", "it is a tie", "it is unfinished", "both players have a line"}[entry.Verdict()]
		list = append(list, fmt.Sprintf("disagreement: game %d is answered %.60q, but %s%s", game, entry.Answer, verdict, whose))
	case judge.UnclearAnswer:
		list = append(list, fmt.Sprintf("error: game %d is answered %.60q, which is not X, O, tie, unfinished or no winner%s", game, entry.Answer, whose))
	}
	return list
}

package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"tictactoe/engine/judge"
)

// judge is the second classic exercise: draw each board and name its winner.
func (c console) judge(args []string) error {
	flags := newFlags("judge")
	var options judge.Options
	flags.Func("marks", "", func(text string) (err error) {
		options.Marks, err = judge.ParseMarks(text)
		return err
	})
	check := flags.Bool("check", false, "")
	if err := parseFlags(flags, args, 1, "give one file at a time"); err != nil {
		return err
	}
	in := c.in
	if name := flags.Arg(0); flags.NArg() == 1 && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	data, err := c.readBoards(in)
	if err != nil {
		return err
	}
	entries, summary, err := options.Read(data)
	if err != nil {
		return err
	}
	return c.report(entries, summary, *check)
}

// readBoards reads no more than it takes to see that the input is too large.
func (c console) readBoards(in io.Reader) ([]byte, error) {
	if file, ok := in.(fs.File); ok {
		switch info, err := file.Stat(); {
		case err != nil: // reading will tell what is wrong, if anything
		case info.Mode().IsRegular() && info.Size() > judge.MaxBytes:
			return nil, judge.ErrTooLarge
		case isKeyboard(info):
			c.warn("Type or paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
		}
	}
	return io.ReadAll(io.LimitReader(in, judge.MaxBytes+1))
}

func isKeyboard(info fs.FileInfo) bool {
	if info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

// report prints the verdicts. An unreadable board keeps its number, so that
// game N is always the Nth board of the input.
func (c console) report(entries iter.Seq[judge.Entry], summary *judge.Summary, check bool) error {
	out := bufio.NewWriter(c.out)
	var t totals
	for entry := range entries {
		t.add(entry)
		if entry.Err == nil {
			if err := printGame(out, t.games, entry); err != nil {
				return err
			}
		}
		for _, remark := range remarks(t.games, entry, check) {
			// On a screen the remark belongs after the boards that came before it.
			if err := out.Flush(); err != nil {
				return err
			}
			c.warn("line %d: %s", entry.Line, remark)
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	if summary.Titles == 1 {
		c.warn("note: line %d was passed over as a title or comment", summary.FirstTitle)
	} else if summary.Titles > 1 {
		c.warn("note: %d lines were passed over as titles or comments, the first on line %d", summary.Titles, summary.FirstTitle)
	}
	if t.otherMarks {
		c.warn("note: if the boards use other marks, state them as X,O,BLANK, such as -marks 1,-1,0 or -marks X,O,E")
	}
	return c.conclude(t, check)
}

// totals counts what has been judged.
type totals struct {
	games, unreadable int
	answers           [judge.UnclearAnswer + 1]int
	otherMarks        bool // stating the marks might mend an entry
}

func (t *totals) add(entry judge.Entry) {
	t.games++
	if fault, ok := errors.AsType[judge.Fault](entry.Err); ok {
		t.unreadable++
		t.otherMarks = t.otherMarks || fault.Kind == judge.UnknownMark || fault.Kind == judge.UnclearZero
	} else {
		t.answers[entry.Check()]++
	}
}

var errNoAnswers = errors.New("no answer to check: put X, O, tie or no winner beside each board, in a column headed Answer")

// conclude sums the marking up, and gives the command's outcome.
func (c console) conclude(t totals, check bool) error {
	wrong, unclear, missing := t.answers[judge.Disagrees], t.answers[judge.UnclearAnswer], t.answers[judge.Unanswered]
	compared := t.answers[judge.Agrees] + wrong
	switch {
	case t.games == 0:
		return judge.ErrNoBoards
	case check && compared+unclear == 0 && missing > 0:
		return errNoAnswers
	case check && unclear+missing > 0:
		c.warn("%d of %d disagree; %d more could not be compared", wrong, compared, unclear+missing)
	case check && compared > 0:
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
	if entry.Err != nil {
		return []string{"error: " + entry.Err.Error() + whose}
	}
	if reason := entry.Unreachable(); reason != "" {
		list = append(list, fmt.Sprintf("warning: game %d could not have happened: %s", game, reason))
	}
	if !check {
		return list
	}
	switch entry.Check() {
	case judge.Disagrees:
		verdict := [...]string{"X wins", "O wins", "it is a tie", "it is unfinished", "both players have a line"}[entry.Verdict()]
		list = append(list, fmt.Sprintf("disagreement: game %d is answered %.60q, but %s%s", game, entry.Answer, verdict, whose))
	case judge.UnclearAnswer:
		if entry.HasRivalAnswers() {
			return append(list, fmt.Sprintf(`error: game %d has answers that differ, %.120q: head the column to mark "Student answer"%s`, game, entry.Answer, whose))
		}
		list = append(list, fmt.Sprintf("error: game %d is answered %.60q, which is not X, O, tie, unfinished or no winner%s", game, entry.Answer, whose))
	}
	return list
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

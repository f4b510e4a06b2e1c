package terminal

import (
	"bufio"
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
	entries, err := judge.Read(data, nil)
	if err != nil {
		return err
	}
	return c.report(entries)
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
func (c console) report(entries iter.Seq[judge.Entry]) error {
	out := bufio.NewWriter(c.out)
	games, unreadable := 0, false
	for entry := range entries {
		games++
		var remark string
		if entry.Err != nil {
			unreadable = true
			remark = "error: " + entry.Err.Error()
		} else {
			if err := printGame(out, games, entry); err != nil {
				return err
			}
			if reason := entry.Unreachable(); reason != "" {
				remark = fmt.Sprintf("warning: game %d could not have happened: %s", games, reason)
			}
		}
		if remark != "" {
			// On a screen the remark belongs after the boards that came before it.
			if err := out.Flush(); err != nil {
				return err
			}
			c.warn("line %d: %s", entry.Line, remark)
		}
	}
	switch err := out.Flush(); {
	case err != nil:
		return err
	case games == 0:
		return judge.ErrNoBoards
	case unreadable:
		return errReported
	}
	return nil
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

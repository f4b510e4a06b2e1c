// Package terminal is the code of the tictactoe command, a thin front end to
// the engine. Start reading at play.go, which is the classic exercise.
package terminal

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"unicode"

	"tictactoe/engine"
)

// The exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // some input was bad, or reading or writing failed
	exitUsage  = 2 // the command line was bad, or has to say more
)

// errReported fails a command that has already said what was wrong.
var errReported = errors.New("some input was bad")

// errUnsettled fails one that has said which flag it needs.
var errUnsettled = errors.New("the input is ambiguous")

// A usageError is a fault in the command line.
type usageError struct{ error }

// A console is the three standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// Run carries out the command line args, given without the program's name, and
// returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := console{stdin, stdout, stderr}
	err := c.dispatch(args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(c.out, help())
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errUnsettled):
		return exitUsage
	case errors.As(err, new(usageError)):
		c.warn("tictactoe: %v\nRun \"tictactoe help\" to see the commands and their flags.", err)
		return exitUsage
	case !errors.Is(err, errReported):
		c.warn("tictactoe: %v", err)
	}
	return exitFailed
}

func (c console) dispatch(args []string) error {
	if len(args) == 0 {
		return play(c.in, c.out)
	}
	switch command, args := args[0], args[1:]; command {
	case "judge":
		return c.judge(args)
	case "move":
		return c.move(args)
	case "analyze":
		return c.analyze(args)
	case "convert":
		return c.convert(args)
	case "version", "-version", "--version":
		return say(c.out, "tictactoe %s", engine.Version)
	case "help", "-help", "--help", "-h":
		return flag.ErrHelp
	default:
		if strings.HasPrefix(command, "-") {
			return usageError{fmt.Errorf("unexpected flag %q: flags come after the command, as in \"tictactoe move -level easy\"", command)}
		}
		return usageError{fmt.Errorf("unknown command %q: use judge, move, analyze, convert, version or help, or none to play", command)}
	}
}

// warn writes a line to standard error. If that fails there is nowhere to say so.
// A file's name may hold codes that a terminal would obey, so those are replaced.
func (c console) warn(format string, args ...any) {
	fmt.Fprintln(c.err, strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, fmt.Sprintf(format, args...)))
}

// newFlags returns a flag set that leaves all printing to [Run].
func newFlags(command string) *flag.FlagSet {
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parseFlags reads a command's flags, after which maxArgs arguments may follow.
// tooMany tells someone who gave more what to do.
func parseFlags(flags *flag.FlagSet, args []string, maxArgs int, tooMany string) error {
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return err
	case err != nil:
		return usageError{fmt.Errorf("%s: %w", flags.Name(), err)}
	case flags.NArg() > maxArgs:
		return usageError{fmt.Errorf("%s: unexpected argument %q: %s", flags.Name(), flags.Arg(maxArgs), tooMany)}
	}
	return nil
}

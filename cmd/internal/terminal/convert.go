package terminal

import (
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/engine"
	"tictactoe/engine/record"
)

// convert prints one game record in the notation, or as SGF.
func (c console) convert(args []string) error {
	flags := newFlags("convert")
	name, to := flags.String("rules", engine.FiveInARow.String(), ""), flags.String("to", "", "")
	if err := parseFlags(flags, args, 1, "give the flags first, and then one file"); err != nil {
		return err
	}
	rules, err := engine.ParseRules(*name)
	if *to != "" && *to != "sgf" {
		err = errors.New("-to takes only sgf")
	}
	if err != nil {
		return usageError{err}
	}
	// A record's moves are ASCII, whatever the encoding of its names and comments.
	data, err := c.readFile(flags.Arg(0))
	if err != nil {
		return err
	}
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	read, err := record.Read(text, rules)
	if text = read.Game.String(); err == nil && *to == "sgf" {
		text, err = record.WriteSGF(read, read.Format == record.Gomocalc)
	}
	if err != nil {
		return err
	}
	return say(c.out, "%s", text)
}

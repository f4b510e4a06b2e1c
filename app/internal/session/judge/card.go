package judge

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/judge"
)

// verdicts are in the order of [judge.Verdict].
var verdicts = [...]string{"judge.verdict.x", "judge.verdict.o", "judge.verdict.tie", "judge.verdict.unfinished", "judge.verdict.both"}

func numberedCard(e *entry) scene.Card {
	c := scene.Card{Title: text.M("judge.card.line", "line", e.Line), Label: text.Quote(e.Label), Fault: explain(e.Entry)}
	if e.Passed {
		c.Label = text.Quote(e.Text)
	}
	if e.Board != "" {
		c = card(e.Entry)
		c.Title = text.M("judge.card.read", "number", e.game, "line", e.Line)
	}
	return c
}

func card(entry judge.Entry) scene.Card {
	picture := variant.Board3x3(entry.Board)
	c := scene.Card{
		Picture:   picture,
		Described: picture.InWords(),
		Verdict:   text.M(verdicts[entry.Verdict()]),
		Label:     text.Quote(entry.Label),
		Flaw:      obstacle(entry),
	}
	for _, line := range entry.Lines() {
		numbers := fmt.Sprintf("%d-%d-%d", line[0], line[1], line[2])
		c.Lines = text.List(c.Lines, text.M("judge.line", "mark", picture.Contents()[line[0]], "cells", numbers))
	}
	if game, playable := entry.Game(); playable {
		// The line tells two cards of one board apart, for Back to return to the right one.
		c.Link = link.Link{HasGame: true, Game: game}.String() + "?line=" + strconv.Itoa(entry.Line)
	}
	return c
}

// marking says how the answer beside a board compares with its verdict.
func marking(entry judge.Entry) scene.Marking {
	m, id := scene.Marking{Icon: scene.IconHelp, Look: "muted"}, "judge.answer.none"
	switch entry.Check() {
	case judge.Agrees:
		m.Icon, m.Look, id = scene.IconCheck, "agrees", "judge.answer.agrees"
	case judge.Disagrees:
		m.Icon, m.Look, id = scene.IconClose, "disagrees", "judge.answer.disagrees"
	case judge.UnclearAnswer:
		id = "judge.answer.unclear"
	}
	m.Text = text.M(id, "answer", text.Quote(entry.Answer))
	return m
}

// The sentences on each kind of fault, and on each reason why no game reaches a board.
var (
	faults = [...]string{
		judge.NoBoard: "judge.fault.nothing", judge.UnknownMark: "judge.fault.mark", judge.WrongCount: "judge.fault.few",
		judge.WrongHeight: "judge.fault.rows", judge.WrongWidth: "judge.fault.width", judge.UnclearSpaces: "judge.fault.spaces",
		judge.UnclearZero: "judge.fault.zero", judge.OtherFormat: "judge.fault.format",
	}
	obstacles = [...]string{
		judge.UnevenMarks: "judge.unreachable.uneven", judge.TwoWinners: "judge.unreachable.both",
		judge.OMovedLate: "judge.unreachable.o-late", judge.XMovedLate: "judge.unreachable.x-late",
	}
)

// explain says why an entry was not read, if it was not.
func explain(entry judge.Entry) text.Msg {
	f := entry.Fault
	id := faults[f.Kind]
	first, _ := utf8.DecodeRuneInString(f.Found)
	switch {
	case f.Kind == judge.WrongCount && f.Count > f.Want:
		id = "judge.fault.many"
	case f.Found != "" && first > unicode.MaxASCII: // it may look just like an x or an o
		id = "judge.fault.character"
	}
	return text.M(id, "text", text.Quote(entry.Text), "found", text.Quote(f.Found), "code", fmt.Sprintf("%U", first), "n", f.Count, "want", f.Want)
}

// obstacle says why no game could reach a board, if none could.
func obstacle(entry judge.Entry) text.Msg {
	o := entry.Obstacle()
	return text.M(obstacles[o.Kind], "x", o.X, "o", o.O)
}

// note words the saved file's note on an entry.
func note(entry judge.Entry) string { return text.Join(explain(entry), obstacle(entry)).String() }

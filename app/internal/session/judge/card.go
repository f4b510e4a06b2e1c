package judge

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/judge"
)

var verdicts = [...]text.Msg{
	judge.XWins: text.M("judge.verdict.x"), judge.OWins: text.M("judge.verdict.o"), judge.BothWin: text.M("judge.verdict.both"),
	judge.Tie: text.M("judge.verdict.tie"), judge.Unfinished: text.M("judge.verdict.unfinished"),
}

// A picture is a board of nine characters, which no game need reach.
type picture string

func (p picture) Drawing() scene.Drawing {
	drawing := scene.Drawing{Columns: 3, Rows: 3, Strikes: judge.Entry{Board: string(p)}.Lines()}
	for _, mark := range p {
		drawing.Marks = append(drawing.Marks, scene.Mark(strings.TrimSpace(string(mark))))
	}
	return drawing
}

// contents says what each cell of a board holds.
func contents(board string) []text.Msg {
	grid, _ := engine.ParseGrid(board) // an entry's board is well formed
	cells := make([]text.Msg, len(board))
	for cell := range cells {
		cells[cell] = variant.Content(grid.At(cell))
	}
	return cells
}

func numberedCard(number int, entry judge.Entry) scene.Card {
	if entry.Err != nil {
		return scene.Card{Title: text.M("judge.card.line", "line", entry.Line), Label: label(entry), Fault: explain(entry)}
	}
	c := card(entry)
	if c.Title = text.M("judge.card.read", "number", number, "line", entry.Line); entry.Line == 0 {
		c.Title = text.M("judge.card.tapped", "number", number)
	}
	return c
}

func card(entry judge.Entry) scene.Card {
	cells := contents(entry.Board)
	c := scene.Card{
		Picture:   picture(entry.Board),
		Described: text.M("judge.picture", "top", text.List(cells[:3]...), "middle", text.List(cells[3:6]...), "bottom", text.List(cells[6:]...)),
		Verdict:   verdicts[entry.Verdict()],
		Label:     label(entry),
		Flaw:      obstacle(entry),
	}
	for _, line := range entry.Lines() {
		numbers := strconv.Itoa(line[0]) + "-" + strconv.Itoa(line[1]) + "-" + strconv.Itoa(line[2])
		c.Lines = text.List(c.Lines, text.M("judge.line", "mark", cells[line[0]], "cells", numbers))
	}
	if game, playable := entry.Game(); playable {
		c.Link = link.Link{HasGame: true, Game: game}.String()
	}
	return c
}

// marking says how the answer beside a board compares with its verdict.
func marking(entry judge.Entry) scene.Marking {
	answer := quote(shorten(entry.Answer, 40))
	switch entry.Check() {
	case judge.Agrees:
		return scene.Marking{Icon: scene.IconCheck, Look: "agrees", Text: text.M("judge.answer.agrees", "answer", answer)}
	case judge.Disagrees:
		return scene.Marking{Icon: scene.IconClose, Look: "disagrees", Text: text.M("judge.answer.disagrees", "answer", answer)}
	case judge.UnclearAnswer:
		why := text.M("judge.answer.unclear", "answer", answer)
		if entry.HasRivalAnswers() {
			why = text.M("judge.answer.rivals", "answers", quote(shorten(entry.Answer, 120)))
		}
		return scene.Marking{Icon: scene.IconHelp, Look: "muted", Text: why}
	}
	return scene.Marking{Icon: scene.IconHelp, Look: "muted", Text: text.M("judge.answer.none")}
}

// label returns as much of an entry's label as suits a card, which shows the answer apart.
func label(entry judge.Entry) text.Msg {
	label := entry.Label
	if rest, ok := strings.CutSuffix(label, entry.Answer); ok && entry.Check() != judge.Unanswered && (rest == "" || strings.HasSuffix(rest, ": ") || strings.HasSuffix(rest, ", ")) {
		label = strings.TrimRight(rest, ":, ")
	}
	if label == "" {
		return text.Msg{}
	}
	return text.Name(shorten(label, 120))
}

package puzzle

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Worksheet is a page of a Set's puzzles to print, and a page of their answers.
type Worksheet struct {
	set   progress.Set
	first int // the index of the first puzzle on it
}

const perSheet = 12

// TurnSheet chooses the sheet that starts at that puzzle.
type TurnSheet struct {
	First int
}

// Receiver is the Worksheet.
func (TurnSheet) Receiver() scene.Receiver { return link.Worksheet.Receiver() }

// Update applies an action.
func (w Worksheet) Update(a scene.Action, _ *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		return Worksheet{set: progress.SetOf(a.Link.Rules, a.Link.Name)}
	case TurnSheet:
		if a.First >= 0 && a.First < len(w.set.Puzzles()) {
			w.first = a.First
		}
	}
	return w
}

// Question asks nothing.
func (Worksheet) Question(activity.World) worker.Question { return worker.Question{} }

// Trail leads through the set's list.
func (w Worksheet) Trail() []link.Link { return append(List{w.set}.Trail(), w.link()) }

func (w Worksheet) link() link.Link {
	return link.Link{Page: link.Worksheet, Rules: w.set.Rules, Name: string(w.set.Theme)}
}

// Scene is the sheet as it will be printed, under the buttons that choose it.
func (w Worksheet) Scene(activity.World) scene.Scene {
	v, all, list := variant.Of(w.set.Rules), coach.Puzzles(w.set.Rules), w.set.Puzzles()
	sheet := scene.Worksheet{
		Title: text.M("sheet.title", "variant", v.Name, "theme", w.set.Name()), AnswersTitle: text.M("sheet.answers"),
		Rule: rule(v.Rules),
	}
	if v.HasSmallBoards() {
		sheet.Rule = text.Join(sheet.Rule, text.M("sheet.boards"))
	}
	sheet.Rule = text.Join(sheet.Rule, text.M("sheet.how"))
	for _, p := range list[w.first:min(w.first+perSheet, len(list))] {
		game, _ := engine.ParseGame(p.Game) // the list is our own
		var cells []text.Msg
		for _, cell := range p.Answers() {
			cells = append(cells, v.Cell(cell))
		}
		mover := game.Turn()
		sheet.Exercises = append(sheet.Exercises, scene.Exercise{
			Task:    text.M("sheet.task", "number", number(p, all), "task", task(v.Rules, mover, p.WinIn)),
			Answer:  text.M("sheet.answer", "number", number(p, all), "cells", text.List(cells...)),
			Picture: variant.Cropped{Game: p.Game, Margin: 3}, Ages: variant.Ages(game), Mark: variant.Drawn(mover), Answers: p.Answers(),
		})
	}
	s := activity.Page(text.M("sheet.open"), text.M("puzzle.all"), w.set.Link())
	s.Page = scene.Document{
		Intro: []scene.Part{
			scene.Tally(text.M("sheet.number", "sheet", w.first/perSheet+1, "sheets", (len(list)+perSheet-1)/perSheet)),
			scene.Buttons{
				{Label: text.M("sheet.print"), Action: activity.Do{Effect: activity.Print{}}, Primary: true},
				{Label: text.M("sheet.easier"), Action: TurnSheet{First: w.first - perSheet}, Off: w.first == 0},
				{Label: text.M("sheet.harder"), Action: TurnSheet{First: w.first + perSheet}, Off: w.first+perSheet >= len(list)},
			},
		},
		Body: []scene.Part{sheet},
	}
	return s
}

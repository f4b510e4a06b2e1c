package puzzle

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/coach"
)

// A Worksheet is a page of a Set's puzzles to print, and a page of their answers.
type Worksheet struct {
	activity.AsksNothing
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

// Trail leads through the set's list.
func (w Worksheet) Trail() []link.Link { return append(List{set: w.set}.Trail(), w.link()) }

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
		game, answers := p.Start(), p.Answers()
		sheet.Exercises = append(sheet.Exercises, scene.Exercise{
			Task:    text.M("sheet.task", "number", number(p, all), "task", task(v.Rules, game.Turn(), p.WinIn)),
			Answer:  text.M("sheet.answer", "number", number(p, all), "cells", advice.Moves(v, answers, len(answers))),
			Picture: variant.Cropped{Game: p.Game, Margin: 3}, Ages: variant.Ages(game), Mark: variant.Drawn(game.Turn()), Answers: answers,
		})
	}
	s := activity.Page(text.M("sheet.open"), text.M("puzzle.all"), w.set.Link())
	s.Page = scene.Document{
		Intro: []scene.Part{
			scene.Tally(text.M("sheet.number", "sheet", w.first/perSheet+1, "sheets", (len(list)+perSheet-1)/perSheet)),
			scene.Buttons{
				scene.Press("sheet.print", activity.Do{Effect: activity.Print{}}).PrimaryIf(true),
				scene.Press("sheet.easier", TurnSheet{First: w.first - perSheet}).OffIf(w.first == 0),
				scene.Press("sheet.harder", TurnSheet{First: w.first + perSheet}).OffIf(w.first+perSheet >= len(list)),
			},
		},
		Body: []scene.Part{sheet},
	}
	return s
}

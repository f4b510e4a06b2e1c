package judge

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// A draft is the marks for X, O and a blank, as they are being typed.
type draft struct {
	marks   [3]string
	refused bool
}

// The actions that state how the input writes its cells.
type (
	// DraftMark is a change to one of the three fields.
	DraftMark struct {
		own
		Field int
		Text  string
	}
	// StateMarks reads the input again with the marks in the fields.
	StateMarks struct{ own }
	// UsualMarks reads it again without them.
	UsualMarks struct{ own }
)

func (p *Page) updateMarks(a scene.Action, env *activity.Env) {
	in := p.input
	switch a := a.(type) {
	case DraftMark:
		p.draft.marks[a.Field], p.draft.refused = a.Text, false
		return
	case StateMarks:
		var err error
		if in.marks, err = judge.ParseMarks(strings.Join(p.draft.marks[:], ",")); err != nil {
			p.draft.refused = true
			return
		}
	case UsualMarks:
		in.marks = judge.Marks{}
	}
	p.read(in, env)
	p.reveal = true
}

// marksForm offers to read the input with other marks.
func (p Page) marksForm() *scene.MarksForm {
	form := &scene.MarksForm{Title: text.M("judge.marks"), Submit: scene.Control{Label: text.M("judge.marks.read"), Action: StateMarks{}}}
	for i, label := range [...]text.Msg{text.M("judge.marks.x"), text.M("judge.marks.o"), text.M("judge.marks.blank")} {
		form.Fields = append(form.Fields, scene.Field{
			Key: strconv.Itoa(p.reading), Label: label, Value: p.draft.marks[i], MaxLength: 16, Submit: StateMarks{},
			Typed: func(mark string) scene.Action { return DraftMark{Field: i, Text: mark} },
		})
	}
	if p.draft.refused {
		form.Problem = text.M("judge.marks.refused")
	}
	return form
}

// statedMarks says which marks are in force.
func (p Page) statedMarks() scene.Notice {
	x, o := text.Name(p.marks.X), text.Name(p.marks.O)
	stated := text.M("judge.marks.stated", "x", x, "o", o, "blank", text.Name(p.marks.Blank))
	if p.marks.Blank == "" {
		stated = text.M("judge.marks.stated.two", "x", x, "o", o)
	}
	return scene.Notice{Text: stated, Offer: &scene.Control{Label: text.M("judge.marks.usual"), Action: UsualMarks{}}}
}

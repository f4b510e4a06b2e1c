package review

import (
	"strconv"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Scene is the board at one move, what the coach makes of it, and the panel.
func (r Review) Scene(activity.World) scene.Scene {
	position, rules, verdict := r.here().position(), r.rules(), r.here().verdict
	s := activity.PageOffGame(text.M("review.title"))
	s.Strip, s.Controls, s.Panel = r.banner(), r.controls(), r.panel()
	s.Board = variant.Board(position, r.TakesMoves())
	s.Status, s.Player = r.status()

	switch {
	case r.hint.Asked():
		r.hint.Show(&s, position)
	case r.at == 0 && r.retry == 0:
		s.Detail.Text = text.M("review.any-move")
	case r.isTrying():
		s.Detail.Text = variant.Situation(position)
	case verdict != nil:
		s.Detail.Text = advice.Verdict(rules, *verdict)
		advice.DrawVerdict(&s.Board, rules, *verdict)
		if r.sumsUp {
			s.Detail.Text = text.Join(s.Detail.Text, advice.Better(&s.Board, rules, *verdict))
		}
		s.Learn = course.Link(rules, advice.Topic(*verdict))
	}
	if r.values && !r.hint.Asked() && !r.hidesAnswer() {
		advice.DrawChoices(&s.Board, rules, r.tree.choices(r.at))
	}
	r.fitExpectedMoves(&s.Board)
	if r.numbers {
		r.numberMarks(&s.Board)
	}
	return s
}

func (r Review) rules() engine.Rules { return r.Game().Rules() }

// hidesAnswer holds while the person is looking for a better move.
func (r Review) hidesAnswer() bool { return r.isTrying() && !r.hint.Told() }

func (r Review) status() (text.Msg, scene.Mark) {
	here, id := r.here(), "review.played.you"
	cell, player := here.move()
	switch {
	case r.isTrying():
		id, player = "review.find-better", player.Other()
	case r.sumsUp:
		id = "review.turning-point"
	case r.at == 0:
		id, player = "review.start", engine.Nobody
	case r.hasTried() && here.verdict == nil:
		id = "status.checking"
	case r.hasTried() && here.isFaulty():
		id = "status.not-quite"
	case r.hasTried():
		id = "review.well-done"
	case r.link.Computer == engine.Nobody || r.at > r.moves():
		id = "review.played"
	case r.link.Computer == player:
		id = "review.played.computer"
	}
	return text.M(id, "mark", variant.Mark(player), "cell", variant.Of(r.rules()).Cell(cell), "move", r.at), variant.Drawn(player)
}

// fitExpectedMoves keeps the numbers of the moves that the coach expects from
// clashing with others: they give way to a value, and go on from the marks' own.
func (r Review) fitExpectedMoves(b *scene.Board) {
	var labels []scene.Label
	for _, label := range b.Shapes.Labels {
		number, err := strconv.Atoi(label.Text)
		if err == nil && r.numbers {
			label = scene.Numbered(label.Cell, r.Game().Plies()+number)
		}
		if err != nil || b.Cells[label.Cell].Note.IsZero() {
			labels = append(labels, label)
		}
	}
	b.Shapes.Labels = labels
}

// numberMarks labels each mark with the latest move on its cell.
func (r Review) numberMarks(b *scene.Board) {
	numbers := make([]int, len(b.Cells))
	for ply, cell := range r.Game().Moves() {
		numbers[cell] = ply + 1
	}
	for cell, number := range numbers {
		if b.Marks[cell] != scene.NoMark {
			b.Cells[cell].Is("numbered", text.M("cell.move", "number", number))
			b.Shapes.Labels = append(b.Shapes.Labels, scene.Numbered(cell, number))
		}
	}
}

// summary says how well each side played.
func (r Review) summary() text.Msg {
	var made, fine [3]int
	for _, n := range r.tree[1 : r.moves()+1] {
		_, player := n.move()
		if made[player]++; !n.isFaulty() {
			fine[player]++
		}
	}
	switch rules := r.rules(); {
	case r.moves() == 0:
		return variant.Of(rules).Name
	case made == fine && coach.IsExact(rules):
		return text.M("review.no-mistakes")
	}
	return text.M("review.good-moves", "x", fine[engine.X], "xs", made[engine.X], "o", fine[engine.O], "os", made[engine.O])
}

func (r Review) banner() scene.Banner {
	if checked := r.checked(); checked < r.moves() {
		return scene.Banner{Text: text.M("review.checking", "move", checked+1, "moves", r.moves()), Done: checked, Total: r.moves()}
	}
	banner := scene.Banner{Text: r.summary()}
	if len(r.mistakes()) > 0 {
		banner.Controls = []scene.Control{scene.Press("review.next-mistake", NextMistake{})}
	} else if r.turningPoint() > 0 {
		banner.Controls = []scene.Control{scene.Press("review.largest-fall", NextMistake{})}
	}
	return banner
}

func (r Review) controls() []scene.Control {
	here := r.here()
	wrong := r.hasTried() && here.isFaulty()
	main := scene.Press("review.play-on", PlayOn{}).OffIf(here.over())
	help := advice.HintControl(Hint{}, r.TakesMoves() || wrong)
	switch {
	case wrong || r.hidesAnswer():
		main = scene.Press("review.show-answer", ShowAnswer{})
	case r.hasTried():
		main.Primary = r.TakesMoves()
	case r.retry == 0 && here.isFaulty():
		main = scene.Press("review.try-again", TryAgain{}).PrimaryIf(true)
		if reply := here.verdict.Reply; !here.over() {
			help = scene.IconPlay.Press("review.show-why", Explore{From: r.at, Cells: append([]int{reply.Cell}, reply.Then...)}).OnKey("h")
		}
	}
	steps := scene.Stepping(Step{Moves: -1}, Step{Moves: 1}, r.at == 0, r.at == r.end)
	return append(steps, main, help, scene.IconCheck.Press("control.done", activity.Go{}).OnKey("escape"))
}

package review

import (
	"strconv"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Scene is the board at one move, what the coach makes of it, and the panel.
func (r Review) Scene(activity.World) scene.Scene {
	here := r.here()
	position, rules := here.position(), here.game.Rules()
	s := activity.Page(text.M("review.title"), text.M("control.back-to-game"), link.Link{})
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
	case here.verdict != nil:
		s.Detail.Text = advice.Verdict(rules, *here.verdict)
		advice.DrawVerdict(&s.Board, rules, *here.verdict)
		if r.sumsUp {
			s.Detail.Text = text.Join(s.Detail.Text, advice.Better(&s.Board, rules, *here.verdict))
		}
		s.Learn = course.Link(rules, advice.Topic(*here.verdict))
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

// hidesAnswer holds while the person is looking for a better move.
func (r Review) hidesAnswer() bool { return r.isTrying() && !r.hint.Told() }

func (r Review) status() (text.Msg, scene.Mark) {
	here := r.here()
	cell, player := here.move()
	place, mark := variant.Of(here.game.Rules()).Cell(cell), variant.Drawn(player)
	switch {
	case r.isTrying():
		return text.M("review.find-better", "mark", variant.Mark(player.Other())), variant.Drawn(player.Other())
	case r.sumsUp:
		return text.M("review.turning-point", "move", r.at), mark
	case r.at == 0:
		return text.M("review.start"), scene.NoMark
	case r.hasTried() && here.verdict == nil:
		return text.M("status.checking"), mark
	case r.hasTried() && here.isFaulty():
		return text.M("status.not-quite"), mark
	case r.hasTried():
		return text.M("review.well-done"), mark
	case r.link.Computer == engine.Nobody || r.at > r.moves():
		return text.M("review.played", "mark", variant.Mark(player), "cell", place), mark
	case r.link.Computer == player:
		return text.M("review.played.computer", "cell", place), mark
	}
	return text.M("review.played.you", "cell", place), mark
}

// fitExpectedMoves keeps the numbers of the moves that the coach expects from
// clashing with others: they give way to a value, and go on from the marks' own.
func (r Review) fitExpectedMoves(b *scene.Board) {
	var labels []scene.Label
	for _, label := range b.Shapes.Labels {
		number, err := strconv.Atoi(label.Text)
		if err == nil && r.numbers {
			label = scene.Numbered(label.Cell, r.here().position().Plies()+number)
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
	switch rules := r.Game().Rules(); {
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
		banner.Controls = []scene.Control{{Label: text.M("review.next-mistake"), Action: NextMistake{}}}
	} else if r.turningPoint() > 0 {
		banner.Controls = []scene.Control{{Label: text.M("review.largest-fall"), Action: NextMistake{}}}
	}
	return banner
}

func (r Review) playOn() scene.Control {
	return scene.Control{Label: text.M("review.play-on"), Action: PlayOn{}, Off: r.here().over()}
}

func (r Review) controls() []scene.Control {
	here := r.here()
	wrong := r.hasTried() && here.isFaulty()
	main, help := r.playOn(), advice.HintControl(Hint{}, r.TakesMoves() || wrong)
	switch {
	case wrong || r.hidesAnswer():
		main = scene.Control{Label: text.M("review.show-answer"), Action: ShowAnswer{}}
	case r.hasTried():
		main.Primary = r.TakesMoves()
	case r.retry == 0 && here.isFaulty():
		main = scene.Control{Label: text.M("review.try-again"), Action: TryAgain{}, Primary: true}
		if reply := here.verdict.Reply; !here.over() {
			help = scene.Control{Icon: scene.IconPlay, Label: text.M("review.show-why"), Action: Explore{From: r.at, Cells: append([]int{reply.Cell}, reply.Then...)}, Key: "h"}
		}
	}
	return []scene.Control{
		{Icon: scene.IconBack, Label: text.M("control.back"), Action: Step{Moves: -1}, Off: r.at == 0, Key: "u", Repeats: true},
		{Icon: scene.IconNext, Label: text.M("control.next"), Action: Step{Moves: 1}, Off: r.at == r.end, Key: "y", Repeats: true},
		main, help,
		{Icon: scene.IconCheck, Label: text.M("control.done"), Action: activity.Go{}, Key: "escape"},
	}
}

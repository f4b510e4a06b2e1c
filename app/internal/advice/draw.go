package advice

import (
	"slices"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Everything is drawn from the side of the player being advised: what helps
// them as good, and what threatens them as a danger.

// Suggest draws a move that the player is advised to make.
func Suggest(b *scene.Board, cell int, player engine.Player) {
	ghost(b, cell, player, "ghost suggested", text.M("cell.suggested"))
}

// drawAdvised draws a move that the coach advises, with its reason.
func (f facts) drawAdvised(b *scene.Board) {
	f.drawOwn(b)
	b.Shapes.Frames = nil // a green frame would pass for the move
	Suggest(b, f.Cell, f.Player)
	if f.Kind == coach.AimAtBoard || !f.Proven && f.why().IsZero() {
		f.drawThen(b)
	}
}

// DrawVerdict draws what [Verdict] says, on the position after the move.
func DrawVerdict(b *scene.Board, rules engine.Rules, v coach.Verdict) {
	played := factsOf(rules, v.Played)
	if v.Fault == coach.NoFault {
		played.drawOwn(b)
		return
	}
	markMistake(b, played.Cell)
	if best := factsOf(rules, v.Best); best.Kind == coach.MakeLine || best.isFork() {
		b.Shapes.Lines = best.Lines // what was missed
	}
	switch {
	case played.Kind == coach.OwnLine:
		played.drawOwn(b)
	case played.Outcome != coach.Win && played.Outcome != coach.Draw:
		factsOf(rules, v.Reply).drawReply(b)
	}
}

// Better draws the move that would have been, on the position after the one played, and names it.
func Better(b *scene.Board, rules engine.Rules, v coach.Verdict) text.Msg {
	if v.Best.Cell == v.Played.Cell {
		return text.Msg{}
	}
	b.Cells[v.Best.Cell] = scene.Cell{} // the reply may be there
	Suggest(b, v.Best.Cell, v.Best.Player)
	b.Shapes.Traps = slices.DeleteFunc(slices.Clone(b.Shapes.Traps), func(cell int) bool { return cell == v.Best.Cell })
	return factsOf(rules, v.Best).say("advice.better")
}

// DrawAttempt draws what [Attempt] says, on the position after the move tried.
func DrawAttempt(b *scene.Board, p engine.Position, a coach.Attempt) {
	why := factsOf(p.Rules(), a.Why)
	if tried, _ := p.Last(); !a.Correct {
		markMistake(b, tried)
	}
	switch {
	case a.Correct, why.Kind == coach.OwnLine && a.Outcome == coach.Loss:
		why.drawOwn(b)
	case why.Player == p.Turn():
		why.drawReply(b)
	}
}

func markMistake(b *scene.Board, cell int) {
	b.Cells[cell].Is("mistake", text.M("cell.mistake"))
	b.Shapes.Labels = append(b.Shapes.Labels, scene.Label{Cell: cell, Text: "?", Look: "fault"})
}

// drawOwn draws the reason for the player's own move, and what it leaves open.
func (f facts) drawOwn(b *scene.Board) {
	if s := &b.Shapes; f.defends() {
		s.Dangers, s.Traps = f.Lines, f.Cells
	} else if f.Kind != coach.MakeLine || !b.Over { // the strike shows it
		s.Lines, s.Frames, s.Dangers = f.Lines, f.Cells, f.Averts
	}
	if !f.decides() && len(f.Allows) > 0 {
		b.Shapes.Dangers = append(slices.Clip(b.Shapes.Dangers), f.Allows[0])
	}
}

// drawReply draws the other player's answer. Their own worries, such as lines
// to keep off, would mislead.
func (f facts) drawReply(b *scene.Board) {
	if f.attacks() {
		b.Shapes.Dangers, b.Shapes.Traps = f.Lines, f.Cells
	}
	ghost(b, f.Cell, f.Player, "ghost feared", text.M("cell.reply", "mark", variant.Mark(f.Player)))
	if f.Kind == coach.AimAtBoard {
		f.drawThen(b)
	}
}

// drawThen numbers the move and those expected after it.
func (f facts) drawThen(b *scene.Board) {
	player := f.Player
	for i, cell := range append([]int{f.Cell}, f.Then...) {
		if i > 0 {
			ghost(b, cell, player, "ghost", text.M("cell.expected", "mark", variant.Mark(player), "number", i+1))
		}
		b.Shapes.Labels = append(b.Shapes.Labels, scene.Numbered(cell, i+1))
		player = player.Other()
	}
}

func ghost(b *scene.Board, cell int, player engine.Player, look string, name text.Msg) {
	if b.Marks[cell] == scene.NoMark {
		b.Cells[cell].Ghost = variant.Drawn(player)
		b.Cells[cell].Is(look, name)
	}
}

// point draws the first hint: the lines that it speaks of, and a few cells to
// choose among. That is enough to follow without reading.
func (f facts) point(b *scene.Board, p engine.Position) {
	switch {
	case f.wording().sign != "" && f.defends():
		b.Shapes.Dangers = f.Lines
		if f.Kind != coach.PreventFork {
			b.Shapes.Traps = f.Cells
		}
	case f.attacks() && f.Kind != coach.LeaveOnlyLines:
		b.Shapes.Lines = f.Lines
	default:
		b.Shapes.Dangers = f.Averts
	}
	for _, cell := range around(p, f.Cell, b.Shapes.Traps) {
		b.Cells[cell].Is("hinted", text.M("cell.hinted"))
	}
}

// around returns a move with the legal moves beside it, but for the traps: those in
// its row of a 3x3 block, failing that in its column, or else in the whole block.
func around(p engine.Position, move int, traps []int) []int {
	width := p.Rules().Width()
	row, col := move/width, move%width
	inBlock := slices.DeleteFunc(p.Legal(), func(cell int) bool {
		return cell/width/3 != row/3 || cell%width/3 != col/3 || slices.Contains(traps, cell)
	})
	for _, apart := range []func(cell int) bool{
		func(cell int) bool { return cell/width != row },
		func(cell int) bool { return cell%width != col },
	} {
		if run := slices.DeleteFunc(slices.Clone(inBlock), apart); len(run) > 1 {
			return run
		}
	}
	return inBlock
}

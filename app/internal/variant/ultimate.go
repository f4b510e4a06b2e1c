package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// ultimateTied ends with its centre board drawn.
const ultimateTied = "ultimate:36.29.17.34.12.38.51.65.53.71.43.49.68.44.33.1.21.72.64.30.9.47.80.69.50.70.39.56" +
	".25.67.40.48.73.59.16.41.3.18.55.0.10.32.15.2.66.75.31"

var ultimate = Variant{
	Rules:   engine.Ultimate,
	Name:    text.M("ultimate.name"),
	Summary: text.M("ultimate.summary"),
	Picture: "ultimate:41.43.40.30.11.33.9.47.69.37.39.27",
	Help: scene.Figures{
		figure("ultimate:32", "ultimate.help.send"),
		figure("ultimate:3.18.54.19.58.13.30.9.28.12.27.2.6.0", "ultimate.help.free"),
		figure("ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70", "ultimate.help.win"),
		figure(ultimateTied, "ultimate.help.tie"),
	},
	kind: nineBoards{},
}

var smallBoards = text.Each(
	"ultimate.board.top-left", "ultimate.board.top", "ultimate.board.top-right",
	"ultimate.board.left", "ultimate.board.centre", "ultimate.board.right",
	"ultimate.board.bottom-left", "ultimate.board.bottom", "ultimate.board.bottom-right",
)

// SmallBoard names one of Ultimate's boards: "the top left board".
func SmallBoard(board int) text.Msg { return smallBoards[board] }

// HasSmallBoards reports whether a move is on a small board, and sends the opponent to one.
func (v Variant) HasSmallBoards() bool { return v.kind == nineBoards{} }

type nineBoards struct{ inARow }

func (nineBoards) cellName(v Variant, cell int) text.Msg {
	board, square := engine.SplitCell(cell)
	return text.M("ultimate.cell", "cell", v.Cell(cell), "place", places[square], "board", SmallBoard(board))
}

func (nineBoards) reminder(_ Variant, p engine.Position) text.Msg {
	if board, ok := p.RequiredBoard(); ok {
		return text.M("ultimate.must-play", "mark", toMove(p), "board", SmallBoard(board))
	}
	return text.M("ultimate.free-move", "mark", toMove(p))
}

func (nineBoards) won(_ Variant, p engine.Position) text.Msg {
	first, last := lineEnds(p)
	from, _ := engine.SplitCell(first)
	to, _ := engine.SplitCell(last)
	return text.M("ultimate.end.line", "mark", lastMover(p), "from", places[from], "to", places[to])
}

func (k nineBoards) barred(v Variant, p engine.Position) text.Msg {
	if _, required := p.RequiredBoard(); required {
		return k.reminder(v, p)
	}
	return text.Join(text.M("ultimate.closed"), goesAgain(p))
}

func (nineBoards) foresee(next engine.Position) text.Msg {
	if board, ok := next.RequiredBoard(); ok {
		return text.M("ultimate.would-send", "mark", toMove(next), "board", SmallBoard(board))
	}
	if !next.IsOver() {
		return text.M("ultimate.would-free", "mark", toMove(next))
	}
	return text.Msg{}
}

func (nineBoards) aftermath(_ Variant, g engine.Game) text.Msg {
	cell, _ := g.Position().Last()
	board, _ := engine.SplitCell(cell)
	switch result := g.Position().BoardResult(board); result {
	case engine.Playing:
		return text.Msg{}
	case engine.Tie:
		return text.M("ultimate.just-tied")
	default:
		return text.M("ultimate.just-won", "mark", Mark(result.Winner()))
	}
}

func (nineBoards) draw(d *scene.Drawing, p engine.Position) {
	required, isRequired := p.RequiredBoard()
	for board := range smallBoards {
		result := p.BoardResult(board)
		region := scene.Region{Left: board % 3 * 3, Top: board / 3 * 3, Side: 3, Closed: result != engine.Playing, Winner: Drawn(result.Winner())}
		region.Required = isRequired && board == required
		region.Open = !p.IsOver() && !region.Closed && (!isRequired || region.Required)
		d.Regions = append(d.Regions, region)
	}
}

func (nineBoards) describe(b *scene.Board, p engine.Position) {
	for n := range b.Cells {
		cell := &b.Cells[n]
		board, _ := engine.SplitCell(n)
		switch result := p.BoardResult(board); {
		case result == engine.Tie:
			cell.Is("barred", text.M("ultimate.cell.tied"))
		case result != engine.Playing:
			cell.Is("barred", text.M("ultimate.cell.won", "mark", Mark(result.Winner())))
		case p.At(n) == engine.Nobody:
			describeSending(cell, p, n)
		}
	}
	markLast(b, p)
}

// describeSending says where a move on an empty cell would send the other player.
func describeSending(cell *scene.Cell, p engine.Position, n int) {
	next, err := p.Play(n)
	switch board, required := next.RequiredBoard(); {
	case err != nil:
		cell.Is("barred", text.M("cell.barred"))
	case required:
		cell.SendsTo = strconv.Itoa(board)
		cell.States = append(cell.States, text.M("ultimate.cell.sends", "mark", toMove(next), "board", SmallBoard(board)))
	case !next.IsOver():
		cell.SendsTo = "any"
		cell.States = append(cell.States, text.M("ultimate.cell.frees", "mark", toMove(next)))
	}
}

// closedBoards reads out the small boards that have ended. Other variants have none.
func closedBoards(p engine.Position) text.Msg {
	var sentences []text.Msg
	for board, name := range smallBoards {
		if result := p.BoardResult(board); result == engine.Tie {
			sentences = append(sentences, text.M("ultimate.is-tied", "board", name))
		} else if result != engine.Playing {
			sentences = append(sentences, text.M("ultimate.is-won", "board", name, "mark", Mark(result.Winner())))
		}
	}
	return text.Join(sentences...)
}

package coach

import (
	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

// A Reason says what a move does. It is made to be drawn: Cell as the move,
// each of Lines as a stroke from its first cell to its last, and a frame round
// each of Cells. What those stand for depends on the Kind.
type Reason struct {
	Kind   Kind
	Player engine.Player // who makes the move
	Cell   int
	Lines  [][]int
	Cells  []int
	// Allows holds the lines that the opponent can complete with their next
	// move, to their gain. In Ultimate they are lines of small boards.
	Allows [][]int
	// Averts holds the lines of a fork that a ForceAway keeps the opponent from.
	Averts [][]int
	// Then is how play is expected to go on, starting with the opponent's
	// reply. Only a search fills it in.
	Then []int

	// What the Kind says is always a fact about this move. Proven says that no
	// other move has a better outcome.
	Proven  bool
	Outcome Outcome // of the move, for Player
	Moves   int     // for a Win or Loss, how many moves the winner needs at most
	Only    bool    // every other move is proven to lose

	// In Ultimate: Player could choose any open board, and the board that the
	// move sends the opponent to, which is -1 for a free move.
	Free  bool
	Sends int
}

// A Kind is one sort of [Reason]. A threat is a line that lacks one mark, and
// a fork is two threats at once, of which only one can be blocked.
type Kind int

// The kinds. Of two equally good moves on a solved board, a hint gives the one
// whose kind comes first.
const (
	// NoReason is the zero Kind, which the coach never gives.
	NoReason Kind = iota
	// MakeLine wins the game with Lines.
	MakeLine
	// BlockWithFork is a Block that is also a Fork, and is drawn as a Fork.
	BlockWithFork
	// Fork makes the threats Lines, whose gaps are Cells.
	Fork
	// FadingGap, in Vanishing, makes the threat Lines. It cannot be blocked: its
	// gap, Cells, holds the mark that the opponent's move removes.
	FadingGap
	// LeaveOnlyLines, in Misere, leaves the opponent only Cells, which complete Lines.
	LeaveOnlyLines
	// Block fills the gap of the opponent's threat, Lines.
	Block
	// PreventFork leaves the opponent no fork. They had one at Cells, with Lines.
	PreventFork
	// ForceAway is a Force that keeps the opponent from a fork: the block makes none.
	ForceAway
	// DoubleAttack makes Lines in two directions, each a threat or an OpenLine.
	DoubleAttack
	// Force makes the threat Lines, which the opponent must block at Cells.
	Force
	// OpenLine makes Lines, which one more mark turns into a fork: in five in a
	// row, an open three.
	OpenLine
	// PreventDoubleAttack takes the cell of the opponent's DoubleAttack, Lines.
	PreventDoubleAttack
	// AvoidLine, in Misere, keeps off Cells, which would complete the player's Lines.
	AvoidLine
	// IgnoreFading, in Vanishing, leaves the opponent's two in a row, Lines,
	// unblocked: the mark at Cells goes before they could complete it.
	IgnoreFading
	// AvoidDefeat, in Ultimate, keeps off Cells, which let the opponent win at once.
	AvoidDefeat
	// WinBoard, in Ultimate, wins a small board with Lines.
	WinBoard
	// BlockBoard, in Ultimate, fills the gap of the opponent's Lines on a small board.
	BlockBoard
	// SendSafely, in Ultimate, gives the opponent no small board to win at once,
	// as a move at one of Cells would.
	SendSafely
	// BuildLine adds to the player's marks in Lines, which is still open to them.
	BuildLine
	// SpoilLine closes Lines, in which the opponent has marks.
	SpoilLine
	// Quiet does none of the above: its Outcome is all there is to say.
	Quiet
	// OwnLine, in Misere, completes Lines and loses.
	OwnLine
	// EndInTie ends the game as a tie.
	EndInTie
	// NoLineLeft is any move once the game is sure to be a tie, however both play.
	NoLineLeft
	// AimAtBoard, in Ultimate, leads by way of Then to winning a small board with
	// Lines, before the opponent wins any. The opponent may play otherwise.
	AimAtBoard
	// ThreatenBoard, in Ultimate, brings Lines on a small board to within one mark.
	ThreatenBoard
)

// Explain says what a move does to the board, whether or not it is a good one.
// It does not search, so the Outcome is known only where the move itself shows
// it. It fails as [engine.Position.Play] does.
func Explain(position engine.Position, cell int) (Reason, error) {
	if _, err := position.Play(cell); err != nil {
		return Reason{}, err
	}
	r := explain(position, Value{Cell: cell})
	r.Proven = r.Outcome == Win || r.Kind == NoLineLeft
	return r, nil
}

// explain finds the most telling thing that a legal move does.
func explain(position engine.Position, v Value) Reason {
	next := position.After(v.Cell)
	r := Reason{
		Kind: Quiet, Player: position.Turn(), Cell: v.Cell,
		Outcome: v.Outcome, Moves: v.winnersMoves(),
		Proven: IsExact(position.Rules()) || v.Outcome == Win || len(position.Legal()) == 1,
	}
	if position.Rules() == engine.Ultimate {
		_, sent := position.RequiredBoard()
		r.Free, r.Sends = !sent, -1
		if board, ok := next.RequiredBoard(); ok {
			r.Sends = board
		}
	}

	switch result := next.Result(); {
	case result == engine.Tie:
		r.Kind, r.Outcome = EndInTie, Draw
	case result.Winner() == r.Player:
		r.Kind, r.Lines, r.Outcome, r.Moves, r.Proven = MakeLine, next.Lines(), Win, 1, true
	case result != engine.Playing:
		r.Kind, r.Lines = OwnLine, next.Lines()
	default:
		variantOf(position.Rules()).explain(&r, position, next)
	}
	return r
}

func (r *Reason) set(kind Kind, lines [][]int, cells []int) {
	r.Kind, r.Lines, r.Cells = kind, lines, cells
}

func (r *Reason) setLine(kind Kind, line []int) { r.set(kind, [][]int{line}, nil) }

func (r *Reason) setThreats(kind Kind, t tactics.Threats) { r.set(kind, t.Lines, t.Cells) }

// winningLines returns the lines with which the player to move can win at once.
func winningLines(position engine.Position) (lines [][]int) {
	for _, cell := range position.Legal() {
		if next := position.After(cell); next.Result().Winner() == position.Turn() {
			lines = append(lines, next.Lines()[0])
		}
	}
	return lines
}

package bitboard

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
)

func perft(b *Board, depth int) int {
	moves := b.AppendMoves(make([]Move, 0, 81))
	if depth == 1 {
		return len(moves)
	}
	count := 0
	for _, move := range moves {
		next := *b
		next.Play(move.Board, move.Square)
		count += perft(&next, depth-1)
	}
	return count
}

func TestPublishedPerft(t *testing.T) {
	start := Start()
	for i, want := range []int{81, 720, 6336, 55080, 473256, 4020960, 33782544} {
		if got := perft(&start, i+1); got != want {
			t.Errorf("depth %d has %d games, want %d", i+1, got, want)
		}
	}
}

func TestAgreesWithPosition(t *testing.T) {
	random := rand.NewPCG(1, 1)
	for n := range 600 {
		game, b := engine.NewGame(engine.Ultimate, engine.X+engine.Player(n%2)), Start()
		var noWinFor []engine.Player
		for !b.Over() {
			position := game.Position()
			comparePlaying(t, &b, game)
			loaded := Load(position)
			comparePlaying(t, &loaded, game)
			if loaded.Blocked != b.Blocked || loaded.Threats != b.Threats {
				t.Fatalf("%v: loading gives %+v, and playing %+v", game, loaded, b)
			}
			if !b.CanWin() {
				noWinFor = append(noWinFor, position.Turn())
			}
			if !b.CanLose() {
				noWinFor = append(noWinFor, position.Turn().Other())
			}

			move := b.RandomMove(random)
			b.Play(move.Board, move.Square)
			var err error
			if game, err = game.Play(engine.JoinCell(move.Board, move.Square)); err != nil {
				t.Fatalf("%v, then %v: %v", game, move, err)
			}
		}
		result := game.Position().Result()
		if result == engine.Playing || b.Lost() != (result != engine.Tie) {
			t.Fatalf("%v: the result is %v, but the board is over with Lost = %v", game, result, b.Lost())
		}
		if slices.Contains(noWinFor, result.Winner()) {
			t.Fatalf("%v: the board said that the winner could not win", game)
		}
	}
}

// comparePlaying checks the legal moves, the small boards and the wins at once.
func comparePlaying(t *testing.T, b *Board, game engine.Game) {
	t.Helper()
	position := game.Position()
	var cells []int
	for _, move := range b.AppendMoves(nil) {
		cells = append(cells, engine.JoinCell(move.Board, move.Square))
	}
	slices.Sort(cells)
	if !slices.Equal(cells, position.Legal()) {
		t.Fatalf("%v: the moves are %v, want %v", game, cells, position.Legal())
	}

	for board := range 9 {
		result := position.BoardResult(board)
		if b.Open().Has(board) != (result == engine.Playing) ||
			b.Won.Mine().Has(board) != (result.Winner() == position.Turn()) ||
			b.Won.Theirs().Has(board) != (result.Winner() == position.Turn().Other()) {
			t.Fatalf("%v: small board %d should be %v", game, board, result)
		}
	}

	var winners Set
	for _, cell := range cells {
		if next, _ := position.Play(cell); next.Result().Winner() != engine.Nobody {
			board, _ := engine.SplitCell(cell)
			winners |= 1 << board
		}
	}
	if b.Winners() != winners {
		t.Fatalf("%v: Winners = %03o, want %03o", game, b.Winners(), winners)
	}
}

func TestKeysTellPositionsApart(t *testing.T) {
	random := rand.NewPCG(2, 2)
	boards := map[uint64]Board{}
	keys := map[Board]uint64{}
	for range 3000 {
		for b := Start(); !b.Over(); {
			if other, ok := boards[b.Key()]; ok && other != b {
				t.Fatalf("%+v and %+v share a key", b, other)
			}
			plain := b
			plain.hash = 0
			if key, ok := keys[plain]; ok && key != b.Key() {
				t.Fatalf("%+v has two keys", b)
			}
			boards[b.Key()], keys[plain] = b, b.Key()
			move := b.RandomMove(random)
			b.Play(move.Board, move.Square)
		}
	}
}

func TestRandomPlayStatistics(t *testing.T) {
	const games = 200_000
	random := rand.NewPCG(3, 3)
	counts := map[int]float64{}
	for range games {
		b := Start()
		counts[b.Playout(random)]++
	}
	for result, want := range map[int]float64{1: 41.1, -1: 36.6, 0: 22.3} {
		if got := 100 * counts[result] / games; math.Abs(got-want) > 0.5 {
			t.Errorf("%.1f%% of games end in %d, want %.1f%%", got, result, want)
		}
	}
}

package coach_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// The checksums are of the games that release 1.0.0 plays from these seeds.
// Best is left out on the large boards, where its search is free to improve.
func TestTheNamedLevelsPlayAsTheyWereReleased(t *testing.T) {
	for rules, want := range map[string]uint32{
		"classic": 0xcaf3dbbe, "misere": 0x8b77510, "vanishing": 0x8aef5c6f, "4x4k4": 0x394e6251,
		"ultimate": 0x6acca2e4, "15x15k5": 0x7fcb0447, "7x7k3": 0x8eab9ce2,
	} {
		start, sum, random := enginetest.Parse(t, rules), crc32.NewIEEE(), seeded(3)
		named := []coach.Level{coach.Easy, coach.Medium, coach.Hard}
		if coach.IsExact(start.Rules()) {
			named = append(named, coach.Best)
		}
		for _, level := range named {
			for _, first := range []engine.Player{engine.X, engine.O, engine.X, engine.O} {
				game := playOut(t, engine.NewGame(start.Rules(), first), computer(t, level, brief), computer(t, coach.Medium, brief), random)
				_, _ = fmt.Fprintln(sum, game)
			}
		}
		if sum.Sum32() != want {
			t.Errorf("%s: the games' checksum is %#x, want %#x", rules, sum.Sum32(), want)
		}
	}
}

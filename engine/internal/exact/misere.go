package exact

import "tictactoe/engine"

// misere is solved by plain minimax, remembering each of its 5,478 positions.
type misere struct {
	board
	known map[state]value
}

func newMisere(rules engine.Rules) table {
	return &misere{board: newBoard(rules), known: map[state]value{}}
}

func (m *misere) value(s state) value {
	if _, theirs := unpack(s); m.hasLine(theirs) {
		return won
	}
	best, ok := m.known[s]
	if ok || m.free(s) == 0 {
		return best
	}
	best = -won
	for cell := range m.free(s).all {
		best = max(best, m.value(m.play(s, cell)).earlier())
	}
	m.known[s] = best
	return best
}

package review

import (
	"cmp"
	"strings"

	"tictactoe/app/internal/session/activity"
	"tictactoe/engine"
)

// The tab keeps a line of text for each of the last few games, the latest first:
// the game, the position on the board, and every other game that ends in its tree.
const (
	tabKey    = "analysis"
	gamesKept = 10
)

func (r Review) keep(env *activity.Env) {
	games := []string{r.link.Game.String(), r.tree[cmp.Or(r.retry, r.at)].game.String()} // a second try starts again
	for _, game := range r.variations() {
		games = append(games, game.String())
	}
	lines := []string{strings.Join(games, " ")}
	for line := range strings.SplitSeq(env.Kept(tabKey), "\n") {
		if line != "" && !strings.HasPrefix(line, games[0]+" ") && len(lines) < gamesKept {
			lines = append(lines, line)
		}
	}
	env.Do(activity.KeepInTab{Key: tabKey, Text: strings.Join(lines, "\n")})
}

// restore adds the variations that were kept, and returns the node that was on the board.
func (r *Review) restore(kept string) (at int, found bool) {
	for line := range strings.SplitSeq(kept, "\n") {
		if rest, isIt := strings.CutPrefix(line, r.link.Game.String()+" "); isIt {
			games := strings.Fields(rest)
			return r.addLines(append(games[1:], games[0])), true
		}
	}
	return 0, false
}

// addLines adds games to the tree, and returns the node at which the last one ends.
func (r *Review) addLines(notations []string) (at int) {
	for _, notation := range notations {
		game, _ := engine.ParseGame(notation) // the notation is our own
		r.tree, at = r.tree.play(0, game.Moves()...)
	}
	return at
}

// variations lists the games that end in the tree, other than the main line.
func (r Review) variations() (games []engine.Game) {
	for id, children := range r.tree.children() {
		if id > r.moves() && len(children) == 0 {
			games = append(games, r.tree[id].game)
		}
	}
	return games
}

package review

import (
	"strings"

	"tictactoe/app/internal/session/activity"
	"tictactoe/engine"
)

// The tab keeps a line of text for each of the last few games with variations,
// the latest first: the game, and then every other that ends in its tree.
const (
	tabKey    = "analysis"
	gamesKept = 10
)

func (r *Review) keepVariations(env *activity.Env) {
	games := []string{r.link.Game.String()}
	for id, children := range r.tree.children() {
		if id > r.moves() && len(children) == 0 {
			games = append(games, r.tree[id].game.String())
		}
	}
	lines := []string{strings.Join(games, " ")}
	for _, line := range strings.Split(env.Kept(tabKey), "\n") {
		if line != "" && !strings.HasPrefix(line, games[0]+" ") && len(lines) < gamesKept {
			lines = append(lines, line)
		}
	}
	env.Do(activity.KeepInTab{Key: tabKey, Text: strings.Join(lines, "\n")})
}

func (r *Review) restoreVariations(kept string) {
	for _, line := range strings.Split(kept, "\n") {
		if variations, found := strings.CutPrefix(line, r.link.Game.String()+" "); found {
			for _, variation := range strings.Fields(variations) {
				game, _ := engine.ParseGame(variation) // the notation is our own
				r.tree, _ = r.tree.play(0, game.Moves()...)
			}
		}
	}
}

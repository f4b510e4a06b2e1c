package session

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"

	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

// An oldTab saves as release 1.0.0 did, for two people playing Classic. The real
// one is tested in web/e2e.
type oldTab struct {
	storage *storetest.Tab
	game    engine.Game
	save    struct {
		Version  int                       `json:"version"`
		Settings map[string]any            `json:"settings"`
		Games    []oldGame                 `json:"games"`
		Scores   map[string]map[string]int `json:"scores"`
	}
}

type oldGame struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Scored bool   `json:"scored"`
	Time   int64  `json:"time"`
}

func newOldTab(device *storetest.Device) *oldTab {
	o := &oldTab{storage: device.Tab()}
	o.save.Version, o.save.Scores = 1, map[string]map[string]int{"classic": {}}
	o.save.Settings = map[string]any{"names": []string{"", ""}, "mark": "x", "level": "medium"}
	return o
}

// act makes a move or begins a game, and saves. It returns the game if that has ended it.
func (o *oldTab) act(random *rand.Rand) (ended *oldGame) {
	clock++
	if legal := o.game.Position().Legal(); len(legal) == 0 || len(o.save.Games) == 0 {
		o.game = engine.Game{}
		o.save.Games = slices.Insert(o.save.Games, 0, oldGame{ID: "old" + strconv.FormatInt(clock, 36)})
	} else {
		o.game, _ = o.game.Play(pick(random, legal...))
	}
	game, result := &o.save.Games[0], o.game.Position().Result()
	game.Game, game.Time, game.Scored = o.game.String(), clock, result != engine.Playing
	if game.Scored {
		ended = game
		o.save.Scores["classic"][map[engine.Result]string{engine.XWins: "wins", engine.OWins: "losses", engine.Tie: "ties"}[result]]++
	}
	text, _ := json.Marshal(o.save)         // it has only plain values
	_ = o.storage.Set("save", string(text)) // if it is full, the next save has this too
	return ended
}

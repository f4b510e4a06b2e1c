package session

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/replay"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

// A device is a browser with some tabs.
type device struct {
	storage *storetest.Device
	tabs    []*tab

	// What it has been seen to store.
	results map[string]string
	endings map[ending]store.Players
}

// An ending is a game that was played to its end.
type ending struct {
	identity, moves string
	scoring         store.Scoring
}

func endingOf(game store.Game) ending {
	return ending{game.Identity, game.Whole().String(), game.Scoring}
}

// A world is two devices, and what passes between them in any order.
type world struct {
	t              *testing.T
	random         *rand.Rand
	devices        [2]*device
	links, backups []string
	counted        map[ending]engine.Result // every ending that was played while it counted
}

// TestWalksOnTwoDevices holds that no game or result is lost, doubled or changed,
// whatever is done with links, tabs, backups, failing writes and wrong clocks.
func TestWalksOnTwoDevices(t *testing.T) {
	for seed := range *walks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			clock = 0
			w := world{t: t, random: rand.New(rand.NewPCG(uint64(seed), 1)), counted: map[ending]engine.Result{}}
			for i := range w.devices {
				d := &device{storage: storetest.NewDevice(), results: map[string]string{}, endings: map[ending]store.Players{}}
				for range 3 {
					d.tabs = append(d.tabs, openIn(t, d.storage, nil, Start{}))
				}
				w.devices[i] = d
			}
			for range 150 {
				d := pick(w.random, w.devices[:]...)
				if w.turn(d); !d.storage.Full {
					w.check(d)
				}
			}
			w.checkTotals()
		})
	}
}

// turn does a few things on one device.
func (w *world) turn(d *device) {
	i := w.random.IntN(len(d.tabs))
	switch b, n := d.tabs[i].do(), w.random.IntN(100); {
	case n < 8:
		d.storage.Full = n < 2
	case n < 13 && !d.storage.Full:
		d.settle()
		reloaded := b.reload()
		if !store.Continues(reloaded.table().Record().Whole(), b.table().Game()) {
			w.t.Fatalf("a reload turned %v into %v", b.table().Game(), reloaded.table().Game())
		}
		d.tabs[i] = pick(w.random, reloaded, b.another())
	case n < 20:
		const day = 24 * 60 * 60 * 1000
		b.skew = pick[int64](w.random, 0, 2*day, 400*day)
	case n < 35: // two tabs, in the same instant
		other := d.tabs[(i+1)%len(d.tabs)].do()
		b.do().isSlow, other.isSlow = true, true
		w.act(b, w.anyAction(b))
		w.act(other, w.anyAction(other))
		b.isSlow, other.isSlow = false, false
	default:
		for range 1 + w.random.IntN(8) {
			w.act(b, w.anyAction(b))
		}
	}
}

func (w *world) anyAction(b *tab) scene.Action {
	random, legal := w.random, b.shown().Position().Legal()
	old := pick(random, append(gamesOf(b.Save), b.table().Record())...)
	switch n := random.IntN(100); {
	case b.asked != nil && n < 70:
		return respond(*b.asked)
	case n < 62 && len(legal) > 0 && b.address() == "":
		return activity.Play{Cell: pick(random, legal...)}
	case n < 66:
		return pick[scene.Action](random, play.NewGame{}, activity.Go{})
	case n < 70:
		return play.Share{}
	case n < 72 && len(w.links) > 0:
		recent := w.links[max(len(w.links)-pick(random, 1, 1, 3, 99), 0):]
		return Navigate{Fragment: pick(random, recent...) + pick(random, "", ".", "&utm_source=chat")}
	case n < 77:
		return play.NewGame{}
	case n < 79 && len(w.backups) > 0:
		return restore{File: fileOf([]byte(pick(random, w.backups...)))}
	}
	return pick[scene.Action](random,
		play.Undo{}, play.Undo{}, play.Undo{}, play.Redo{}, play.Redo{}, saveBackup{}, play.KeepPosition{},
		play.SetName{Player: pick(random, engine.X, engine.O), Name: pick(random, "", "Ann", "Bo")},
		play.SetOpponent{Computer: random.IntN(3) == 0}, play.SetRules{Rules: pick(random, engine.Classic, engine.Misere)},
		Navigate{Fragment: "#/history/" + old.ID}, replay.Step{Moves: -1}, activity.Go{Link: link.Link{Stored: old.ID}},
	)
}

func (w *world) act(b *tab, action scene.Action) {
	before, games := b.table().Record(), gamesOf(b.Save)
	b.apply(action)
	for _, effect := range b.effects {
		switch effect := effect.(type) {
		case activity.ShareLink:
			w.links = append(w.links, effect.Fragment)
		case activity.SaveText:
			w.backups = append(w.backups, effect.Text)
		}
	}

	// Only a move made here, in a game that does not say otherwise, is a new result.
	_, moved := action.(activity.Play)
	_, answered := action.(Answered)
	if game := b.table().Record(); (moved || answered) && game.Ended() && !before.Ended() && describe.Standing(game).IsZero() {
		w.counted[endingOf(game)] = game.Moves.Position().Result()
	}

	// Moves that stand may be undone, but only a move in their place drops them.
	after := gamesOf(b.Save)
	for _, game := range games {
		kept := func(g store.Game) bool { return store.Continues(g.Whole(), game.Moves) }
		if game.Identity == before.Identity && !game.Ended() {
			game.Moves = game.Moves.Seek(min(game.Moves.Len(), before.Moves.Position().Plies()))
		}
		if game.Moves.Position().Plies() > 0 && !slices.ContainsFunc(after, kept) {
			w.t.Fatalf("%+v lost %v", action, game.Moves)
		}
	}
}

// settle lets every tab hear the others, and store what was waiting for room.
func (d *device) settle() {
	for range 3 {
		for _, b := range d.tabs {
			b.isSlow = false
			b.do()
		}
	}
}

func (w *world) check(d *device) {
	d.settle()
	for key, text := range d.storage.Records {
		if strings.HasPrefix(key, "result/") && d.results[key] == "" {
			d.results[key] = text
		}
	}
	for key, text := range d.results {
		if d.storage.Records[key] != text {
			w.t.Fatalf("the result %q has become %q", text, d.storage.Records[key])
		}
	}

	endings := map[ending]store.Players{}
	for _, game := range gamesOf(d.tabs[0].Save) {
		if !game.Ended() {
			continue
		}
		// The same second try can be made twice.
		if _, doubled := endings[endingOf(game)]; doubled && (game.Scoring == store.Counts || game.Scoring == store.Carried) {
			w.t.Fatalf("%+v is in the history twice", endingOf(game))
		}
		if game.Scoring == store.Counts || game.Scoring == store.Carried {
			endings[endingOf(game)] = game.Players
		}
	}
	for game, players := range d.endings {
		if now, found := endings[game]; !found || now != players {
			w.t.Fatalf("%+v of %+v is now of %+v (found: %v)", game, players, now, found)
		}
	}
	d.endings = endings

	for _, b := range d.tabs {
		if b.Save.CannotSave || !reflect.DeepEqual(b.Save.Scores(), d.tabs[0].Save.Scores()) {
			w.t.Fatalf("two tabs have the scores %v and %v", b.Save.Scores(), d.tabs[0].Save.Scores())
		}
	}
}

// checkTotals merges the devices, after which each must have every result once.
func (w *world) checkTotals() {
	for _, d := range w.devices {
		d.storage.Full = false
		w.check(d)
	}
	want := map[engine.Player]int{}
	for _, result := range w.counted {
		want[result.Winner()]++
	}
	for i, d := range w.devices {
		d.tabs[0].do(restore{File: fileOf([]byte(w.devices[1-i].tabs[0].backup()))})
		w.check(d)
		save, got := d.tabs[0].another().Save, map[engine.Player]int{}
		for _, result := range slices.Concat(save.Results(engine.Classic), save.Results(engine.Misere)) {
			got[result.Winner]++
		}
		if !maps.Equal(got, want) || len(w.counted) < 3 {
			w.t.Fatalf("the wins by mark are %v, want %v", got, want)
		}
	}
}

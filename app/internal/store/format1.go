package store

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// The reasons why a save of format 1 could not be read whole.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// A document is a save of format 1, which was one piece of JSON. It is read part
// by part, so a fault costs only the part that it is in, and a save that was cut
// short gives up all that it still has.
type document struct {
	text     string
	version  int
	settings oldSettings
	games    []oldGame // newest first
	scores   map[string]Tally
	solved   []string
	damaged  bool
}

type oldSettings struct {
	Names                       [2]string
	Starter, Mark, Level, Theme string
	Sound, Values               bool
}

type oldGame struct {
	ID, Game        string
	Undone          int
	Computer, Level string
	Scored          bool // it has had its one chance to count
	Time            int64
}

// parseDocument fails only if the text is no save of format 1 at all.
func parseDocument(text string) (*document, error) {
	doc := &document{text: text, scores: map[string]Tally{}}
	decoder := json.NewDecoder(strings.NewReader(text))
	doc.check(json.Valid([]byte(text)))
	doc.each(decoder, '{', func(member string) {
		switch member {
		case "version":
			doc.read(decoder, &doc.version)
		case "settings":
			doc.read(decoder, &doc.settings)
		case "games":
			doc.each(decoder, '[', func(string) {
				if game := (oldGame{}); doc.read(decoder, &game) && doc.check(game.ID != "") {
					doc.games = append(doc.games, game)
				}
			})
		case "scores":
			doc.each(decoder, '{', func(score string) {
				_, known := doc.total(score)
				if tally := (Tally{}); doc.read(decoder, &tally) && doc.check(known && tally.valid()) {
					doc.scores[score] = tally
				}
			})
		case "solved":
			doc.each(decoder, '[', func(string) {
				if puzzle := ""; doc.read(decoder, &puzzle) {
					doc.solved = append(doc.solved, puzzle)
				}
			})
		default:
			doc.read(decoder, new(json.RawMessage))
		}
	})
	switch {
	case doc.version > 1:
		return nil, ErrNewer
	case doc.version < 1:
		return nil, ErrDamaged
	}
	return doc, nil
}

func (doc *document) check(ok bool) bool {
	doc.damaged = doc.damaged || !ok
	return ok
}

func (doc *document) read(decoder *json.Decoder, into any) bool {
	return doc.check(decoder.Decode(into) == nil)
}

// each calls read for every member of an object, or item of an array, until the
// text ends or stops being JSON.
func (doc *document) each(decoder *json.Decoder, bracket json.Delim, read func(member string)) {
	if token, _ := decoder.Token(); !doc.check(token == bracket) {
		return
	}
	for at := int64(-1); decoder.More() && decoder.InputOffset() > at; {
		at = decoder.InputOffset()
		var member string
		if bracket == '{' {
			token, _ := decoder.Token()
			member, _ = token.(string)
		}
		read(member)
	}
	_, _ = decoder.Token() // the closing bracket, whose lack json.Valid has noticed
}

// choices returns the settings by their names of today.
func (s oldSettings) choices() map[string]string {
	opener := Alternate
	if s.Starter == s.Mark && s.Starter != "" {
		opener = Person
	} else if s.Starter != "" {
		opener = Computer
	}
	return map[string]string{
		"name-x": s.Names[0], "name-o": s.Names[1], "starter": s.Starter, "opener": string(opener), "mark": s.Mark,
		"level": s.Level, "theme": s.Theme, "sound": strconv.FormatBool(s.Sound), "values": strconv.FormatBool(s.Values),
	}
}

// choseLevel reports whether the level was the person's choice. Format 1 wrote
// "medium" even for someone who had never played the computer.
func (doc *document) choseLevel() bool {
	chose := doc.settings.Level != coach.Medium.String()
	for _, game := range doc.games {
		chose = chose || game.Computer != ""
	}
	for score := range doc.scores {
		chose = chose || strings.Contains(score, "/")
	}
	return chose
}

// total returns who played what for a score, named "RULES" or "RULES/LEVEL". It
// seats them so that X is the one whose wins format 1 counted.
func (doc *document) total(score string) (Result, bool) {
	name, levelName, computer := strings.Cut(score, "/")
	rules, err := engine.ParseRules(name)
	if err != nil || !computer {
		return Result{Rules: rules, Players: Players{Names: doc.settings.Names}.tidy()}, err == nil
	}
	level, err := coach.ParseLevel(levelName)
	return Result{Rules: rules, Players: Players{Computer: engine.O, Level: level}}, err == nil
}

// game replays a game, and returns it as it is kept now.
func (doc *document) game(old oldGame) (game Game, ok bool) {
	game, ok = branch{Game{Identity: old.ID, dates: dates{old.Time, old.Time}}, old.Game, old.Undone}.replay()
	game.Players = Players{Names: doc.settings.Names}.tidy()
	if old.Computer != "" {
		level, err := coach.ParseLevel(old.Level)
		game.Players = Players{Computer: link.ParseMark(old.Computer), Level: level}
		ok = ok && err == nil && game.Computer != engine.Nobody
	}
	if game.Ended() {
		game.Scoring = Carried
	} else if old.Scored {
		game.Scoring = Uncounted
	}
	return game, doc.check(ok && old.Undone >= 0 && old.Time >= 0 && old.Time <= maxNumber)
}

// oldScore returns the name of the score that format 1 counted a game towards,
// and what it added.
func oldScore(game Game) (string, Tally) {
	name, result := game.Moves.Rules().String(), game.result()
	if result.Names = [2]string{}; game.Computer != engine.Nobody {
		name += "/" + game.Level.String()
	}
	return name, result.tally()
}

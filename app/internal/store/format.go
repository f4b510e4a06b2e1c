package store

import (
	"encoding/json"
	"errors"
	"fmt"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// formatVersion is written in every save. To change the format, raise it, add
// a migration to decode, and freeze a new sample beside the old in testdata.
const formatVersion = 1

// The reasons for setting a save aside.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// The document as stored. It spells marks, levels and games out in words and
// notation, so that it does not depend on how the program numbers them.
type (
	document struct {
		Version  int              `json:"version"`
		Settings storedSettings   `json:"settings"`
		Games    []storedGame     `json:"games"`
		Scores   map[string]Tally `json:"scores,omitempty"`
		Solved   []string         `json:"solved,omitempty"`
	}
	storedSettings struct {
		Names   [2]string `json:"names"`
		Starter string    `json:"starter,omitempty"`
		Mark    string    `json:"mark"`
		Level   string    `json:"level"`
		Theme   Theme     `json:"theme,omitempty"`
		Sound   bool      `json:"sound,omitempty"`
		Values  bool      `json:"values,omitempty"`
	}
	storedGame struct {
		ID       string `json:"id"`
		Game     string `json:"game"`
		Undone   int    `json:"undone,omitempty"`
		Computer string `json:"computer,omitempty"`
		Level    string `json:"level,omitempty"`
		Scored   bool   `json:"scored,omitempty"`
		Before   string `json:"before,omitempty"`
		After    string `json:"after,omitempty"`
		Time     int64  `json:"time"`
	}
)

func encode(save Save) (string, error) {
	s := save.Settings
	doc := document{
		Version: formatVersion,
		Settings: storedSettings{
			Names: s.Names, Starter: s.Starter.String(), Mark: s.Mark.String(), Level: s.Level.String(),
			Theme: s.Theme, Sound: s.Sound, Values: s.Values,
		},
		Games:  make([]storedGame, len(save.Games)),
		Scores: map[string]Tally{},
		Solved: save.Solved,
	}
	for key, tally := range save.Scores {
		doc.Scores[key.String()] = tally
	}
	for i, r := range save.Games {
		doc.Games[i] = storedGame{
			ID: r.ID, Game: r.Line().String(), Undone: r.Game.Len() - r.Game.Position().Plies(),
			Scored: r.Scored, Before: r.Before, After: r.After, Time: r.Time,
		}
		if r.Computer != engine.Nobody {
			doc.Games[i].Computer, doc.Games[i].Level = r.Computer.String(), r.Level.String()
		}
	}
	text, err := json.Marshal(doc)
	return string(text), err
}

// decode trusts nothing: every game is replayed and every choice checked.
func decode(text string) (Save, error) {
	var doc document
	// A newer format may not fit document, but Unmarshal fills in what does.
	err := json.Unmarshal([]byte(text), &doc)
	switch {
	case doc.Version > formatVersion:
		return Save{}, ErrNewer
	case err != nil || doc.Version != formatVersion:
		return Save{}, ErrDamaged
	}
	save, err := doc.save()
	if err != nil {
		return Save{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return save, nil
}

func (doc document) save() (Save, error) {
	settings, err := doc.Settings.settings()
	if err != nil {
		return Save{}, err
	}
	save := Save{Settings: settings, Scores: map[ScoreKey]Tally{}, Solved: doc.Solved}
	if len(doc.Games) > MaxGames+1 {
		return Save{}, errors.New("too many games")
	}
	for _, game := range doc.Games {
		record, err := game.record()
		if err != nil {
			return Save{}, err
		}
		if _, taken := save.Find(record.ID); taken || record.ID == "" {
			return Save{}, errors.New("a game has no ID of its own")
		}
		save.Games = append(save.Games, record)
	}
	for text, tally := range doc.Scores {
		key, err := parseScoreKey(text)
		if err != nil {
			return Save{}, err
		}
		if min(tally.Wins, tally.Ties, tally.Losses) < 0 {
			return Save{}, errors.New("a score is below zero")
		}
		save.Scores[key] = tally
	}
	return save, nil
}

func (s storedSettings) settings() (Settings, error) {
	level, err := coach.ParseLevel(s.Level)
	if err != nil {
		return Settings{}, err
	}
	starter, mark := link.ParseMark(s.Starter), link.ParseMark(s.Mark)
	if mark == engine.Nobody || starter.String() != s.Starter {
		return Settings{}, errors.New("unknown mark")
	}
	if s.Theme != System && s.Theme != Light && s.Theme != Dark {
		return Settings{}, errors.New("unknown theme")
	}
	return Settings{Names: s.Names, Starter: starter, Mark: mark, Level: level, Theme: s.Theme, Sound: s.Sound, Values: s.Values}, nil
}

func (g storedGame) record() (Record, error) {
	game, err := engine.ParseGame(g.Game)
	if err != nil {
		return Record{}, err
	}
	if g.Undone < 0 || g.Undone > game.Len() {
		return Record{}, errors.New("more moves undone than played")
	}
	record := Record{
		ID: g.ID, Game: game.Seek(game.Len() - g.Undone), Computer: link.ParseMark(g.Computer),
		Scored: g.Scored, Before: g.Before, After: g.After, Time: g.Time,
	}
	if g.Computer == "" {
		return record, nil
	}
	if record.Computer == engine.Nobody {
		return Record{}, errors.New("unknown mark")
	}
	record.Level, err = coach.ParseLevel(g.Level)
	return record, err
}

package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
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
	*json.Decoder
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
	doc := &document{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, scores: map[string]Tally{}}
	doc.check(json.Valid([]byte(text)))
	doc.each('{', func(member string) {
		switch member {
		case "version":
			doc.read(&doc.version)
		case "settings":
			doc.read(&doc.settings)
		case "games":
			doc.each('[', func(string) {
				if game := (oldGame{}); doc.read(&game) && doc.check(game.ID != "") {
					doc.games = append(doc.games, game)
				}
			})
		case "scores":
			doc.each('{', func(score string) {
				_, known := doc.total(score)
				if tally := (Tally{}); doc.read(&tally) && doc.check(known && tally.valid()) {
					doc.scores[score] = tally
				}
			})
		case "solved":
			doc.each('[', func(string) {
				if puzzle := ""; doc.read(&puzzle) {
					doc.solved = append(doc.solved, puzzle)
				}
			})
		default:
			doc.read(new(json.RawMessage))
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

func (doc *document) read(into any) bool {
	return doc.check(doc.Decode(into) == nil)
}

// each calls read for every member of an object, or item of an array, until the
// text ends or stops being JSON.
func (doc *document) each(bracket json.Delim, read func(member string)) {
	if token, _ := doc.Token(); !doc.check(token == bracket) {
		return
	}
	for at := int64(-1); doc.More() && doc.InputOffset() > at; {
		at = doc.InputOffset()
		var member string
		if bracket == '{' {
			token, _ := doc.Token()
			member, _ = token.(string)
		}
		read(member)
	}
	_, _ = doc.Token() // the closing bracket, whose lack json.Valid has noticed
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

// format1Records turns a save of format 1 into records, with the IDs that format 2
// gave them, so that they count once however they arrive.
//
// Format 2 noted what it had taken: the text's digest, the scores, and a digest
// of each game. That is left out, as it may have been cleared since.
func format1Records(text, taken string) (records []change, trouble error) {
	doc, trouble := parseDocument(text)
	if trouble == nil && !strings.HasPrefix(taken, Digest(text)+",") {
		records = doc.records(strings.Split(taken, ","))
	}
	if trouble == nil && doc.damaged {
		trouble = ErrDamaged
	}
	if trouble != nil {
		records = append(records, setAside(text))
	}
	return records, trouble
}

func setAside(text string) change { return noteChange(setAsideKind, Digest(text), text, 0) }

func (doc *document) records(taken []string) (records []change) {
	var endings []Game
	for _, old := range doc.games {
		if game, ok := doc.game(old); ok && !slices.Contains(taken, Digest("moves", old.ID, old.Game)) {
			records = append(records, change{gamePrefix + old.ID, game.String()})
			if old.Scored && game.Ended() {
				endings = append(endings, game)
			}
		}
	}
	for name := range doc.scores {
		records = append(records, doc.results(name, endings, taken)...)
	}
	if len(taken) > 1 {
		return records
	}

	defaults, choices := defaultSettings(), doc.settings.choices()
	for _, unset := range defaults.fields() {
		value, found := choices[unset.name]
		isChosen := found && value != unset.value && doc.settings != oldSettings{}
		if isChosen && (unset.name != "level" || doc.choseLevel()) {
			records = append(records, noteChange(settingKind, unset.name, value, 0))
		}
	}
	for _, puzzle := range doc.solved {
		records = append(records, noteChange(Solved, puzzle, "", 0))
	}
	return records
}

// results turns what is new of a score into dated results, as far as the games
// that have ended account for it, and the rest into one total.
func (doc *document) results(name string, endings []Game, taken []string) (records []change) {
	var last Tally
	for _, note := range taken {
		if counts := strings.Split(note, "="); len(counts) == 4 && counts[0] == name {
			count := func(i int) int { n, _ := strconv.Atoi(counts[i]); return n }
			last = Tally{count(1), count(2), count(3)}
		}
	}
	if !doc.scores[name].minus(last).valid() {
		last = Tally{} // it was cleared, and has started again
	}
	rest := doc.scores[name].minus(last)
	for _, game := range endings {
		if score, one := oldScore(game); score == name && rest.minus(one).valid() {
			rest = rest.minus(one)
			records = append(records, change{resultPrefix + Digest("format 1", game.Identity, game.Whole().String()), game.result().String()})
		}
	}
	if rest == (Tally{}) {
		return records
	}

	// The oldest game beside it tells two devices' totals apart, but not two copies of one device's.
	source := doc.text
	if len(doc.games) > 0 {
		source = doc.games[len(doc.games)-1].ID
	}
	id := Digest("format 1", source, name, fmt.Sprint(last, rest))
	total, _ := doc.total(name)
	total.total = rest
	if total.Home() == engine.O {
		total.total.Wins, total.total.Losses = rest.Losses, rest.Wins
	}
	return append(records, change{resultPrefix + id, total.String()})
}

// parseFormat1Files reads one save that was set aside, or several that have a line each.
func parseFormat1Files(file string) (_ iter.Seq[change], isWhole bool, err error) {
	const most = 20
	texts := []string{file}
	if !json.Valid([]byte(file)) {
		texts = strings.SplitN(file, "\n", most)
	}
	var records []change
	isWhole, err = true, ErrNotBackup
	for _, text := range texts {
		// Other programs' files have a "version" too.
		isOurs := strings.Contains(text, `"games"`) || strings.Contains(text, `"settings"`) && strings.Contains(text, `"names"`)
		switch doc, fault := parseDocument(strings.TrimSpace(text)); {
		case isOurs && fault == nil:
			records, err = append(records, doc.records(nil)...), nil
			isWhole = isWhole && !doc.damaged
			continue
		case isOurs && err != nil && errors.Is(fault, ErrNewer):
			err = fault
		}
		isWhole = false
	}
	return slices.Values(records), isWhole, err
}

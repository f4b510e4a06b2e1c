package store

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A change is something that a tab has done, as data, so that it can be made
// again in a transaction: by this tab, or after a crash by the next.
type change struct{ key, text string }

// Besides a result, a friend or a note under its key, a change is one of these.
const (
	addChange    = "add/"   // and the moves that the game replaces
	clearChange  = "clear/" // and a [Part]
	latestChange = "latest/"
)

// A Part is something that the player can clear.
type Part string

// The parts.
const (
	Games    Part = "games"
	Scores   Part = "scores"
	Learning Part = "learning"
)

var prefixesOf = map[Part][]string{
	Games:    {gamePrefix, orderPrefix, latestKey},
	Scores:   {resultPrefix, scorePrefix, formPrefix},
	Learning: {smallNotePrefix, notePrefix + string(Mistake)},
}

// Clear drops every record of a part.
func (s Save) Clear(part Part) Save { return s.with(change{key: clearChange + string(part)}) }

// Cleared counts the times that the games have been, so that a tab can tell
// when to forget those that it holds.
func (s Save) Cleared() int64 { return s.number(clearedKey) }

// Latest returns what the tab that played last has left for the next to open.
func (s Save) Latest() string { return s.get(latestKey) }

// SetLatest replaces that.
func (s Save) SetLatest(text string) Save { return s.with(change{latestChange, text}) }

func (s Save) with(c change) Save {
	s.written, s.changes = maps.Clone(s.written), append(slices.Clip(s.changes), c)
	s.apply(c)
	return s
}

func (s *Save) apply(c change) {
	switch kind, name, _ := strings.Cut(c.key, "/"); kind + "/" {
	case addChange:
		game, _ := parseGame("", c.text)
		s.add(game, name, true)
	case clearChange:
		s.drop(prefixesOf[Part(name)]...)
		if Part(name) == Games {
			s.written[clearedKey] = strconv.FormatInt(s.Cleared()+1, 10)
		}
	case latestChange:
		s.written[latestKey] = c.text
	case friendPrefix:
		if friend, ok := parseFriend(name, c.text); ok {
			s.mergeFriend(friend, 0)
		} else {
			s.written[small+c.key] = ""
		}
		s.readFriends()
	case resultPrefix:
		if result, _ := parseResult(c.text); s.get(c.key) == "" {
			s.stamp(&result.dates, true)
			s.written[c.key] = result.String()
			s.count(result)
		}
	default:
		note, _ := parseNote(c.text)
		s.stamp(&note.dates, true)
		s.written[noteKey(Kind(kind), name)] = note.String()
	}
}

// line writes a change, or a record in a backup. Text that is more than one plain line is quoted.
func (c change) line() string {
	isPlain := strings.HasPrefix(c.text, format+" ") && utf8.ValidString(c.text) && !strings.ContainsFunc(c.text, unicode.IsControl)
	if isPlain && c.text == strings.TrimSpace(c.text) {
		return word(c.key) + " " + c.text + "\n"
	}
	return word(c.key) + " " + strconv.Quote(c.text) + "\n"
}

// parseLines yields what line wrote. It lets a file have empty lines and other line ends.
func parseLines(text string) iter.Seq[change] {
	return func(yield func(change) bool) {
		for line := range strings.Lines(text) {
			key, text, _ := cutWord(strings.TrimSpace(line))
			text = strings.TrimSpace(text)
			if unquoted, err := strconv.Unquote(text); err == nil {
				text = unquoted
			}
			if key+text != "" && !yield(change{key, text}) {
				return
			}
		}
	}
}

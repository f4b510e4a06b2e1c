package store

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/name"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Settings are the choices that outlast a game. To add one, add a field here
// and a row to [Settings.fields].
type Settings struct {
	Names    [2]string     // of X and O; empty for the default
	Name     string        // as friends at other devices see it
	Starter  engine.Player // between two people; Nobody to take turns
	Opener   Opener        // who starts against the computer
	Mark     engine.Player // the person's, against the computer
	Level    coach.Level   // the computer's, unless Match is set
	Match    bool          // "Match me" chooses the level
	FirstTo  int           // the wins that take a match between two people; 0 for none
	Pips     string        // the winner's mark for each game of that match
	Custom   engine.Rules  // the custom board chosen last
	Theme    Theme
	Language string // a language tag; empty to follow the browser

	Sound       bool
	Table       bool // the screen lies flat between two people
	Values      bool // show what each move leads to
	CellNumbers bool // show them even where no keyboard is in use
	ReadAloud   bool
	NoShortcuts bool // single keys do nothing
	NoConfirm   bool // one touch plays a small cell
	OfflineSeen bool // "Ready offline" has been shown
}

// Wins counts a player's in the match.
func (s Settings) Wins(mark engine.Player) int { return strings.Count(s.Pips, mark.String()) }

// IsMatchOver reports whether somebody has enough wins, or there is no match.
func (s Settings) IsMatchOver() bool { return max(s.Wins(engine.X), s.Wins(engine.O)) >= s.FirstTo }

// IsMidMatch reports whether a match has wins in it, and no winner yet.
func (s Settings) IsMidMatch() bool { return s.Pips != "" && !s.IsMatchOver() }

// An Opener says who starts against the computer, whatever their marks.
type Opener string

// The openers.
const (
	Alternate Opener = ""
	Person    Opener = "person"
	Computer  Opener = "computer"
)

// A Theme is a choice of colours.
type Theme string

// The themes.
const (
	System Theme = ""
	Light  Theme = "light"
	Dark   Theme = "dark"
)

func defaultSettings() Settings {
	custom, _ := engine.InARow(6, 6, 4) // a valid size
	return Settings{Mark: engine.X, Level: coach.Medium, Match: true, Custom: custom}
}

// A field is one setting, which is a note of its own. A value that this release
// does not know leaves the default in force, and stays stored until the person
// chooses another.
type field struct {
	name  string
	value string
	set   func(value string)
}

func (s *Settings) fields() []field {
	flag := func(name string, on *bool) field {
		return field{name, strconv.FormatBool(*on), func(value string) { *on = value == "true" }}
	}
	level := s.Level.String()
	if s.Match {
		level = "match"
	}
	return []field{
		{"name-x", s.Names[0], func(value string) { s.Names[0] = name.Clean(value) }},
		{"name-o", s.Names[1], func(value string) { s.Names[1] = name.Clean(value) }},
		{"name", s.Name, func(value string) { s.Name = name.Clean(value) }},
		{"starter", s.Starter.String(), func(value string) { s.Starter = link.ParseMark(value) }},
		{"opener", string(s.Opener), func(value string) {
			if opener := Opener(value); opener == Person || opener == Computer {
				s.Opener = opener
			}
		}},
		{"mark", s.Mark.String(), func(value string) {
			if mark := link.ParseMark(value); mark != engine.Nobody {
				s.Mark = mark
			}
		}},
		{"level", level, func(value string) {
			if level, err := coach.ParseLevel(value); err == nil {
				s.Level, s.Match = level, false
			}
		}},
		{"custom", s.Custom.String(), func(value string) {
			if rules, err := engine.ParseRules(value); err == nil {
				s.Custom = rules
			}
		}},
		{"theme", string(s.Theme), func(value string) {
			if theme := Theme(value); theme == Light || theme == Dark {
				s.Theme = theme
			}
		}},
		{"first-to", strconv.Itoa(s.FirstTo), func(value string) { s.FirstTo = map[string]int{"3": 3, "5": 5}[value] }},
		{"pips", s.Pips, func(value string) { s.Pips = value }},
		{"language", s.Language, func(value string) { s.Language = value }},
		flag("sound", &s.Sound),
		flag("table", &s.Table),
		flag("values", &s.Values),
		flag("cell-numbers", &s.CellNumbers),
		flag("read-aloud", &s.ReadAloud),
		flag("no-shortcuts", &s.NoShortcuts),
		flag("no-confirm", &s.NoConfirm),
		flag("offline-seen", &s.OfflineSeen),
	}
}

// readSettings brings the Settings up to date with the records.
func (s *Save) readSettings() {
	settings := defaultSettings()
	for _, field := range settings.fields() {
		if note, found := s.Note(settingKind, field.name); found {
			field.set(note.Value)
		}
	}
	s.Settings, s.stored = settings, settings
}

// settingChanges makes a note of each setting that has been assigned to.
func (s Save) settingChanges(now int64) (changes []change) {
	if s.Settings == s.stored {
		return nil
	}
	before := s.stored.fields()
	for i, field := range s.Settings.fields() {
		if field.value != before[i].value {
			changes = append(changes, noteChange(settingKind, field.name, field.value, now))
		}
	}
	return changes
}

package progress

import (
	"slices"
	"strings"
	"time"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// themeNames holds the ID of each theme's name, from the simplest theme on.
var themeNames = []string{
	"theme.line", "theme.block", "theme.avoid-line", "theme.no-way-out", "theme.send-safely", "theme.fork", "theme.stop-fork",
	"theme.fading", "theme.run-out", "theme.open-four", "theme.stop-three", "theme.double", "theme.fours", "theme.win-board",
	"theme.send", "theme.free-move", "theme.sacrifice", "theme.force", "theme.defend", "theme.quiet",
}

// themeOf returns the theme that the message with that ID names.
func themeOf(id string) coach.Theme { return coach.Theme(strings.TrimPrefix(id, "theme.")) }

// Daily returns the puzzle that a link to today's asks for.
func Daily(target link.Link, now int64) coach.Puzzle {
	if target.HasRules {
		return coach.DailyPuzzleOf(target.Rules, time.UnixMilli(now))
	}
	return coach.DailyPuzzle(time.UnixMilli(now))
}

// A Set is the puzzles of one variant that have a theme, or with none, all of them.
type Set struct {
	Rules engine.Rules
	Theme coach.Theme
}

// SetOf returns the Set that a link names, or the nearest that has puzzles.
func SetOf(rules engine.Rules, theme string) Set {
	for _, set := range [...]Set{{rules, coach.Theme(theme)}, {Rules: rules}} {
		if len(set.Puzzles()) > 0 {
			return set
		}
	}
	return Set{}
}

// Themes returns a Set for each theme that the variant has.
func Themes(rules engine.Rules) (sets []Set) {
	all := coach.Puzzles(rules)
	for _, id := range themeNames {
		if theme := themeOf(id); slices.ContainsFunc(all, func(p coach.Puzzle) bool { return p.Theme() == theme }) {
			sets = append(sets, Set{rules, theme})
		}
	}
	return sets
}

// Puzzles lists the set from easy to hard.
func (s Set) Puzzles() []coach.Puzzle {
	return slices.DeleteFunc(coach.Puzzles(s.Rules), func(p coach.Puzzle) bool { return s.Theme != "" && p.Theme() != s.Theme })
}

// Name names the set's theme.
func (s Set) Name() text.Msg {
	for _, id := range themeNames {
		if themeOf(id) == s.Theme {
			return text.M(id)
		}
	}
	return text.M("theme.all")
}

// Link opens the set's list.
func (s Set) Link() link.Link {
	return link.Link{Page: link.Puzzles, Rules: s.Rules, Name: string(s.Theme)}
}

// Progress counts the set's solved puzzles.
func (s Set) Progress(save store.Save) scene.Banner {
	list := s.Puzzles()
	banner := scene.Banner{Total: len(list)}
	for _, p := range list {
		if save.IsSolved(p.Game) {
			banner.Done++
		}
	}
	banner.Text = text.M("puzzles.progress", "solved", banner.Done, "total", banner.Total)
	return banner
}

// LinkTo opens a puzzle as one of the set, so that Next stays within it.
func (s Set) LinkTo(p coach.Puzzle) string {
	if s.Theme == "" {
		return link.ToPuzzle(p)
	}
	return link.ToPuzzle(p) + "?theme=" + string(s.Theme)
}

package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/friend"
	"tictactoe/app/internal/session/judge"
	"tictactoe/app/internal/session/learn"
	"tictactoe/app/internal/session/lesson"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/session/replay"
	"tictactoe/app/internal/session/review"
)

// activities holds each page's, as it is at the start. Nothing else in the shell names one.
var activities = [link.Pages]activity.Activity{
	link.Play:      play.Table{},
	link.Friends:   friend.Lobby{},
	link.Friend:    friend.Table{},
	link.Judge:     judge.Page{},
	link.Learn:     learn.Home{},
	link.Lesson:    lesson.Lesson{},
	link.Progress:  learn.Progress{},
	link.Mistakes:  puzzle.Mistakes{},
	link.Worksheet: puzzle.Worksheet{},
	link.Puzzles:   puzzle.List{},
	link.Puzzle:    puzzle.Puzzle{},
	link.Analysis:  review.New(),
	link.Replay:    replay.Replay{},
}

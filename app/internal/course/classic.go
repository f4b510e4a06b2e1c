package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// The first two lessons need no reading: the drawing shows the move.
var classic = Course{engine.Classic, "lesson.rule.classic", []Lesson{
	{"line", "lesson.line", nil, []Step{
		{"lesson.line.across", makeLine, "classic:0.4.1.8", []int{2}, "0-2 2"},
		{"lesson.line.down", makeLine, "classic:1.0.4.5", []int{7}, "1-7 7"},
		{"lesson.line.slant", makeLine, "classic:0.1.4.5", []int{8}, "0-8 8"},
		{"lesson.line.gap", makeLine, "classic:6.0.8.5", []int{7}, "6-8"},
	}},
	{"block", "lesson.block", []coach.Kind{coach.Block, coach.Force}, []Step{
		{"lesson.block.first", block, "classic-o:0.4.1", []int{2}, "!0-2 2"},
		{"lesson.block.again", block, "classic-o:4.0.2", []int{6}, "!2-6 6"},
		{"lesson.block.gap", block, "classic-o:6.4.8", []int{7}, "!6-8"},
		{"lesson.block.win-first", makeLine, "classic:0.3.1.4", []int{2}, "0-2 !3-5"},
	}},
	{"fork", "lesson.fork", []coach.Kind{coach.Fork, coach.BlockWithFork}, []Step{
		{"lesson.fork.first", fork, "classic:0.8.2.1", []int{6}, "0-6 2-6 6"},
		{"lesson.fork.finish", makeLine, "classic:0.8.2.1.6.3", []int{4}, "2-6"},
		{"lesson.fork.cross", fork, "classic:4.1.0.8", []int{3, 6}, "0-6 3-5 2-6"},
		{"lesson.fork.block", fork, "classic:0.4.8.2", []int{6}, "!2-6"},
	}},
	{"stop-fork", "lesson.stop-fork", []coach.Kind{coach.PreventFork, coach.ForceAway}, []Step{
		{"lesson.stop-fork.first", stopFork, "classic-o:1.4.3", []int{0, 2, 6}, "!0-2 !0-6"},
		{"lesson.stop-fork.again", stopFork, "classic-o:5.4.7", []int{2, 6, 8}, "!2-8 !6-8"},
		{"lesson.stop-fork.two", forceAway, "classic-o:0.4.8", []int{1, 3, 5, 7}, "!2 !6"},
		{"lesson.stop-fork.two", forceAway, "classic-o:4.0.8", []int{2, 6}, "!3-5 !1-7 !5 !7"},
	}},
	{"never-lose", "lesson.never-lose", nil, []Step{
		{"lesson.never-lose.corner", staySafe, "classic-o:0", []int{4}, "4"},
		{"lesson.never-lose.centre", staySafe, "classic-o:4", []int{0, 2, 6, 8}, "!1 !3 !5 !7"},
		{"lesson.never-lose.side", staySafe, "classic-o:1", []int{0, 2, 4, 7}, "!0-2 !1-7"},
		{"lesson.never-lose.perfect", HoldPerfect, "classic-o", nil, ""},
	}},
}}

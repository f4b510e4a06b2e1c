package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// The first two lessons need no reading: the drawing shows the move.
var classic = Course{engine.Classic, "lesson.rule.classic", []Lesson{
	lesson("lesson.line", nil,
		step("lesson.line.across", makeLine, "classic:0.4.1.8", "0-2 2", 2),
		step("lesson.line.down", makeLine, "classic:1.0.4.5", "1-7 7", 7),
		step("lesson.line.slant", makeLine, "classic:0.1.4.5", "0-8 8", 8),
		step("lesson.line.gap", makeLine, "classic:6.0.8.5", "6-8", 7),
	),
	lesson("lesson.block", teaches{coach.Block, coach.Force},
		step("lesson.block.first", block, "classic-o:0.4.1", "!0-2 2", 2),
		step("lesson.block.again", block, "classic-o:4.0.2", "!2-6 6", 6),
		step("lesson.block.gap", block, "classic-o:6.4.8", "!6-8", 7),
		step("lesson.block.win-first", makeLine, "classic:0.3.1.4", "0-2 !3-5", 2),
	),
	lesson("lesson.fork", teaches{coach.Fork, coach.BlockWithFork},
		step("lesson.fork.first", fork, "classic:0.8.2.1", "0-6 2-6 6", 6),
		step("lesson.fork.finish", makeLine, "classic:0.8.2.1.6.3", "2-6", 4),
		step("lesson.fork.cross", fork, "classic:4.1.0.8", "0-6 3-5 2-6", 3, 6),
		step("lesson.fork.block", fork, "classic:0.4.8.2", "!2-6", 6),
	),
	lesson("lesson.stop-fork", teaches{coach.PreventFork, coach.ForceAway},
		step("lesson.stop-fork.first", stopFork, "classic-o:1.4.3", "!0-2 !0-6", 0, 2, 6),
		step("lesson.stop-fork.again", stopFork, "classic-o:5.4.7", "!2-8 !6-8", 2, 6, 8),
		step("lesson.stop-fork.two", forceAway, "classic-o:0.4.8", "!2 !6", 1, 3, 5, 7),
		step("lesson.stop-fork.two", forceAway, "classic-o:4.0.8", "!3-5 !1-7 !5 !7", 2, 6),
	),
	lesson("lesson.never-lose", nil,
		step("lesson.never-lose.corner", staySafe, "classic-o:0", "4", 4),
		step("lesson.never-lose.centre", staySafe, "classic-o:4", "!1 !3 !5 !7", 0, 2, 6, 8),
		step("lesson.never-lose.side", staySafe, "classic-o:1", "!0-2 !1-7", 0, 2, 4, 7),
		step("lesson.never-lose.perfect", HoldPerfect, "classic-o", ""),
	),
}}

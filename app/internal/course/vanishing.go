package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var vanishing = Course{engine.Vanishing, "lesson.rule.vanishing", []Lesson{
	lesson("lesson.vanish", teaches{coach.IgnoreFading},
		step("lesson.vanish.first", vanish, "vanishing:0.3.6.7.5.8", "!0", 1, 2, 4),
		step("lesson.vanish.line", makeLine, "vanishing:6.7.4.3.0.1", "0-8 !6", 8),
		step("lesson.vanish.choose", makeLine, "vanishing:3.1.6.7.4.0", "!3", 2),
		step("lesson.vanish.block", block, "vanishing:3.7.0.2.8.4", "!7", 6),
	),
	lesson("lesson.fading", teaches{coach.FadingGap},
		step("lesson.fading.first", fadingGap, "vanishing-o:0.2.1.3.5", "0-6 0", 6),
		step("lesson.fading.finish", makeLine, "vanishing-o:0.2.1.3.5.6.4", "0-6", 0),
		step("lesson.fading.again", fadingGap, "vanishing-o:6.4.5.3.7", "6", 0),
		step("lesson.fading.force", force, "vanishing:4.6.5.2.7.8", "1-7", 1),
	),
}}

package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var vanishing = Course{engine.Vanishing, "lesson.rule.vanishing", []Lesson{
	{"vanish", "lesson.vanish", []coach.Kind{coach.IgnoreFading}, []Step{
		{"lesson.vanish.first", vanish, "vanishing:0.3.6.7.5.8", []int{1, 2, 4}, "!0"},
		{"lesson.vanish.line", makeLine, "vanishing:6.7.4.3.0.1", []int{8}, "0-8 !6"},
		{"lesson.vanish.choose", makeLine, "vanishing:3.1.6.7.4.0", []int{2}, "!3"},
		{"lesson.vanish.block", block, "vanishing:3.7.0.2.8.4", []int{6}, "!7"},
	}},
	{"fading", "lesson.fading", []coach.Kind{coach.FadingGap}, []Step{
		{"lesson.fading.first", fadingGap, "vanishing-o:0.2.1.3.5", []int{6}, "0-6 0"},
		{"lesson.fading.finish", makeLine, "vanishing-o:0.2.1.3.5.6.4", []int{0}, "0-6"},
		{"lesson.fading.again", fadingGap, "vanishing-o:6.4.5.3.7", []int{0}, "6"},
		{"lesson.fading.force", force, "vanishing:4.6.5.2.7.8", []int{1}, "1-7"},
	}},
}}

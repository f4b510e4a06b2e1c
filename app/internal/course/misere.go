package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var misere = Course{engine.Misere, "lesson.rule.misere", []Lesson{
	{"avoid", "lesson.avoid", []coach.Kind{coach.AvoidLine, coach.OwnLine, coach.LeaveOnlyLines}, []Step{
		{"lesson.avoid.first", avoidLine, "misere:0.3.8.4.2.7", []int{6}, "!0-2 !2-8 6"},
		{"lesson.avoid.again", avoidLine, "misere:0.3.7.5.1.8", []int{6}, "!0-2 !1-7"},
		{"lesson.avoid.no-way-out", noWayOut, "misere-o:8.1.4.3.6", []int{5}, "!0-8 !2-6 !6-8"},
		{"lesson.avoid.take-last", noWayOut, "misere-o:0.1.6.5.4", []int{7}, "!0-6 !2-6 !0-8"},
	}},
	{"mirror", "lesson.mirror", nil, []Step{
		{"lesson.mirror.centre", staySafe, "misere", []int{4}, "4"},
		{"lesson.mirror.first", mirror, "misere:4.2", []int{6}, "2-6 6"},
		{"lesson.mirror.again", mirror, "misere:4.2.6.5", []int{3}, "3-5"},
		{"lesson.mirror.last", mirror, "misere:4.2.6.5.3.1", []int{7}, "1"},
	}},
}}

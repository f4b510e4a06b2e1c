package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var misere = Course{engine.Misere, "lesson.rule.misere", []Lesson{
	lesson("lesson.avoid", teaches{coach.AvoidLine, coach.OwnLine, coach.LeaveOnlyLines},
		step("lesson.avoid.first", avoidLine, "misere:0.3.8.4.2.7", "!0-2 !2-8 6", 6),
		step("lesson.avoid.again", avoidLine, "misere:0.3.7.5.1.8", "!0-2 !1-7", 6),
		step("lesson.avoid.no-way-out", noWayOut, "misere-o:8.1.4.3.6", "!0-8 !2-6 !6-8", 5),
		step("lesson.avoid.take-last", noWayOut, "misere-o:0.1.6.5.4", "!0-6 !2-6 !0-8", 7),
	),
	lesson("lesson.mirror", nil,
		step("lesson.mirror.centre", staySafe, "misere", "4", 4),
		step("lesson.mirror.first", mirror, "misere:4.2", "2-6 6", 6),
		step("lesson.mirror.again", mirror, "misere:4.2.6.5", "3-5", 3),
		step("lesson.mirror.last", mirror, "misere:4.2.6.5.3.1", "1", 7),
	),
}}

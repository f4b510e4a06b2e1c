package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var ultimate = Course{engine.Ultimate, "lesson.rule.ultimate", []Lesson{
	lesson("lesson.send", nil,
		step("lesson.send.follow", follow, "ultimate-o:32", "32 [6]", 6, 7, 8, 15, 16, 17, 24, 25, 26),
		step("lesson.send.middle", sendToFrame, "ultimate-o:32", "[30] 16", 16),
		step("lesson.send.corner", sendToFrame, "ultimate-o:32.16.48", "[54]", 72),
		step("lesson.send.again", sendToFrame, "ultimate-o:32.16.48.72.55", "[33]", 14),
	),
	lesson("lesson.small-boards", teaches{coach.WinBoard, coach.BlockBoard, coach.SendSafely, coach.ThreatenBoard},
		step("lesson.small-boards.win", winBoard, "ultimate:24.56.6.2", "6-24", 15),
		step("lesson.small-boards.keep", keepBoards, "ultimate-o:32.16.50", "!32-50 ![30]", 60, 61, 62, 69, 71, 78, 79, 80),
		step("lesson.small-boards.keep-two", keepBoards, "ultimate-o:26.70.30.10.48.56.16", "!6-26 !30-48", 31, 39, 41, 49, 50),
	),
	lesson("lesson.closed", nil,
		step("lesson.closed.free", winBoard, "ultimate-o:50.70.30.20.60.10.40", "0-20", 0),
		step("lesson.closed.confine", noFreeMove, "ultimate-o:62.26.78.74.70.30.18.54.20.64.40", "!64 !70", 31, 32, 39, 41, 49),
		step("lesson.closed.win", winBoards, "ultimate-o:53.78.64.32.26.62.16.30.0.2.6.20.80.70.40.31.5", "10-70", 11),
	),
	lesson("lesson.big-line", teaches{coach.AvoidDefeat, coach.AimAtBoard},
		step("lesson.big-line.win", winBoards, "ultimate-o:27.20.80.70.30.19.67.40.50.61.13.48.54.18.64.32.26", "10-70", 79),
		step("lesson.big-line.defend", sendSafely, "ultimate-o:43.32.6.10.48.56.8.16.40.50.78.74.62.26.70.41.51.65.35", "!16-70 !6-8", 7, 15, 25),
		step("lesson.big-line.defend", sendSafely, "ultimate-o:77.70.30.18.74.80.60.20.62.6.2.26.61.21.54.19.59.16.40.48.64", "!64-70 !59-77", 31, 39, 41),
		step("lesson.big-line.trap", sendToLose, "ultimate:3.0.11.53.60.10.30.20.80.69.27.77.70.48.64.50.47.49.67.43.37.33.74.6.54.14.66.8.26.7", "64-70", 4),
	),
	lesson("lesson.give-up", nil,
		step("lesson.give-up.defend", giveBoard, "ultimate-o:6.0.10.30.20.70.40.32.7.13.50.60.11.43.48.64.49.67.9.27.8.80.3.74.33.54.23.45.37.36.51.4.14", "!10-16 !5 [33]", 44),
		step("lesson.give-up.defend", giveBoard, "ultimate-o:40.30.10.50.80.70.49.67.31.12.37.23.79.77.78.64.58.3.0.20.17.43.74.57.18.72.54.9.47.56.16.21.27", "!10-70 !2-18", 2),
		step("lesson.give-up.attack", sacrifice, "ultimate-o:13.50.78.54.0.10.30.2.17.53.60.18.74.70.32.16.31.23.69.47.64.3.6.27.57.37.66.5.26.14.43.77.75", "10-64 [6]", 56),
	),
}}

package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var fiveInARow = Course{engine.FiveInARow, "lesson.rule.five", []Lesson{
	lesson("lesson.four", teaches{coach.Block, coach.Force},
		step("lesson.four.five", makeLine, "15x15k5:110.96.111.127.112.98.113.109", "110-114 114", 114),
		step("lesson.four.gap", makeLine, "15x15k5:80.81.96.111.128.127.144.98", "80-144", 112),
		step("lesson.four.block", block, "15x15k5-o:82.96.97.113.112.67.127", "!82-142", 142),
		step("lesson.four.make", makeFour, "15x15k5:111.97.112.128.113.110", "111-115", 114, 115),
	),
	lesson("lesson.open-three", teaches{coach.OpenLine, coach.Fork, coach.BlockWithFork, coach.PreventFork, coach.ForceAway},
		step("lesson.open-three.four", openFour, "15x15k5:111.96.112.127.113.99", "110-114", 110, 114),
		step("lesson.open-three.make", openThree, "15x15k5:112.97.113.129", "110-115", 110, 111, 114, 115),
		step("lesson.open-three.stop", stopThree, "15x15k5-o:96.97.112.126.128", "!80-144", 80, 144),
		step("lesson.open-three.gap", stopThree, "15x15k5-o:112.97.113.126.110", "!109-114", 109, 111, 114),
	),
	lesson("lesson.double", teaches{coach.DoubleAttack, coach.PreventDoubleAttack},
		step("lesson.double.threes", double, "15x15k5:110.96.111.125.82.68.97.145", "109-113 67-127 112", 112),
		step("lesson.double.four-three", double, "15x15k5:109.108.110.95.111.126.128.142.144.83", "109-113 96-160", 112),
		step("lesson.double.fours", twoFours, "15x15k5:109.108.110.96.111.125.67.83.82.144.97.52", "109-113", 112),
		step("lesson.double.stop", stopDouble, "15x15k5-o:110.96.111.124.82.69.97", "!109-113 !67-127", 67, 109, 112, 113, 127),
	),
	lesson("lesson.chain", nil,
		step("lesson.chain.first", startChain, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99", "19-83 35", 35),
		step("lesson.chain.second", double, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99.35.19", "35-95", 50),
		step("lesson.chain.third", openFour, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99.35.19.50.65", "49-54", 52),
		step("lesson.chain.again", startChain, "15x15k5:113.99.69.115.85.83.147.131.67.37.68.70.65.66.97.81.82.127.54.40", "54-110 52-112", 110, 112),
	),
}}

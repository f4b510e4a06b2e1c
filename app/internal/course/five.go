package course

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var fiveInARow = Course{engine.FiveInARow, "lesson.rule.five", []Lesson{
	{"four", "lesson.four", []coach.Kind{coach.Block, coach.Force}, []Step{
		{"lesson.four.five", makeLine, "15x15k5:110.96.111.127.112.98.113.109", []int{114}, "110-114 114"},
		{"lesson.four.gap", makeLine, "15x15k5:80.81.96.111.128.127.144.98", []int{112}, "80-144"},
		{"lesson.four.block", block, "15x15k5-o:82.96.97.113.112.67.127", []int{142}, "!82-142"},
		{"lesson.four.make", makeFour, "15x15k5:111.97.112.128.113.110", []int{114, 115}, "111-115"},
	}},
	{"open-three", "lesson.open-three", []coach.Kind{coach.OpenLine, coach.Fork, coach.BlockWithFork, coach.PreventFork, coach.ForceAway}, []Step{
		{"lesson.open-three.four", openFour, "15x15k5:111.96.112.127.113.99", []int{110, 114}, "110-114"},
		{"lesson.open-three.make", openThree, "15x15k5:112.97.113.129", []int{110, 111, 114, 115}, "110-115"},
		{"lesson.open-three.stop", stopThree, "15x15k5-o:96.97.112.126.128", []int{80, 144}, "!80-144"},
		{"lesson.open-three.gap", stopThree, "15x15k5-o:112.97.113.126.110", []int{109, 111, 114}, "!109-114"},
	}},
	{"double", "lesson.double", []coach.Kind{coach.DoubleAttack, coach.PreventDoubleAttack}, []Step{
		{"lesson.double.threes", double, "15x15k5:110.96.111.125.82.68.97.145", []int{112}, "109-113 67-127 112"},
		{"lesson.double.four-three", double, "15x15k5:109.108.110.95.111.126.128.142.144.83", []int{112}, "109-113 96-160"},
		{"lesson.double.fours", twoFours, "15x15k5:109.108.110.96.111.125.67.83.82.144.97.52", []int{112}, "109-113"},
		{"lesson.double.stop", stopDouble, "15x15k5-o:110.96.111.124.82.69.97", []int{67, 109, 112, 113, 127}, "!109-113 !67-127"},
	}},
	{"chain", "lesson.chain", nil, []Step{
		{"lesson.chain.first", startChain, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99", []int{35}, "19-83 35"},
		{"lesson.chain.second", double, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99.35.19", []int{50}, "35-95"},
		{"lesson.chain.third", openFour, "15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99.35.19.50.65", []int{52}, "49-54"},
		{"lesson.chain.again", startChain, "15x15k5:113.99.69.115.85.83.147.131.67.37.68.70.65.66.97.81.82.127.54.40", []int{110, 112}, "54-110 52-112"},
	}},
}}

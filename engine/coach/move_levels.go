package coach

// temperaments holds one kind of game's ten levels, by number. A level without a
// name blends a weaker way of playing with a stronger one, in shares that come
// from the matches in ladder_test.go.
type temperaments [Best + 1]temperament

var solvedLevels = func() temperaments {
	easy := glance{plies: 1, noise: 1, foresees: 1, careless: 0.9}
	medium := glance{plies: 2, noise: 1.2, foresees: 1}
	hard := glance{plies: 2, noise: 1, foresees: 2}
	return temperaments{
		1:  {daydream{plies: 2, noise: 0.5, aimless: true}, easy, 0.25},
		2:  {usual: easy},
		3:  {easy, medium, 0.55},
		4:  {usual: medium},
		5:  {medium, fullSearch{}, 0.35},
		6:  {medium, fullSearch{}, 0.7},
		7:  {hard, fullSearch{}, 0.8},
		8:  {hard, fullSearch{}, 0.87},
		9:  {hard, fullSearch{}, 0.94},
		10: {usual: fullSearch{}},
	}
}()

// Even a short search beats Hard at five in a row every time, and loses to Best
// every time. So levels 8 and 9 search well, but now and then only glance.
var inARowLevels = func() temperaments {
	easy := glance{plies: 1, noise: 1.8, foresees: 1, careless: 0.6}
	medium := glance{plies: 2, noise: 0.6, foresees: 1}
	hard := glance{plies: 2, noise: 0.1, foresees: 3}
	return temperaments{
		1:  {daydream{plies: 1, noise: 2.5}, easy, 0.4},
		2:  {usual: easy},
		3:  {easy, medium, 0.55},
		4:  {usual: medium},
		5:  {medium, hard, 0.4},
		6:  {medium, hard, 0.72},
		7:  {usual: hard},
		8:  {medium, shortSearch(8000), 0.84},
		9:  {medium, shortSearch(60_000), 0.95},
		10: {usual: fullSearch{}},
	}
}()

var ultimateLevels = func() temperaments {
	easy := glance{plies: 1, noise: 6, foresees: 1, careless: 0.75}
	medium := glance{plies: 2, noise: 1.4, foresees: 1}
	hard := glance{plies: 4, noise: 0.1, foresees: 3}
	return temperaments{
		1:  {daydream{plies: 1, noise: 20}, easy, 0.4},
		2:  {usual: easy},
		3:  {easy, medium, 0.6},
		4:  {usual: medium},
		5:  {medium, hard, 0.35},
		6:  {medium, hard, 0.67},
		7:  {usual: hard},
		8:  {hard, shortSearch(100), 0.55},
		9:  {usual: shortSearch(300)},
		10: {usual: fullSearch{}},
	}
}()

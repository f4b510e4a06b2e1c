package board

import "sync"

// A code is a cell's shapes for one player in the four directions, four bits each.
type code = uint16

// A Pattern numbers a cell's four shapes, whichever direction each lies in.
// Pattern 0 is dead in all four.
type Pattern uint16

// Patterns is the number of ways to choose four shapes.
const Patterns = 3876

// EachPattern calls visit with every pattern and its shapes, strongest first.
func EachPattern(visit func(Pattern, [4]Shape)) {
	var next Pattern
	for a := range Shape(Shapes) {
		for b := range a + 1 {
			for c := range b + 1 {
				for d := range c + 1 {
					visit(next, [4]Shape{a, b, c, d})
					next++
				}
			}
		}
	}
}

// patternsByCode returns the table that turns a code into its pattern.
var patternsByCode = sync.OnceValue(func() *[1 << 16]Pattern {
	table := new([1 << 16]Pattern)
	for i := range table {
		a, b, c, d := i>>12, i>>8&15, i>>4&15, i&15
		a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
		a, b, c, d = max(a, c), max(b, d), min(a, c), min(b, d)
		b, c = max(b, c), min(b, c)
		// This counts the patterns that EachPattern visits earlier.
		table[i] = Pattern(a*(a+1)*(a+2)*(a+3)/24 + b*(b+1)*(b+2)/6 + c*(c+1)/2 + d)
	}
	return table
})

// Threats counts cells by what marking them would do, in one byte for each
// kind, so that one addition updates all the counts.
type Threats uint64

// The kinds of threat. Each is the mask of its own count.
const (
	Wins         Threats = 0xff << (8 * iota) // completes a line
	DoubleFours                               // makes two winning cells
	DoubleThrees                              // makes an open three, and another or a four
	Fours                                     // makes at least one winning cell
	FourLinks                                 // makes a four, and a three of any kind across it
	OpenThrees                                // makes an open three and no four

	once Threats = 0x0101010101010101
)

// threatsOf counts one cell, given its two strongest shapes.
func threatsOf(best, second Shape) Threats {
	var kinds Threats
	switch {
	case best == Five:
		kinds = Wins
	case best == OpenFour || second == Four:
		kinds = DoubleFours
	case second >= OpenThree:
		kinds = DoubleThrees
	}
	switch {
	case best >= Four && second >= Three:
		kinds |= Fours | FourLinks
	case best >= Four:
		kinds |= Fours
	case best >= OpenThree:
		kinds |= OpenThrees
	}
	return kinds & once
}

package words

import (
	"strconv"

	"tictactoe/engine"
)

// The variant picker.
const (
	ChooseGame    = "Choose a game"
	Custom        = "Custom"
	CustomSummary = "Choose the size of the board and the length of the line."
	Columns       = "Columns"
	Rows          = "Rows"
	InARow        = "In a row"
	Play          = "Play"
)

// A Lesson is one step of "How to play": a game to draw, and what it shows.
type Lesson struct{ Game, Text string }

// A Variant is all that is said about one set of rules.
type Variant struct {
	Rules   engine.Rules
	Name    string
	Summary string
	Picture string // a game to draw in the picker
	Lessons []Lesson
}

// Variants lists the named variants, in the order of the picker.
func Variants() []Variant {
	return []Variant{
		{engine.Classic, "Classic", "Get three in a row to win.", "classic:4.1.0.5.8", []Lesson{
			{"classic:4.0", "Take turns to mark an empty cell. Player 1 is X and Player 2 is O."},
			{"classic:4.1.0.5.8", "Three in a row wins: across, down or slanting."},
			{"classic:0.1.2.4.3.5.7.6.8", "A full board with no line is a tie."},
		}},
		{engine.Vanishing, "Vanishing", "Your fourth mark makes your oldest one vanish.", "vanishing:0.4.5.2.7", []Lesson{
			{"vanishing:0.4.5.2.7", "You keep three marks at most. The dotted one is the oldest."},
			{"vanishing:0.4.5.2.7.3.6", "Play a fourth, and your oldest vanishes. It cannot help you make a line."},
			{"vanishing:0.4.5.2.7.6", "Three in a row wins. The same position three times is a tie."},
		}},
		{engine.Misere, "Misère", "Whoever makes three in a row loses.", "misere:0.4.1.8.2", []Lesson{
			{"misere:4.0.5.3", "Take turns as usual, but try not to make a line."},
			{"misere:0.4.1.8.2", "X made three in a row here, so O wins."},
		}},
		{engine.Ultimate, "Ultimate", "Nine small boards: your move picks where the other player goes.", ultimateExample, []Lesson{
			{"ultimate:32", "The square you pick sends the other player to the matching board. Here, top right."},
			{ultimateFree, "Three in a row wins a small board. Sent to a won or full board? Play anywhere."},
			{ultimateWin, "Win three small boards in a line to win the game."},
		}},
		{engine.FiveInARow, "Five in a row", "Get five in a row on a big board.", fiveExample, []Lesson{
			{"7x7k5:24.25.16.17.32", "Take turns on any empty cell. Watch out for three with both ends free!"},
			{fiveExample, "Five or more in a row wins: across, down or slanting."},
		}},
	}
}

const (
	ultimateExample = "ultimate:41.43.40.30.11.33.9.47.69.37.39.27"
	ultimateFree    = "ultimate:3.18.54.19.58.13.30.9.28.12.27.2.6.0"
	ultimateWin     = "ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70"
	fiveExample     = "7x7k5:24.25.16.17.32.23.8.31.40"
)

// Describe returns what is said about any rules, custom boards included.
func Describe(rules engine.Rules) Variant {
	for _, variant := range Variants() {
		if variant.Rules == rules {
			return variant
		}
	}
	k, size := strconv.Itoa(rules.K()), strconv.Itoa(rules.Width())+"×"+strconv.Itoa(rules.Height())
	won := winningExample(rules)
	return Variant{rules, k + " on " + size, "Get " + k + " in a row to win.", won.String(), []Lesson{
		{won.Seek(3).String(), "Take turns to mark an empty cell."},
		{won.String(), k + " or more in a row wins: across, down or slanting. A full board with no line is a tie."},
	}}
}

// winningExample has X fill the first row, or column if rows are too short,
// while O follows in the second.
func winningExample(rules engine.Rules) engine.Game {
	along, beside := 1, rules.Width()
	if rules.Width() < rules.K() {
		along, beside = beside, along
	}
	game := engine.NewGame(rules, engine.X)
	for i := range 2*rules.K() - 1 {
		game, _ = game.Play(i/2*along + i%2*beside) // always a free cell
	}
	return game
}

// VariantName names any rules.
func VariantName(rules engine.Rules) string { return Describe(rules).Name }

// VariantSummary gives any rules in one sentence.
func VariantSummary(rules engine.Rules) string { return Describe(rules).Summary }

// ChangeVariant names the button that opens the picker.
func ChangeVariant(rules engine.Rules) string { return VariantName(rules) + ". " + ChooseGame }

// HowToPlayThis leads from the picker to the current variant's lessons.
func HowToPlayThis(rules engine.Rules) string { return HowToPlay + " " + VariantName(rules) }

package judge

import (
	"strings"
	"unicode"
)

// An Agreement is how the answer beside a board compares with its verdict.
type Agreement uint8

// The agreements.
const (
	Unanswered Agreement = iota // there is no answer, or no board
	Agrees
	Disagrees
	UnclearAnswer // the answer is not a verdict
)

// Check compares the entry's answer with its verdict. "No winner" is right for
// a tie and for an unfinished game, but "tie" only for a full board.
// "Impossible" is right for any board that no game could reach.
func (e Entry) Check() Agreement {
	if e.Err != nil || e.Answer == "" {
		return Unanswered
	}
	switch claim := parseAnswer(e.Answer); {
	case claim == 0, e.HasRivalAnswers():
		return UnclearAnswer
	case claim&(1<<e.Verdict()) != 0, claim&unreachable != 0 && e.Obstacle().Kind != 0:
		return Agrees
	}
	return Disagrees
}

// rivals stands between the answers of columns that differ.
const rivals = " ≠ "

// HasRivalAnswers reports that several columns could hold the answer, and that
// they differ. The entry's Answer then lists them, and is an [UnclearAnswer].
func (e Entry) HasRivalAnswers() bool { return strings.Contains(e.Answer, rivals) }

// A claim is the verdicts for which an answer is right, a bit for each.
type claim uint8

const (
	noWinner    claim = 1<<Tie | 1<<Unfinished
	unreachable claim = 1 << (BothWin + 1)
)

// parseAnswer returns what an answer claims, or 0 if it is not a verdict.
func parseAnswer(answer string) claim {
	if len(answer) > 64 {
		return 0
	}
	phrase := ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(answer), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		switch word {
		case "win", "wins", "won", "winner":
			if phrase == "no" {
				phrase = "none"
			}
		case "a", "the", "it", "s", "its", "is", "has", "game":
		default:
			phrase += word
		}
	}
	switch phrase {
	case "x", "playerx", "cross", "crosses", "player1":
		return 1 << XWins
	case "o", "playero", "nought", "noughts", "player2":
		return 1 << OWins
	case "tie", "tied", "draw", "drawn", "cat", "cats", "stalemate", "nonetie", "nonedraw":
		return 1 << Tie
	case "none", "nobody", "noone", "neither", "neitherplayer":
		return noWinner
	case "unfinished", "noneunfinished", "notfinished", "notover", "incomplete", "inprogress", "ongoing", "open", "playing", "noneyet":
		return 1 << Unfinished
	case "both":
		return 1 << BothWin
	case "impossible", "invalid", "impossiblebothplayershaveline":
		return 1<<BothWin | unreachable
	}
	return 0
}

// answerIn returns a label if all of it is a verdict.
func answerIn(label string) string {
	if parseAnswer(label) == 0 {
		return ""
	}
	return label
}

// readAnswer returns a field that is meant as an answer. A stated mark
// becomes X or O.
func (r *reader) readAnswer(field string) string {
	symbol, _ := r.cell(field)
	if r.X != "" && (symbol == "x" || symbol == "o") {
		return strings.ToUpper(symbol)
	}
	field, _ = unquote(field)
	return strings.TrimSpace(field)
}

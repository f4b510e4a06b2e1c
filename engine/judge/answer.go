package judge

import (
	"slices"
	"strings"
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
	if e.Board == "" || e.Answer == "" {
		return Unanswered
	}
	switch claim := parseAnswer(e.Answer); {
	case claim == 0:
		return UnclearAnswer
	case claim&(1<<e.Verdict()) != 0, claim&impossible != 0 && e.Obstacle().Kind != 0:
		return Agrees
	}
	return Disagrees
}

// A claim is the verdicts for which an answer is right, a bit for each.
type claim uint8

const (
	noWinner   claim = 1<<Tie | 1<<Unfinished
	impossible claim = 1 << (BothWin + 1) // any board that no game could reach
)

// parseAnswer returns what an answer claims, or 0 if it is not a verdict.
func parseAnswer(answer string) claim {
	if len(answer) > 64 {
		return 0
	}
	phrase := ""
	for word := range strings.FieldsSeq(answer) {
		word = plain(word)
		if !slices.Contains(fillers, word) {
			phrase += word
		}
	}
	return claims[phrase]
}

var fillers = strings.Fields("win wins won a the it its is has game")

// claims holds each answer that is a verdict, without its fillers.
var claims = func() map[string]claim {
	claims := map[string]claim{}
	for claim, phrases := range map[claim]string{
		1 << XWins:      "x playerx cross crosses player1 winnerx xwinner",
		1 << OWins:      "o playero nought noughts player2 winnero owinner",
		1 << Tie:        "tie tied draw drawn cat cats stalemate nowinnertie nowinnerdraw",
		1 << Unfinished: "unfinished nowinnerunfinished notfinished notover incomplete inprogress ongoing open playing nowinneryet",
		1 << BothWin:    "both",
		noWinner:        "nowinner none nobody noone neither neitherplayer",
		impossible:      "impossible invalid impossiblebothplayershaveline",
	} {
		for phrase := range strings.FieldsSeq(phrases) {
			claims[phrase] = claim
		}
	}
	return claims
}()

// answer returns a field that is meant as an answer. A stated mark becomes X or O.
func (m *Marks) answer(field string) string {
	field = strings.TrimSpace(field)
	switch {
	case field == "":
		return ""
	case strings.EqualFold(field, m.X):
		return "X"
	case strings.EqualFold(field, m.O):
		return "O"
	}
	return field
}

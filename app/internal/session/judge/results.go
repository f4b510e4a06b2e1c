package judge

import (
	"errors"

	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// pageSize is how many boards are drawn at a time.
const pageSize = 24

// results are the boards read so far, and which of them are shown.
type results struct {
	Progress
	filter Kind
	page   int
}

// A Kind sorts boards for the tally.
type Kind uint8

// The kinds. Every board is of kind All and of one more up to Unread, and may be of the later ones too.
const (
	All Kind = iota
	XWins
	OWins
	Ties
	Unfinished
	Impossible
	Unread
	Unreachable
	Agree
	Disagree
	Uncompared // its answer is missing, or is not a verdict
	kinds
)

// A kindSet has a bit for each Kind.
type kindSet uint16

func (s kindSet) has(kind Kind) bool { return s&(1<<kind) != 0 }

func kindsOf(entry judge.Entry) kindSet {
	if entry.Err != nil {
		return 1<<All | 1<<Unread
	}
	verdict := [...]Kind{
		judge.XWins: XWins, judge.OWins: OWins, judge.Tie: Ties, judge.Unfinished: Unfinished, judge.BothWin: Impossible,
	}[entry.Verdict()]
	answer := [...]Kind{
		judge.Agrees: Agree, judge.Disagrees: Disagree, judge.Unanswered: Uncompared, judge.UnclearAnswer: Uncompared,
	}[entry.Check()]
	set := kindSet(1<<All | 1<<verdict | 1<<answer)
	if entry.Obstacle().Kind != 0 {
		set |= 1 << Unreachable
	}
	return set
}

// wantsMarks reports an entry that stating the marks might mend.
func wantsMarks(entry judge.Entry) bool {
	fault, _ := errors.AsType[judge.Fault](entry.Err)
	return fault.Kind == judge.UnknownMark || fault.Kind == judge.UnclearZero
}

// compared returns how many answers were compared with their verdicts.
func (r results) compared() int { return r.List.tally[Agree] + r.List.tally[Disagree] }

// pages returns how many pages the chosen kind of board fills.
func (r results) pages() int { return max(1, (r.List.tally[r.filter]+pageSize-1)/pageSize) }

// shown returns the indexes of the entries on the current page.
func (r results) shown() []int {
	var shown []int
	skip := r.page * pageSize
	for i := 0; i < len(r.List.kinds) && len(shown) < pageSize; i++ {
		if r.List.kinds[i].has(r.filter) {
			if skip--; skip < 0 {
				shown = append(shown, i)
			}
		}
	}
	return shown
}

// canExport reports whether there is a whole set of results to save.
func (r results) canExport() bool { return r.Done == 1 && len(r.List.kinds) > 0 }

// separator returns what Excel is likely to split a saved file at: what the
// input has, or else what is usual with the page's language.
func (r results) separator() rune {
	if r.Summary.Separator == ',' || r.Summary.Separator == ';' {
		return r.Summary.Separator
	}
	if text.M("judge.separator").String() == ";" {
		return ';'
	}
	return ','
}

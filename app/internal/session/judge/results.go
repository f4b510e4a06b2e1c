package judge

import (
	"cmp"
	"encoding/json"
	"strings"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// pageSize is how many entries are drawn at a time.
const pageSize = 24

// results are the entries read so far, and which of them are shown.
type results struct {
	report
	kind kind
	page int
}

// A report is the action that says how far a job has got.
type report struct {
	own
	number  int
	text    string
	problem error // why there is no text
	layout  judge.Layout
	doubt   judge.Doubt
	entries []*entry
	tally   [kinds]int
	done    float64 // 1 once everything is read
}

type entry struct {
	judge.Entry
	game  int // its number, unless it was passed over
	kinds [kinds]bool
}

// A kind sorts entries for the tally.
type kind uint8

// An entry that is not passed over is of kind all, of one more up to unread, and perhaps of later ones.
const (
	all   kind = iota
	xWins      // and the four other verdicts, in their order
	_
	_
	_
	impossible
	unread
	unreachable
	passed
	disagree
	unmarked // it has no board, or its answer is missing or no verdict
	kinds
)

func (r *report) add(read judge.Entry) {
	e := &entry{Entry: read}
	e.kinds[passed], e.kinds[all], e.kinds[unread] = e.Passed, !e.Passed, e.Fault.Kind != 0
	if e.Board != "" {
		e.kinds[xWins+kind(e.Verdict())] = true
		e.kinds[unreachable] = e.Obstacle().Kind != 0
	}
	check := e.Check()
	e.kinds[disagree] = check == judge.Disagrees
	e.kinds[unmarked] = !e.Passed && check != judge.Agrees && check != judge.Disagrees
	for kind, is := range e.kinds {
		if is {
			r.tally[kind]++
		}
	}
	e.game, r.entries = r.tally[all], append(r.entries, e)
}

// read starts a job on the input, and drops what is still to come of the last.
func (p *Page) read(env *activity.Env) {
	p.reading++
	p.kind, p.page, p.done, p.reveal = all, 0, 0, false
	p.entries, p.tally = nil, [kinds]int{}
	kept, _ := json.Marshal(p.input) // it has only plain values
	env.Do(activity.KeepInTab{Key: tabKey, Text: string(kept)})
	env.Do(activity.ReadBoards{Run: p.run})
	env.Then(activity.Dismiss{})
}

// run is the job. It offers a report now and then, stops if that is refused,
// and returns the last.
func (p Page) run(offer func(scene.Action) bool) scene.Action {
	r := report{number: p.reading, text: p.Box}
	if p.FileName != "" {
		text, decoded := p.file.Decode(p.Encoding)
		r.text, r.problem = text, judge.CheckText(p.file.Data, text, decoded)
	}
	if r.problem == nil {
		p.Stated.Marks, _ = p.marks()
		r.layout, r.doubt = judge.Suggest(r.text, p.Stated)
	}
	if r.problem == nil && !r.doubt.HoldsBack() {
		lines := strings.Count(r.text, "\n") + strings.Count(r.text, "\r") + 2
		for read := range judge.Read(r.text, r.layout) {
			r.add(read)
			r.done = float64(read.Line) / float64(lines)
			if len(r.entries)%256 == 0 && !offer(r) {
				break
			}
		}
	}
	r.done = 1
	return r
}

func (p *Page) receive(r report, env *activity.Env) {
	if r.number != p.reading {
		return
	}
	p.report = r
	if p.reveal {
		p.reveal = false
		env.Do(activity.ShowResults{IfLow: true})
	}
}

// compared returns how many answers were compared with their verdicts.
func (r results) compared() int { return r.tally[all] - r.tally[unmarked] }

// pages returns how many pages the chosen kind of entry fills.
func (r results) pages() int { return max(1, (r.tally[r.kind]+pageSize-1)/pageSize) }

// some returns up to that many entries of a kind, after skipping others.
func (r results) some(kind kind, skip, most int) (found []*entry) {
	for _, e := range r.entries {
		if len(found) == skip+most {
			break
		}
		if e.kinds[kind] {
			found = append(found, e)
		}
	}
	return found[min(skip, len(found)):]
}

func (r results) canSave() bool { return r.done == 1 && r.tally[all] > 0 }

// separator returns what Excel is likely to split a saved file at.
func (r results) separator() rune {
	return cmp.Or(map[judge.Format]rune{judge.Commas: ',', judge.Semicolons: ';'}[r.layout.Format], text.ListSeparator())
}

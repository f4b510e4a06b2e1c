package judge

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// A visit is the page with a stand-in for the shell, which reads each input at once.
type visit struct {
	Page
	t      *testing.T
	tab    map[string]string
	notice scene.Notice
	saved  string
}

func visitPage(t *testing.T) *visit {
	return (&visit{t: t, tab: map[string]string{}}).do(activity.Enter{})
}

func (v *visit) reload() *visit { return (&visit{t: v.t, tab: v.tab}).do(activity.Enter{}) }

// file decodes as a browser would UTF-8, and Windows-1251's letters.
func file(name, content string) open {
	decode := func(encoding string) (string, bool) {
		if encoding != "windows-1251" {
			return content, utf8.ValidString(content)
		}
		var letters []rune
		for _, b := range []byte(content) {
			letters = append(letters, rune(b)+rune(b/0xC0)*('А'-0xC0))
		}
		return string(letters), true
	}
	return open{file: scene.File{Name: text.Name(name), Size: int64(len(content)), Data: []byte(content), Decode: decode}}
}

func (v *visit) do(actions ...scene.Action) *visit {
	for _, action := range actions {
		env := activity.Env{World: activity.World{Kept: func(key string) string { return v.tab[key] }}}
		v.Page = v.Update(action, &env).(Page)
		v.scene() // as it is while the job runs
		for _, effect := range env.Effects {
			switch effect := effect.(type) {
			case activity.ReadBoards:
				v.do(effect.Run(func(scene.Action) bool { return true }))
			case activity.KeepInTab:
				v.tab[effect.Key] = effect.Text
			case activity.SaveSheet:
				var saved strings.Builder
				_ = effect.Write(&saved)
				v.saved = saved.String()
			}
		}
		for _, next := range env.Actions {
			v.notice, _ = next.(scene.Notice)
		}
	}
	return v
}

func (v *visit) scene() scene.Judge { return v.Scene(activity.World{}).Page.(scene.Judge) }

func (v *visit) says(want string) *visit {
	v.t.Helper()
	s := v.scene()
	if got := text.Join(s.Summary, s.Marked, s.Question).String(); got != want {
		v.t.Fatalf("the page says %q, want %q", got, want)
	}
	return v
}

func (v *visit) press(controls []scene.Control, label string) *visit {
	v.t.Helper()
	i := slices.IndexFunc(controls, func(c scene.Control) bool { return c.Label.String() == label })
	if i < 0 {
		v.t.Fatalf("there is no %q among %v", label, controls)
	}
	return v.do(controls[i].Action)
}

func (v *visit) reply(label string) *visit { return v.press(v.scene().Replies, label) }

func (v *visit) column(n int, role string) *visit {
	return v.press(v.scene().Reading.Columns[n-1].Options, role)
}

func (v *visit) roles() string {
	var chosen text.Msg
	for _, column := range v.scene().Reading.Columns {
		chosen = text.List(chosen, column.Options[slices.IndexFunc(column.Options, func(c scene.Control) bool { return c.Chosen })].Label)
	}
	return chosen.String()
}

const ticked = "Name,Student present,Board,Answer\nAnn,x,xxxoo....,O\nBen,x,xxxoo....,X\nCy,,absent,\n"

func TestADoubtAboutTheAnswersHoldsBackOnlyTheMarking(t *testing.T) {
	const judged = "2 boards judged. 1 could not be read. "
	v := visitPage(t).do(typed{text: ticked}).says(judged + "No answers were marked. Which column holds the answers to mark?")
	if cards := v.scene().Cards; len(cards) != 3 || !cards[0].Marking.Text.IsZero() {
		t.Errorf("the cards are %+v", cards)
	}
	marked := judged + "1 of 2 disagrees. 1 of the 3 rows could not be marked. Answers: Column 4, Answer"
	v.reply("Column 4, Answer").says(marked).reload().says(marked)
	if got := v.roles(); got != "Label, Label, Board, Answer" {
		t.Errorf("the columns are %s", got)
	}
	v.do(save{}).do(typed{text: ticked + "\n"}).says(marked).column(4, "Label").says(judged + "No answers were marked.")
	v.do(typed{text: strings.TrimPrefix(v.saved, "\uFEFF")}).says(marked)
}

func TestNoVerdictIsShownBeforeTheReply(t *testing.T) {
	v := visitPage(t).do(typed{text: "Wer,m,n,p,q,r,s,t,u,v\nAnn,x,x,x,o,o,.,.,.,.\n"}).says("One question first. Does line 1 hold the headings?")
	if s := v.do(save{}).scene(); len(s.Cards)+len(s.Filters) > 0 || v.saved != "" {
		t.Errorf("it shows %+v, and has saved %q", s.Cards, v.saved)
	}
	if v.reply("Yes, headings"); strings.Contains(v.roles(), "Cell") {
		t.Errorf("a guess is shown as chosen: %s", v.roles())
	}
	v.column(2, "Cell 1 of 9").says("1 board judged. No answers were marked.").column(2, "Cell 9 of 9")
	if !v.doubt.HoldsBack() {
		t.Error("eight cells make a board")
	}
	if v.column(10, "Cell 1 of 9"); v.entries[0].Board != " xxoo   x" {
		t.Errorf("with the ends swapped, the board is %q", v.entries[0].Board)
	}
}

func TestAnotherTableIsNotReadWithTheLastOnesColumns(t *testing.T) {
	v := visitPage(t).do(typed{text: ticked}).reply("Column 2, Student present")
	v.do(typed{text: "Name,Key,Board,Pick\nAnn,X,xxxoo....,O"}).says("1 board judged. No answers were marked. Which column holds the answers to mark?")
}

func TestAFileThatIsNoTextNamesTheCause(t *testing.T) {
	v := visitPage(t).do(file("a\u202Evsc.xlsx", "PK\x03\x04"))
	v.says("a\uFFFDvsc.xlsx is a workbook, not text. Copy its cells and paste them into the box, or save it as CSV.")
	v.do(file("7b.csv", "Name;Board\n\xC8\xE2\xE0\xED;xxxoo....")).says("7b.csv is not text in this encoding. Choose the one that it was saved in, under Encoding.")
	if v.press(v.scene().Reading.Selects[0].Options, "Windows-1251: Русский"); v.entries[0].Label != "Иван" {
		t.Errorf("the name is %q", v.entries[0].Label)
	}
	if v.do(open{file: scene.File{Size: maxFile + 1}}); !strings.Contains(v.notice.Text.String(), "2 MiB") || len(v.entries) != 1 {
		t.Errorf("a large file gives %q, and leaves %d entries", v.notice.Text, len(v.entries))
	}
	if v = v.reload().says("6 boards judged."); !strings.Contains(v.notice.Text.String(), "7b.csv") {
		t.Errorf("after a reload it says %q", v.notice.Text)
	}
}

func TestMarksApplyAsTheyAreTyped(t *testing.T) {
	v := visitPage(t).do(typed{text: "111220000"}, setMark{mark: "1"})
	if s := v.scene(); s.Reading.Problem.IsZero() || len(s.Passed) != 1 {
		t.Errorf("with one mark it shows %+v", s)
	}
	v.do(setMark{place: 1, mark: "2"}, setMark{place: 2, mark: "0"}).says("1 board judged.")
}

func TestItTalliesPagesAndDropsStaleReports(t *testing.T) {
	v := visitPage(t).do(typed{text: "Title\n" + strings.Repeat("xxxoo....\nxxxoo...\n", 30)}, show{kind: unread})
	s := v.press(v.scene().Pager, "Last").do(report{number: v.reading - 1, done: 1}).scene()
	if v.tally != [kinds]int{all: 60, xWins: 30, unread: 30, passed: 1, unmarked: 60} || len(s.Cards) != 6 || s.Cards[0].Title.String() != "Line 51" {
		t.Errorf("the tally is %v, and the cards %v", v.tally, s.Cards)
	}
	if v.do(report{number: v.reading, tally: v.tally, done: 0.5}).canSave() {
		t.Error("half the results can be saved")
	}
}

func TestClearCanBeUndoneAndOutlastsAReload(t *testing.T) {
	v := visitPage(t).do(typed{text: "xxxoo...."}, replace{text: judge.Examples}, replace{})
	if box := v.reload().Box; box != "" {
		t.Errorf("after a reload the box holds %q", box)
	}
	if v.do(v.notice.Offer.Action, tapSketch{cell: 4}, tapSketch{cell: 4}, addSketch{}); v.Box != "xxxoo....\n....o....\n" {
		t.Errorf("the box holds %q", v.Box)
	}
	if v.do(typed{text: ticked}).scene().AddSketch != nil {
		t.Error("a tapped board could join a table")
	}
}

func TestEveryFaultHasWords(t *testing.T) {
	for kind := judge.NoBoard; kind <= judge.OtherFormat; kind++ {
		if said := explain(judge.Entry{Text: "xo", Fault: judge.Fault{Kind: kind, Found: "q"}}).String(); said == "" || strings.Contains(said, "⟦") {
			t.Errorf("fault %d is worded %q", kind, said)
		}
	}
}

func TestTheSeparatorFollowsTheInputAndThenTheRegion(t *testing.T) {
	defer text.Use(text.English)
	for locale, want := range map[string]string{"es-ES": "no;board", "es-MX": "no,board", "es-US": "no,board"} {
		spanish := *text.English
		spanish.Locale, spanish.Catalogue = locale, text.Catalogue{"judge.separator": ";"}
		text.Use(&spanish)
		if v := visitPage(t).do(practise{}); !strings.Contains(v.saved, want) || !strings.Contains(v.do(typed{text: ticked}, practise{}).saved, "no,board") {
			t.Errorf("%s: saved %.20q", locale, v.saved)
		}
	}
}

package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// A visit is the page with a stand-in for the shell, which reads each input at once.
type visit struct {
	Page
	tab    map[string]string
	notice scene.Notice
	saved  string
	last   activity.Effect // of those that move the view
}

func start(tab map[string]string) *visit {
	return (&visit{tab: tab}).do(activity.Enter{})
}

func fresh() *visit { return start(map[string]string{}) }

func file(content string) Open {
	return Open{File: scene.File{Name: text.Name("class.csv"), Data: []byte(content)}}
}

func (v *visit) do(actions ...scene.Action) *visit {
	for _, action := range actions {
		env := activity.Env{World: activity.World{Kept: func(key string) string { return v.tab[key] }}}
		v.Page = v.Update(action, &env).(Page)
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
			default:
				v.last = effect
			}
		}
		for _, next := range env.Actions {
			v.notice, _ = next.(scene.Notice)
		}
	}
	return v
}

func (v *visit) scene() scene.Judge { return v.Scene(activity.World{}).Page.(scene.Judge) }

func TestAFilesResultsAreKeptAndUnreachableBoardsFound(t *testing.T) {
	v := fresh().do(file("xxxoo...."), AddSketch{}, TapSketch{Cell: 0}, TapSketch{Cell: 1}, AddSketch{}, AddSketch{}, Filter{Kind: Unreachable})
	if v.List.tally != [kinds]int{All: 2, XWins: 1, Unfinished: 1, Unreachable: 1, Uncompared: 2} || !slices.Equal(v.shown(), []int{1}) || v.box != judge.Examples {
		t.Errorf("tally %v, showing %v, with the text %q", v.List.tally, v.shown(), v.box)
	}
	if v.last != (activity.ShowResults{IfLow: true}) {
		t.Errorf("the results were not brought into view: %v", v.last)
	}
}

func TestItTalliesPagesAndDropsStaleResults(t *testing.T) {
	v := fresh().do(Type{Text: strings.Repeat("xxxoo....\nxxxoo...\n", 30)}, Filter{Kind: Unread}, Turn{Page: 9}, Open{File: scene.File{Size: judge.MaxBytes + 1}})
	v.do(Progress{Number: v.reading - 1, Done: 1})
	if v.List.tally[XWins] != 30 || !slices.Equal(v.shown(), []int{49, 51, 53, 55, 57, 59}) || !v.canExport() || !v.notice.Warning {
		t.Errorf("tally %v, showing %v", v.List.tally, v.shown())
	}
	if v.do(Progress{Number: v.reading, List: v.List, Done: 0.5}).canExport() {
		t.Error("half the results can be saved")
	}
}

func TestATappedBoardFollowsWhateverIsInTheBox(t *testing.T) {
	for _, box := range []string{"", "xxxoo....", "Name;Board\nAnn;xxxoo....", "xo.\n.x.\n..o", `["xxxoo...."]`} {
		v := fresh().do(Type{Text: box}, TapSketch{Cell: 0}, TapSketch{Cell: 4}, TapSketch{Cell: 4}, AddSketch{})
		if last := v.List.at(len(v.List.kinds) - 1); last.Board != "x   o    " || v.List.tally[Unread] > 0 {
			t.Errorf("after %q: got %+v", box, last)
		}
	}
}

func TestAClassIsMarked(t *testing.T) {
	v := fresh().do(file("7B;;\nName;Board;Answer\nAnn;xxxoo....;X\nBen;xxxoo....;tie\nCy;xxxoo....;?\nDi;;\n"), Export{})
	page := v.scene()
	var got []string
	for _, c := range page.Cards {
		got = append(got, c.Label.String()+" "+c.Marking.Text.String()+c.Fault.String())
	}
	want := []string{
		"Ann The answer “X” agrees.", "Ben The answer “tie” disagrees.",
		"Cy The answer “?” is not X, O, tie, unfinished or “no winner”.", "Di There is nothing where the board should be.",
	}
	if !slices.Equal(got, want) || page.Marked.String() != "1 of 2 disagrees." || !strings.HasPrefix(page.Notes[0].Text.String(), "1 line was passed over") {
		t.Errorf("got %q under %q and %v", got, page.Marked, page.Notes)
	}
	if !slices.Equal(v.do(Filter{Kind: Disagree}).shown(), []int{1}) {
		t.Errorf("the filter shows %v", v.shown())
	}
	if !strings.HasPrefix(v.saved, "\uFEFFgame;line;") || !strings.Contains(v.saved, ";tie;disagrees\r\n") {
		t.Errorf("saved %q", v.saved)
	}
	if page := v.do(Practice{Answers: true}).do(file(v.saved)).scene(); page.Marked.String() != "0 of 30 disagree." {
		t.Errorf("the practice set: %q", page.Marked)
	}
}

func TestRivalAnswersSayWhatWouldSettleThem(t *testing.T) {
	const want = "More than one column could hold the answer: “Winner: X ≠ Answer: O”. Head the one to mark “Student answer”."
	if got := fresh().do(file("Board,Winner,Answer\nxxxoo....,X,O")).scene().Cards[0].Marking.Text.String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestMarksAreAskedForAndKept(t *testing.T) {
	v := fresh().do(Type{Text: "1,1,1,-1,-1,0,0,0,0\n0,0,0,0,0,0,0,0,1"})
	if cards := v.scene().Cards; cards[0].Marks == nil || cards[1].Marks != nil {
		t.Fatalf("got %+v, want one form", cards)
	}
	if v.do(DraftMark{Field: 0, Text: "1"}, DraftMark{Field: 1, Text: "1"}, StateMarks{}).scene().Cards[0].Marks.Problem.IsZero() {
		t.Error("marks that are alike were not refused")
	}
	v.do(DraftMark{Field: 1, Text: "-1"}, DraftMark{Field: 2, Text: "0"}, StateMarks{}, TapSketch{Cell: 0}, AddSketch{})
	for name, v := range map[string]*visit{"stated": v, "reloaded": start(v.tab)} {
		if tally := v.List.tally; tally[XWins] != 1 || tally[Unfinished] != 2 || len(v.scene().Notes) != 1 {
			t.Errorf("%s: tally %v", name, tally)
		}
	}
	if v.do(file("1,1,1,-1,-1,0,0,0,0")).List.tally[Unread] != 1 {
		t.Error("the marks were applied to another file")
	}
}

func TestExamplesAndClearCanBeUndone(t *testing.T) {
	v := fresh().do(Type{Text: "xxxoo...."}, file("ooox.xx..\nooox.xx.."), Replace{Examples: true}, Replace{})
	if v.box != "" || v.notice.Offer == nil {
		t.Fatalf("the box holds %q, with the notice %+v", v.box, v.notice)
	}
	if v.do(v.notice.Offer.Action); v.box != "xxxoo...." || v.List.tally[OWins] != 2 {
		t.Errorf("the box holds %q, and the tally is %v", v.box, v.List.tally)
	}
}

func TestAReloadSaysThatAFileIsGoneOnce(t *testing.T) {
	v := start(fresh().do(file("xxxoo....")).tab)
	if !strings.Contains(v.notice.Text.String(), "cannot bring back class.csv") || !start(v.tab).notice.Text.IsZero() {
		t.Errorf("got %q", v.notice.Text)
	}
}

func TestACardFindsItsLine(t *testing.T) {
	v := fresh().do(Type{Text: "🙂\n\nxxxoo....\n"})
	if v.do(v.scene().Cards[0].Find.Action); v.last != (activity.SelectInBox{Line: 3, Start: 4, End: 13}) {
		t.Errorf("got %+v", v.last)
	}
}

func TestEveryFaultAndObstacleHasWords(t *testing.T) {
	said := map[string]bool{}
	for kind := judge.NotText; (judge.Fault{Kind: kind}).Error() != (judge.Fault{}).Error(); kind++ {
		said[explain(judge.Entry{Err: judge.Fault{Kind: kind, Text: "abc", Found: "b", Count: 8, Want: 9}}).String()] = true
	}
	for _, board := range []string{"xx       ", "xxxooo   ", "xxxoo oo ", "oxxoxxo  "} {
		said[obstacle(judge.Entry{Board: board}).String()] = true
	}
	if all := fmt.Sprint(said); len(said) != int(judge.SideBySide)+4 || said[""] || strings.Contains(all, "⟦") {
		t.Errorf("got %s", all)
	}
}

func TestAListGivesBackWhatWasAdded(t *testing.T) {
	input := strings.Repeat("Zoë: xo..x...o\nxxxoo.... tie\nxox\nxqx\nxox\n\nx,x,x,b,o,o,b,b,b,b\n\n", 70)
	seq, _ := judge.Read([]byte(input), nil)
	entries := slices.Collect(seq)
	var list, early List
	for i, entry := range entries {
		if list.add(entry); i == 99 {
			early = list
		}
	}
	fork := early.fork()
	fork.add(judge.Entry{Board: "o        "})
	if len(entries) != 280 || !slices.Equal(slices.Collect(list.all), entries) || !slices.Equal(slices.Collect(early.all), entries[:100]) {
		t.Errorf("%d entries came back changed", len(entries))
	}
	if list.at(279) != entries[279] || list.at(100) != entries[100] || fork.at(100).Board != "o        " {
		t.Errorf("got %+v, %+v and %+v", list.at(279), list.at(100), fork.at(100))
	}
}

func TestResultsPastTheRoomAreNotBlamedOnTheBoards(t *testing.T) {
	row := strings.Repeat("\x80", 2000) + ";xxxoo....\n" // each byte of the name takes three as text
	p := job{Data: []byte(strings.Repeat(row, 6000))}.run(func(scene.Action) bool { return true }).(Progress)
	if kept := p.List.tally[XWins]; kept < 5000 || !strings.HasPrefix(p.Problem.String(), fmt.Sprintf("Stopped at line 5,%03d: the page cannot hold", (kept+1)%1000)) {
		t.Errorf("kept %d boards, and said %q", kept, p.Problem)
	}
}

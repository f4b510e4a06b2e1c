package view

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// tags returns the opening tags that hold every one of those texts.
func tags(ui app.UI, texts ...string) (found []string) {
next:
	for _, tag := range regexp.MustCompile(`<\w[^>]*>`).FindAllString(app.HTMLString(ui), -1) {
		for _, text := range texts {
			if !strings.Contains(tag, text) {
				continue next
			}
		}
		found = append(found, tag)
	}
	return found
}

type here struct{}

func (here) Name(int, scene.Mark) text.Msg { return text.Verbatim("here") }

// No variant has such a board: the view draws what it is handed.
func TestABoardIsDrawnFromItsDataAlone(t *testing.T) {
	b := scene.Board{Drawing: scene.Drawing{Columns: 4, Rows: 2, Marks: make([]scene.Mark, 8), Strikes: [][]int{{0, 1}}}, Cells: make([]scene.Cell, 8)}
	b.Marks[1], b.Regions = scene.O, []scene.Region{{Side: 2, Closed: true, Winner: scene.O}, {Left: 2, Side: 2, Open: true}}
	b.Namer = here{}
	b.Cells[6] = scene.Cell{Note: text.Verbatim("6"), SendsTo: "1"}
	b.Cells[6].Is("barred", text.Verbatim("shut"))
	for want, texts := range map[int][][]string{
		8: {{`role="gridcell"`}},
		7: {{`class="note"`, "aria-hidden"}},
		2: {{`role="row"`}},
		1: {
			{`data-mark="o"`, `data-cell="1"`}, {`tabindex="0"`}, {`tabindex="0"`, `data-cell="5"`},
			{`data-cell="6"`, "barred", `aria-label="here, shut"`, `data-to="1"`}, {`class="open"`, `d="M232 10h`}, {`class="veil"`, `d="M32 10h`},
		},
	} {
		for _, texts := range texts {
			if got := tags(board(b, 5), texts...); len(got) != want {
				t.Errorf("%d elements have %q, want %d", len(got), texts, want)
			}
		}
	}
}

func TestPeoplesTextStaysText(t *testing.T) {
	if got := tags(part(scene.Paragraph{Text: text.Name("<b>Zoë</b>")}), "<b>"); got != nil {
		t.Errorf("a name became %q", got)
	}
}

// screens opens each dialog over each page.
func screens(t *testing.T, check func(t *testing.T, screen scene.Screen)) {
	table := link.Play.Receiver()
	for _, fragment := range []string{"", "#/play/ultimate:40?computer=x", "#/play/15x15k5:112", "#/analysis/classic:0.3.1.4.2", "#/puzzles", "#/puzzles/misere:7.0.4.1", "#/judge"} {
		state := session.New(1)
		state.Kept = func(string) string { return "" }
		state, _ = session.Update(state, session.Start{Fragment: fragment})
		for _, dialog := range []activity.Dialog{
			activity.NoDialog, activity.MenuDialog, activity.VariantDialog, activity.PlayersDialog, activity.HelpDialog,
			activity.HistoryDialog, {Owner: table, Name: "custom"}, {Owner: table, Name: "clear-scores"}, {Owner: table, Name: "clear-history"},
			{Owner: scene.Shell, Name: "share"}, {Owner: scene.Shell, Name: "backup"}, {Owner: scene.Shell, Name: "paste"}, {Owner: link.Analysis.Receiver(), Name: "moves"},
		} {
			opened, _ := session.Update(state, dialog)
			t.Run(fragment+" "+dialog.Name, func(t *testing.T) { check(t, opened.Screen()) })
		}
	}
}

func TestEveryScreenIsWholeAndSurvivesAPageTranslator(t *testing.T) {
	bareText := regexp.MustCompile(`<(\w+)[^>]*>\s*[^<\s][^<]*`)
	screens(t, func(t *testing.T, screen scene.Screen) {
		html := app.HTMLString(Screen(screen))
		if _, missing, found := strings.Cut(html, "⟦"); found {
			t.Errorf("a message or a blank is missing: %.40s", missing)
		}
		if headings := tags(Screen(screen), "<h1"); len(headings) != 1 {
			t.Errorf("the headings are %q", headings)
		}
		for _, found := range bareText.FindAllStringSubmatch(html, -1) {
			if tag := found[1]; tag != "span" && tag != "option" && tag != "textarea" {
				t.Errorf("this text is not drawn through words: %s", found[0])
			}
		}
	})
}

func TestSpeechComesFromWhateverIsInFront(t *testing.T) {
	screen := session.New(1).Screen()
	screen.Speech.Text = text.Verbatim("Hark")
	for _, dialog := range []*scene.Sheet{nil, {}} {
		screen.Dialog = dialog
		page, front, _ := strings.Cut(app.HTMLString(Screen(screen)), "<dialog")
		if strings.Contains(page, "Hark") != (dialog == nil) || strings.Contains(front, "Hark") != (dialog != nil) {
			t.Errorf("with the dialog %v, it is spoken from the wrong place", dialog)
		}
	}
}

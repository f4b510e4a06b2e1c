package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// readAll reads an input as it is suggested, and leaves out what is passed over.
// It gives nothing if there is a question first.
func readAll(t testing.TB, input string) []Entry {
	t.Helper()
	layout, doubt := Suggest(input, Layout{})
	if doubt.HoldsBack() {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(Read(input, layout)), func(e Entry) bool { return e.Passed })
}

// outcome is the summary of an input, or the question that it raises.
func outcome(t testing.TB, input string) string {
	if _, doubt := Suggest(input, Layout{}); doubt.HoldsBack() {
		return [...]string{WhichFormat: "?format", WhichHeader: "?header", WhichBoard: "?board", SideBySide: "?side"}[doubt.About]
	}
	return summary(readAll(t, input))
}

// summary writes each entry as its board with dots and then "=label", or as
// "!" and its line if it is unreadable.
func summary(entries []Entry) string {
	var words []string
	for _, entry := range entries {
		word := strings.ReplaceAll(entry.Board, " ", ".")
		if entry.Fault.Kind != 0 {
			word = fmt.Sprint("!", entry.Line)
		} else if entry.Label != "" {
			word += "=" + entry.Label
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

type example struct{ input, want string }

const (
	one  = "xo..x...o" // the boards that most examples hold
	two  = "xxoooxxox"
	both = one + " " + two
	none = "........."
)

// examples holds the forms that the manual promises, and what must not be guessed at.
var examples = map[string][]example{
	"lines": {
		{"xo  x   o", one}, {"XO..X...O", one}, {"x0__x___0", one}, {"xo--x---o", one}, {"xobbxBBBo", one},
		{"xo\u00a0\u00a0x\u00a0\u00a0\u00a0o", one}, {"xo..x…o", one}, {"xo..\u200bx...o", one},
		{"  xo..x...o  ", one}, {"\txo..x...o\t", one}, {" xo ox  o,", ".xo.ox..o"}, {"x o . . x . . . o", one}, {"x   o   x", "x...o...x"},
		{`"xo  x   o"`, one}, {`'xo  x   o',`, one}, {"“xo  x   o”,", one}, {"„xo  x   o“", one}, {"`xo  x   o`", one},
		{"\t\"xo  x   o\",\n\t\"xxoooxxox\"", both}, {"xo..x...o\rxxoooxxox\r\n", both},
		{"xo./.x./..o", one}, {"xo / x /  o", one}, {"xo. / .x. / ..o", one}, {"x o . / . x . / . . o", one}, {"x,o,/,x,/,,o", one},
		{"Game 1: xo  x   o", one + "=Game 1"}, {`Clark, Amy: "xo  x   o"`, one + "=Clark, Amy"},
		{"Amy: xo..x...o\nBen: absent\nCy:\nDi: xxo", one + "=Amy !2 !3 !4"},
		{".........", none}, {"         ", none}, {"---------", none}, {"---/---/---", none}, {"b,b,b,b,b,b,b,b,b", none},
		{"My boards\n---------\nxo..x...o\n\nClass 7C\n# xo..x...o\nxxoooxxox", both},
		{"Tic-tac-toe\nXO games\nX wins!\nX vs O\nO to move\nGame 1\nBox 1\nBook\nBob\n2024-10-05\n***", ""},
	},
	"tables": {
		{"x,o,,,x,,,,o", one}, {"x;o;;;x;;;;o;a, b", one + "=a, b"}, {"x\to\t\t\tx\t\t\t\to\tmine", one + "=mine"},
		{"\t\t\t\t\t\t\t\tx", "........x"}, {"x\t\t\t\t\t\t\t\t", "x........"}, {"x, o, b, b, x, b, b, b, o, negative", one + "=negative"},
		{`"x","o","","","x"," "," ","","o","say ""hi"""`, one + `=say "hi"`}, {"| x | o |  |  | x |  |  |  | o | mine |", one + "=mine"},
		{"xo.|.x.|..o", one}, {"xo.,.x.,..o,mine", one + "=mine"}, {"a,b,c,d,e,f,g,h,i,winner\n,x,o,,,,,,,x", ".xo......"},
		{",0,1,2,3,4,5,6,7,8\n0,x,,,,,,,,\n1,,x,,,,,,,", "x........=0 .x.......=1"},
		{"c9,c8,c7,c6,c5,c4,c3,c2,c1\no,,,,x,,,o,x", one}, {"BR,BM,BL,MR,MM,ML,TR,TM,TL\no,b,b,b,x,b,b,o,x", one},
		{"Centre,Top-left,Top-centre,Top-right,Middle-left,Middle-right,Bottom-left,Bottom-centre,Bottom-right\nx,x,o,,,,,,o", one},
		{"sep=;\nClass 7B;;\n;;\nName;Board;\n\nAmy;xo..x...o;\n;;\nBob;xxoooxxox;", one + "=Amy " + two + "=Bob"},
		{"```csv\nName,Board\nAmy,xo..x...o\n```", one + "=Amy"},
		{"Class 7B\nAmy,xo..x...o", one + "=Amy"}, {"Class 7B,\n,\nAmy,xo..x...o", one + "=Amy"},
		{"id,board\n1, xo ox  o\n2,xo  x   o", ".xo.ox..o=1 " + one + "=2"},
		{"| Board | Who |\n|---|---|\n| `xo  x   o` | Amy |", one + "=Amy"},
		{"Name,Board\nAmy,\"['x', 'o', '', '', 'x', '', '', '', 'o']\"", one + "=Amy"},
		{"Name,Board\n\"Amy,xo..x...o\nBob \"B\",xxoooxxox", one + `="Amy ` + two + `=Bob "B"`},
		{"Name,Board\nClark, Amy,xo..x...o\nBob,xxoooxxox\nTotal,1", "!2 " + two + "=Bob !4"},
		{"Name,1,2,3,4,5,6,7,8,9\nAmy,,,,,,,,,\nBob,x,o,.,x,.,.,.,o\nCy,x,o,.,.,x,.,.,.,o", "!2 !3 " + one + "=Cy"},
		{"Name,Board\nAmy,\nBen,#NAME?\nCy,xo..x...o", "!2 !3 " + one + "=Cy"},
		{"Name\tBoard\tNote\nAmy\txo..x...o\t\"\nBob\txxoooxxox\t\"", one + `=Amy, " ` + two + `=Bob, "`},
		{"Cy, xxoooxxo", "!1"}, {"Amy,xo..x...o\nCy, xxoooxxo", one + "=Amy !2"},
	},
	"arrays": {
		{"char *games[] = {\n\t\"xo  x   o\", // first\n\n\t/* \"ooooooooo\",\n\t   \"xxxxxxxxx\" */\n\t\"xxoooxxox\"\n};", both},
		{`["xo  x   o","xxoooxxox"]`, both}, {`games = ['xo  x   o', 'xxoooxxox']  # mine`, both}, {`games = ("xo  x   o", "xxoooxxox")`, both},
		{"char g[3][3] = {\n  {'x', 'o', ' '},\n  {' ', 'x', ' '},\n  {' ', ' ', 'o'},\n};", one},
		{"char g[9] = {'x', 'o', ' ',\n  ' ', 'x', ' ',\n  ' ', ' ', 'o', };", one},
		{`[["x","o",null,"","x",null," ",null,"o"],["x","x","o","o","o","x","x","o","x"]]`, both},
		{`[[['x','o',None],[None,'x',None],[None,None,'o']],[["x","x","o"],["o","o","x"],["x","o","x"]]]`, both},
		{`[["xo "," x ","  o"],["xxo","oox","xox"]]`, both}, {`["xo.\/.x.\/..o"]`, one}, {`["xo\u00a0\u00a0x   o"]`, one},
		{"[['x' 'o' ' ']\n [' ' 'x' ' ']\n [' ' ' ' 'o']]", one}, {"['x', 'o', ' ']\n[' ', 'x', ' ']\n[' ', ' ', 'o']", one},
		{`char *g[] = {"xo  x   o", "xxoooxxox", NULL};`, both}, {`["","","","","","","","",""]`, none},
		{"#include <stdio.h>\nint main(void)\n{\n  char *g[] = {\"xo  x   o\"};\n  if (g[0][0] == 'x') {\n    printf(\"X wins!\\n\");\n  }\n}", one},
		{`[{"name":"Ann","board":"xo..x...o"},{"name":"Ben"},{"name":"Cy","board":null}]`, one + "=Ann !1 !1"},
		{`{"class":"7B","boards":["xo..x...o","xxoooxxox"]}`, "!1"}, {"{\"board\":\"xo..x...o\"}\n{\"name\":\"Cy\"}", one + " !2"},
		{`["xo  x   o","hello","","xxoooxxox"]`, one + " !1 !1 " + two}, {`['x','o','x','o','x','o','x','o','x','o']`, "!1"},
	},
	"grids": {
		{"xo.\n.x.\n..o\nxxo\noox\nxox", both}, {"xo \n x \n  o\n\nxxo\noox\nxox\n", both}, {"x  \n   \n  o", "x.......o"},
		{"x--\n---\n--o", "x.......o"}, {"  xo.\n  .x.\n  ..o", one}, {"x o .\n. x .\n. . o", one}, {"X  O  -\n-  X  -\n-  -  O", one},
		{"   \n X | O |\n   | X |\n   |   | O\n   ", one}, {"x o  \n  x  \n    o", one}, {"x o   \n  x   \n    o ", one}, {" x o  \n   x  \n     o", one},
		{"x,o,\n,x,\n,,o\n,,\nx,x,o\no,o,x\nx,o,x", both}, {"x\to\t\n\tx\t\n\t\to", one},
		{"x|o| \n-+-+-\n |x| \n-+-+-\n | |o", one}, {" X | O |\n---|---|---\n   | X |\n---|---|---\n   |   | O", one},
		{"X | O |  \n---------\n  | X |  \n---------\n  |   | O", one}, {"---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------", one},
		{"+---+---+---+\n| x | o |   |\n+---+---+---+\n|   | x |   |\n+---+---+---+\n|   |   | o |\n+---+---+---+", one},
		{"┌─┬─┬─┐\n│x│o│ │\n├─┼─┼─┤\n│ │x│ │\n├─┼─┼─┤\n│ │ │o│\n└─┴─┴─┘", one},
		{"xo.\n.x.\n..o\n=====\nxxo\noox\nxox", both}, {"xo.\n.x.\n..o\n---\nxxo\noox\nxox", both},
		{"  | A | B | C\n1 | x | o | .\n2 | . | x | .\n3 | . | . | o", one}, {",A,B,C\n1,x,o,\n2,,x,\n3,,,o", one},
		{"Ann\nxo.\n.x.\n..o\nRob\nxxo\noox\nxox", both}, {"X|O|3\n4|X|6\n7|8|O", one}, {"X|O|2\n3|X|5\n6|7|O", one},
		{"Enter cell for Player 1\n0\n-------\n|X| | |\n-------\n| | | |\n-------\n| | | |\n-------", "x........"},
		{"\n\n x\nGame 1: No winner\n\n\n\n\nGame 2: No winner\n", "......x.. " + none},
		{"xo.\n.x.\n\nxxo\noox\nxox", "!1 " + two}, {"X|O|4\n4|X|6\n7|8|O\n\nxxo\noox\nxox", "!1 " + two},
		{"x o x\nx o\no x o\n\nxxo\noox\nxox", "!1 " + two},
		{"   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   |\n   |   | O\n   |   |", "?board"},
	},
	"faults": {
		{"\" xo ox o\",\n\"xxoooxxox\",", "!1 " + two}, {" xo ox o", "!1"}, {"o x xox", "!1"}, {"xxoooxxoxx", "!1"}, {"x", "!1"},
		{"xxoooxxoz", "!1"}, {"xo??x???o", "!1"}, {"xo34x678o", "!1"}, {"x ? ? o ? ? x ? ?", "!1"}, {"xxo oox xox", "!1"},
		{"xo. x_-bo", "!1"}, {"x o .   . x .   . . o", "!1"}, {"xxoooxxox xxoooxxox", "!1"}, {"Game 1:  xo ox o", "!1"},
		{"xo..x...o\nxxoooxxo \nCy:  xxoooxxo", one + " !2 !3"}, {"xo..x...o\n❌⭕❌⭕❌⭕❌⭕❌\n120010002", one + " !2 !3"},
		{"Try xo..x...o next", "!1"}, {"xo/x/o", "!1"}, {"xo./.x.", "!1"}, {"xo./.x./..o/xxx", "!1"}, {"x,o,x,o,x,o,x,o", "!1"},
		{"Ann: xxxoo.... Bob: oooxx.x..", "!1"}, {"x0o......", "!1"}, {"x000x000x", "!1"},
	},
	"questions": {
		{"xo..x...o,xxoooxxox", "?board"}, {"x,o,,,x,,,,o,x", "?board"}, {"Amy,x,x,o,,,x,,,,", "?board"},
		{"Board,Grid\nxo..x...o,xxoooxxox", "?board"}, {"Name,m,n,p,q,r,s,t,u,v\nAmy,x,o,,,x,,,,o", "?board"},
		{"Name,Position,Game\nAmy,1,xo..x...o", "?board"}, {"Name,W1,W2,W3,W4,W5,W6,W7,W8,W9,Game\nAmy,x,x,x,,x,x,x,x,x,xo..x...o", "?board"},
		{"Name,Mrs Lee\nName,Board\nAmy,xo..x...o", "?header"}, {"Ben;\nAmy;xo..x...o", "?header"}, {"Nombre,Tablero\nAmy,xo..x...o", "?header"},
		{"xxo,ox.,.x.\nooo,xo.,ox.\nx.x,x.o,.xo", "?side"}, {"xo.\n.x.\n..o\n\nxxoooxxox", "?format"},
	},
}

func TestForms(t *testing.T) {
	for name, group := range examples {
		t.Run(name, func(t *testing.T) {
			for _, e := range group {
				if got := outcome(t, e.input); got != e.want {
					t.Errorf("%q: got %q, want %q", e.input, got, e.want)
				}
			}
		})
	}
}

// Each line with a letter or a digit is an entry's, a grid's or the headings'.
func TestEveryLineIsAccountedFor(t *testing.T) {
	for input, want := range map[string]string{
		"Title\n\nxo..x...o\r\nabsent\r\r\n// note":                                       "~1 3 !4 ~6",
		"Title\n-------\n|X|O| |\n|X|O| |\n|X|O| |\n\n100\nxoxo":                          "~1 3 ~7 !8",
		"Title,\nName,Board\n\"A\nB\",xo..x...o\n,\nCy":                                   "~1 3 !6",
		"Title\ng = [\n'xo..x...o', # one\n# 'xxoooxxox'\n[\n'xox',\n'oxo','xox']] # end": "~1 3 ~3 ~4 5 ~7",
	} {
		var got []string
		layout, _ := Suggest(input, Layout{})
		for e := range Read(input, layout) {
			got = append(got, map[bool]string{true: "~"}[e.Passed]+map[bool]string{true: "!"}[e.Fault.Kind != 0]+strconv.Itoa(e.Line))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %s", input, got, want)
		}
	}
}

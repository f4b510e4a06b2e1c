package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func readAll(t testing.TB, input string) []Entry {
	t.Helper()
	seq, err := Read([]byte(input), nil)
	if err != nil {
		t.Fatal(err)
	}
	var entries []Entry
	for entry := range seq {
		entries = append(entries, entry)
	}
	return entries
}

// summary writes each entry as its board with dots and then "=label", or as
// "!" and its line if it is unreadable.
func summary(entries []Entry) string {
	var words []string
	for _, entry := range entries {
		word := strings.ReplaceAll(entry.Board, " ", ".")
		if entry.Err != nil {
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

var examples = map[string][]example{
	"one line": {
		{"xo  x   o", one}, {"XO..X...O", one}, {"x0__x___0", one}, {"xo--x---o", one}, {"xobbxBBBo", one},
		{"xo\u00a0\u00a0x\u00a0\u00a0\u00a0o", one}, {"xo..x…o", one}, {"xo..\u200bx...o", one},
		{"\x1b[1;31mx\x1b[0mo  x   o", one}, {"xo. x_-bo", one},
		{"  xo..x...o  ", one}, {"\txo..x...o", one}, {"xo..x...o\t", one}, {" xo ox  o,", ".xo.ox..o"},
		{"x o . . x . . . o", one}, {"x o .  . x .  . . o", one}, {"x   o   x", "x...o...x"},
		{`"xo  x   o"`, one}, {`'xo  x   o',`, one}, {"“xo  x   o”,", one}, {"‘xo  x   o’", one}, {"„xo  x   o“", one},
		{`"xo  x   o”`, one}, {"`xo  x   o`", one}, {`"""xo  x   o"","`, one}, {`"xo  x   o", "xxoooxxox"`, both},
		{"xo..x...o,xxoooxxox", both}, {"\t\"xo  x   o\",\n\t\"xxoooxxox\"", both},
		{"xo./.x./..o", one}, {"xo / x /  o", one}, {"xo. / .x. / ..o", one}, {"x o . / . x . / . . o", one},
		{"x,o,/,x,/,,o", one}, {"xo.|.x.|..o", one}, {"xo.,.x.,..o,mine", one + "=mine"}, {"xo./.x./..o,mine", one + "=mine"},
		{"Game 1: xo  x   o", one}, {"1. xo..x...o", one}, {"10) xo..x...o", one}, {"- xo..x...o", one}, {"board = xo..x...o", one},
		{"Amy: xo..x...o\nBen: absent\nCy:\nDi: xxo", one + "=Amy !2 !3 !4"}, {"Amy Li xo..x...o", one + "=Amy Li"}, {"xo..x...o -> no winner", one + "=no winner"}, {"xxoooxxox X wins!", two + "=X wins!"},
		{`Game 1: "xo  x   o"`, one}, {`- "xo  x   o"`, one},
	},
	"the empty board": {
		{".........", none}, {"         ", none}, {`"         "`, none}, {"---------", none}, {"_________", none},
		{"---/---/---", none}, {"---\n---\n---", none}, {",,,,,,,,,start", none + "=start"}, {"b,b,b,b,b,b,b,b,b", none},
		{"Boards\n---------\nx--------", none + " x........"}, {`["","","","","","","","",""]`, none},
	},
	"tables": {
		{"x,o,,,x,,,,o", one}, {"x;o;;;x;;;;o;a, b", one + "=a, b"}, {"x\to\t\t\tx\t\t\t\to\tmine", one + "=mine"},
		{"\t\t\t\t\t\t\t\tx", "........x"}, {"x\t\t\t\t\t\t\t\t", "x........"}, {"x,,,,,,,,", "x........"},
		{"x, o, b, b, x, b, b, b, o, negative", one + "=negative"}, {"x,o, , ,x, , , ,o,,,", one},
		{`"x","o","","","x"," "," ","","o","say ""hi"", it’s “ok”"`, one + `=say "hi", it’s “ok”`},
		{`"x,o,b,b,x,b,b,b,o"`, one}, {"| x | o |  |  | x |  |  |  | o | mine |", one + "=mine"},
		{"x,o,,,x,,,,o,it's [mine] (ok)", one + "=it's [mine] (ok)"}, {"x,o,,,x,,,,o,#1", one + "=#1"},
		{"x,o,,,x,,,,o,http://example.org/a", one + "=http://example.org/a"}, {"x,o,,,x,,,,o,xoxoxoxo", one + "=xoxoxoxo"},
		{"x,o,,,x,,,,o,0", one + "=0"}, {"x,o,,,x,,,,o,Bob", one + "=Bob"},
		{"x,o,,,x,,,,o,tie\n,x,o,,,,,,,x", one + "=tie .xo......=x"},
		{"a,b,c,d,e,f,g,h,i,winner\n,x,o,,,,,,,x", ".xo......=x"},
		{"7,x,o,,,x,,,,o,mine", one + "=mine"}, {"0,x,o,,,x,,,,o", one}, {"Game (1),x,o,,,x,,,,o", one + "=Game (1)"},
		{"Name,Board\nAmy,xo..x...o\nBob,xxoooxxox", one + "=Amy " + two + "=Bob"}, {"3;Amy Li;xo..x...o;tie", one + "=Amy Li: tie"},
		{",0,1,2,3,4,5,6,7,8\n0,x,,,,,,,,\n1,,x,,,,,,,", "x........ .x......."},
		{",TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n,x,o,,,x,,,,o,true", one + "=true"},
		{"c9,c8,c7,c6,c5,c4,c3,c2,c1\no,,,,x,,,o,x", one}, {"centre,tl,tm,tr,ml,mr,bl,bm,br\nx,x,o,,,,,,o", one},
		{"class,BR,BM,BL,MR,MM,ML,TR,TM,TL\nx,o,b,b,b,x,b,b,o,x", one + "=x"},
		{"top-left-square,middle-left-square,bottom-left-square,tm,mm,bm,tr,mr,br\nx,,,o,x,,,,o", one},
		{"\"a name\non two lines\",xo..x...o,mine", one + "=a name on two lines: mine"},
		{"x,o,,,x,,,,o,mine" + strings.Repeat(",", 100), one + "=mine"},
		{"game;line;board;verdict;state;lines;note;label\n1;1;xo..x...o;No winner;unfinished;;;a,b", one + "=a,b"},
		{"sep=;\nMy boards;;;;;;;;;\n;;;;;;;;;\nx;o;;;x;;;;o;\nTotal;1;;;;;;;;", one + " !5"},
		{"id,board,winner\n1, xo ox  o,o\n2,xxoooxxox,Bob", ".xo.ox..o=o " + two + "=Bob"},
		{"```csv\nName,Board\nAmy,xo..x...o\n```", one + "=Amy"}, {"Name,Board\n# of no use\n#1 Amy,xo..x...o", one + "=#1 Amy"},
		{"Ben;\nAmy;xo..x...o", "!1 " + one + "=Amy"}, {"Name,Board\nAmy,xo..x...o\n\n7C\nBoard,Name\nxxoooxxox,Bob", one + "=Amy " + two + "=Bob"},
		{"Amy;B;x;o;;;x;;;;o\nBob;B;x;x;o;o;o;x;x;o;x", one + "=Amy, B " + two + "=Bob, B"}, {"Amy, xo..x...", "!1"}, {",x,o,b,b,x,b,b,b,o,", one},
		{"| Board | Result |\n|---|---|\n| `xo  x   o` | none |", one + "=none"},
		{"@relation ttt\n@attribute tl {x,o,b}\n% note\n@data\nx,o,b,b,x,b,b,b,o,negative", one + "=negative"},
	},
	"code": {
		{"char *games[] = {\n\t\"xo  x   o\", // first\n\n\t/* \"ooooooooo\",\n\t   \"xxxxxxxxx\" */\n\t\"xxoooxxox\"\n};", both},
		{`["xo  x   o","xxoooxxox"]`, both}, {`games = ['xo  x   o', 'xxoooxxox']  # mine`, both},
		{`games = ("xo  x   o", "xxoooxxox")`, both}, {`char board[10] = "xo  x   o";`, one}, {`board = "xo  x   o";`, one},
		{`char g[3][3] = {{'x','o',' '},{' ','x',' '},{' ',' ','o'}};`, one},
		{"char g[3][3] = {\n  {'x', 'o', ' '},\n  {' ', 'x', ' '},\n  {' ', ' ', 'o'},\n};", one},
		{"char g[9] = {'x', 'o', ' ',\n  ' ', 'x', ' ',\n  ' ', ' ', 'o', };", one},
		{`[["x","o",null,"","x",null," ",null,"o"],["x","x","o","o","o","x","x","o","x"]]`, both},
		{`[[['x','o',None],[None,'x',None],[None,None,'o']],[["x","x","o"],["o","o","x"],["x","o","x"]]]`, both},
		{"[\n [\n  \"x\",\n  \"o\",\n  null\n ],\n [\n  null,\n  \"x\",\n  \"\"\n ],\n [\n  \"\",\n  \"\",\n  \"o\"\n ]\n]", one},
		{`[["xo "," x ","  o"],["xxo","oox","xox"]]`, both}, {"[\n\"xo \",\n\" x \",\n\"  o\"\n]", one},
		{"\"xo \"\n\" x \"\n\"  o\"", one}, {`["xo \n x \n  o\n"]`, one}, {`["xo.\/.x.\/..o"]`, one},
		{`["xo\u00a0\u00a0x...o"]`, one}, {"[['x' 'o' ' ']\n [' ' 'x' ' ']\n [' ' ' ' 'o']]", one},
		{"['x', 'o', ' ']\n[' ', 'x', ' ']\n[' ', ' ', 'o']", one}, {"[x, o,  ]\n[ , x,  ]\n[ ,  , o]", one},
		{`[u'x', u'o', u'', u'', u'x', u'', u'', u'', u'o']`, one}, {"[xo..x...o, xxoooxxox]", both},
		{`char *g[] = {"xo  x   o", "xxoooxxox", NULL};`, both}, {"[ 'x', 'o', ' '\n, ' ', 'x', ' '\n, ' ', ' ', 'o'\n]", one},
		{`[{"id":1,"board":"xo  x   o","winner":"-"},{"board":"xxoooxxox"}]`, one + "=- " + two},
		{`{"board":["x","o","","","x","","","","o"],"turn":"x","last":"o"}`, one},
		{`{"xo  x   o": "open", "xxoooxxox": "tie"}`, one + "=open " + two + "=tie"},
		{`cases = [("xo  x   o", ' '), ("xxoooxxox", "tie")]`, one + " " + two + "=tie"},
		{`assert(isWinner("xxoooxxox") == ' ');`, two}, {"```\nxo..x...o\n```", one},
		{"boards = \"\"\"\nxo.\n.x.\n..o\n\"\"\"", one},
		{"#include <stdio.h>\nint main(void) {\n  char *g[] = {\"xo  x   o\"};\n  if (g[0][0] == 'x') {\n    printf(\"X wins!\\n\");\n  }\n  return 0;\n}", one},
		{`[{"name":"Ann","board":"xo..x...o"},{"name":"Ben"},{"name":"Cy","board":null}]`, one + "=Ann !1 !1"},
		{`[["Ann","xo..x...o"],["Ben",""]]`, one + "=Ann !1"}, {`{"Ann":"xo..x...o","Ben":"","Cy":"xxoooxxox"}`, one + "=Ann !1 " + two + "=Cy"},
		{`{"class":"7B","teacher":"Lee","boards":["xo..x...o","xxoooxxox"]}`, both},
		{"{\"board\":\"xo..x...o\"}\n{\"name\":\"Cy\"}", one + " !2"},
		{"Boards [draft\n\"x\",\"o\",\"\",\"\",\"x\",\"\",\"\",\"\",\"o\"\nxxoooxxox", both},
	},
	"grids": {
		{"xo.\n.x.\n..o\nxxo\noox\nxox", both}, {"xo \n x \n  o\n\nxxo\noox\nxox\n", both}, {"x  \n   \n  o", "x.......o"},
		{"x--\n---\n--o", "x.......o"}, {"---\n---\n--o\n\n", "........o"}, {"  xo.\n  .x.\n  ..o", one},
		{"x o .\n. x .\n. . o", one}, {"x o  \n  x  \n    o", one}, {"x o   \n  x   \n    o ", one}, {"X  O  -\n-  X  -\n-  -  O", one},
		{" x o\n   x\n     o", one}, {"x,o,\n,x,\n,,o\n,,\nx,x,o\no,o,x\nx,o,x", both}, {"x\to\t\n\tx\t\n\t\to", one},
		{"x,,\n,,\n,,o\n,,\n,,\n,x,\n,,", "x.......o ....x...."}, {"x,o,,mine\n,x,,\n,,o,", one + "=mine"},
		{"x|o| \n-+-+-\n |x| \n-+-+-\n | |o", one}, {"x|o|\n-----\n |x|\n-----\n | |o", one},
		{"X | O |  \n---------\n  | X |  \n---------\n  |   | O", one}, {" X | O |\n---|---|---\n   | X |\n---|---|---\n   |   | O", one},
		{"---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------", one},
		{"+---+---+---+\n| x | o |   |\n+---+---+---+\n|   | x |   |\n+---+---+---+\n|   |   | o |\n+---+---+---+", one},
		{"┌─┬─┬─┐\n│x│o│ │\n├─┼─┼─┤\n│ │x│ │\n├─┼─┼─┤\n│ │ │o│\n└─┴─┴─┘", one}, {"_x_|_o_|___\n___|_x_|___\n   |   | o", one},
		{"   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   |\n   |   | O\n   |   |", one},
		{"   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   | O\n   |   |", one},
		{"xo.\n.x.\n..o\n---\nxxo\noox\nxox\n---\nxo.\n.x.\n..o\n---\nxxo\noox\nxox", both + " " + both},
		{"---\nxo.\n.x.\n..o\n---\nxxo\noox\nxox\n---", both}, {"xo.\n.x.\n..o\n=====\nxxo\noox\nxox", both},
		{"[x][o][ ]\n[ ][x][ ]\n[ ] [ ] [o]", one}, {"+---+\n|xo |\n| x |\n|  o|\n+---+", one}, {"(x,o,.)\n(.,x,.)\n(.,.,o)", one},
		{"  | A | B | C\n1 | x | o | .\n2 | . | x | .\n3 | . | . | o", one}, {",A,B,C\n1,x,o,\n2,,x,\n3,,,o", one},
		{"Bob\nxo.\n.x.\n..o\nRob\nxxo\noox\nxox", both},
		{"Mine:\n    x o .\n    . x .\n    . . o\n", one}, {"      xo.\n      .x.\n      ..o", one},
		{"      xox\n      oxo\n      xox\nxxoooxxox", "......xox ......oxo ......xox " + two},
		{"0 | 1 | 2\n3 | 4 | 5\n6 | 7 | 8\n\nx|o|.\n.|x|.\n.|.|o", one},
		{"Enter cell for Player 1\n0\n-------\n|X| | |\n-------\n| | | |\n-------\n| | | |\n-------", "x........"},
		{"\n\n x\nGame 1: No winner\n\n\n\n\nGame 2: No winner\n", "......x.. " + none},
	},
	"titles": {
		{"Tic-tac-toe\nBoards\nXO games\nX wins!\nX vs O\nX or O\nX & O\nX/O\nO to move\nGame 1\nBox 1\nBook\nfoo\nBob", ""},
		{"Noughts and crosses (week 3)\nIt's a tie!\nWinner: X\nGame 2: O wins!\n2024-10-05\n100\n0\n=== X & O ===\nX's and O's", ""},
		{"# xo..x...o\n// xo..x...o\n/* xo..x...o\nxo..x...o */\n\n   \n\t\n,,,,,,,,\n,,\n-------\n***\n- - - - - - - - -\n---", ""},
		{"Player,X,O\nboard,winner\nTL,TM,TR,ML,MM,MR,BL,BM,BR\n1,2,3,4,5,6,7,8,9\na,b,c,d,e,f,g,h,i", ""},
		{"Use x, o and b for blanks\n------ X wins ------\nsolutions\n\"My boards\"\n<!-- boards -->", ""},
		{"My boards\n---------\nxo..x...o", one}, {"---------\nBoards\n---------\nxo..x...o", one},
		{"xo..x...o # mine\nxxoooxxox // yours", both},
	},
	"faults": {
		{"\" xo ox o\",\n\"xxoooxxox\",", "!1 " + two}, {" xo ox o", "!1"}, {"xo ox  o", "!1"}, {"o x xox", "!1"}, {"xxoooxxoxx", "!1"},
		{`"xxoooxxox "`, "!1"}, {`"        "`, "!1"}, {"........", "!1"}, {"x", "!1"}, {"xo\nxoxo\nxoxox", "!1 !2 !3"}, {"xox", "!1"},
		{"xxoooxxoz", "!1"}, {"xo??x???o", "!1"}, {"xoeexeeeo", "!1"}, {"x   q    ", "!1"}, {"xo34x678o", "!1"}, {"120010002", "!1"},
		{"#xo#x###o", "!1"}, {"ххоооххох", "!1"}, {"❌⭕❌⭕❌⭕❌⭕❌", "!1"}, {"x ? ? o ? ? x ? ?", "!1"}, {"xxo oox xox", "!1"},
		{"o x xox   X wins", "!1"}, {"x   o     open", "!1"}, {"xxoooxxox x", "!1"}, {"xxoooxxox xxoooxxox", "!1"},
		{" xo ox o  # mine", "!1"}, {"Game 1:  xo ox o", "!1"}, {"Try xo..x...o next", "!1"}, {"x       ,open", "!1"},
		{`"X,`, "!1"}, {"xo/x/o", "!1"}, {"xo./.x.", "!1"}, {"xo.//..o", "!1"}, {"xo../x./..o", "!1"}, {"xo./.x./..o/xxx", "!1"},
		{"x,o,x,o,x,o,x,o", "!1"}, {"x,o,x,o,x,o,x,o,positive", "!1"}, {"x,o,x,o,x,o,x,o,x,o,positive", "!1"}, {"x,o,b,b,x,b,b,b,o,b", "!1"},
		{"x,o,,,x,,,,o,x", "!1"}, {"x,o,q,o,x,o,x,o,x", "!1"}, {"q,o,x,o,x,o,x,o,x,x", "!1"}, {"xx,o,x,o,x,o,x,o,x,x", "!1"}, {",x,o,x,o,x,o,x,o,x", "!1"},
		{"x,o,,,x,,,,o\nx,o,x,o,x,o,x,o,x,o", one + " !2"}, {"1,0,-1,0,1,0,0,0,1", "!1"}, {"b,b,b,b,b,b,b,b", "!1"},
		{"x,o,blank,blank,x,blank,blank,blank,o", "!1"}, {"xo..x...o,open\nx,open", one + "=open !2"},
		{"\"xo  x   o\",\n\"hello\",", one + " !2"}, {"<td>xo..x...o</td>", "!1"}, {`["xo  x   o","hello","","xxoooxxox"]`, one + " !1 !1 " + two},
		{`["xo  x   o","xo"]`, one + " !1"}, {`['x','o','x','o','x','o','x','o']`, "!1"}, {`['x','o','x','o','x','o','x','o','x','o']`, "!1"},
		{`[['x','o'],['x','o','x'],['x','o','x']]`, "!1"}, {`[[['x','o','x'],['x','o','x']],[['x','o','x']]]`, "!1 !1"},
		{`[[1,0,2],[0,1,0],[0,0,0]]`, "!1"}, {`{"a":"x","b":"o","c":"","d":"","e":"x","f":"","g":"","h":"","i":"o"}`, "!1"},
		{"xo.\n.x.\n\nxxo\noox\nxox", "!1 " + two}, {"xo\n x\n  o\nxxo\noox\nxox", "!1 " + two}, {"xo.\n..o\nxxo\noox\nxox", "!1"},
		{"x o x\nx o\no x o", "!1"}, {" o \n xxo\nox ", "!1"}, {" o / xxo/ox ", "!1"}, {"x o\nx\no\nGame 1: No winner", "!1"}, {"xo*\n*x*\n**o", "!1 !2 !3"}, {"X|2|O\n4|X|6\n7|8|O", "!1 !2 !3"},
		{"|X|O|\n|X|O| |\n| | | |", "!1"}, {"- x\n- o\n- x", "!1 !2 !3"}, {",,\nx,,\n,,\n,,o\n,,\n,,", "!2"},
		{"xo..x...o\n/* the rest\nxxoooxxox", one + " !2"}, {"?,?,?,?,?,?,?,?,?,positive", "!1"},
		{"PK\x03\x04xo..x...o", "!1"}, {"\x89PNG\x00\x00\x00\x00\nxo..x...o", "!1"},
	},
}

func TestForms(t *testing.T) {
	for name, group := range examples {
		t.Run(name, func(t *testing.T) {
			for _, e := range group {
				if entries := readAll(t, e.input); summary(entries) != e.want {
					t.Errorf("%q\n got %q\nwant %q\n%v", e.input, summary(entries), e.want, entries)
				}
			}
		})
	}
}

func TestLinesAreCounted(t *testing.T) {
	const input = "Title\n\nxo..x...o\r\n[\r\"xxoooxxox\",\r\r\n[\n'xox',\n'oxo','xox']]\n-------\n|X|O| |\n|X|O| |\n|X|O| |\n\nxoxo"
	var got []int
	for _, entry := range readAll(t, input) {
		got = append(got, entry.Line)
	}
	if want := []int{3, 5, 7, 10, 14}; !slices.Equal(got, want) {
		t.Errorf("got lines %v, want %v", got, want)
	}
}

package judge

import (
	"errors"
	"strings"
	"testing"
)

// None of these may give a wrong board, or lose a pupil.
func TestClassListsAsTheyAreTyped(t *testing.T) {
	const nine = "Name,1,2,3,4,5,6,7,8,9"
	for name, e := range map[string]example{
		"an initial that is a cell":   {nine + "\nAnn,x,o,,,x,,,,o\nClark, B,o,o,o,x,,x,x,,", one + "=Ann !3"},
		"a comma after every row":     {nine + "\nAnn,x,o,,,x,,,,o,\nLi, B,x,o,,,x,,,,o,", one + "=Ann !3"},
		"a cell left out":             {nine + ",Winner,Note\nAnn,x,o,,,x,,,,o,X,\nBen,x,o,x,o,o,,x,,O,good", one + "=Ann: X !3"},
		"a note left out":             {nine + ",Winner,Note\nAnn,x,o,,,x,,,,o,X", one + "=Ann: X"},
		"group B and no header":       {"Ann,B,x,x,x,o,o,,,,\nBen,B,o,o,o,x,,x,x,,", "xxxoo....=Ann, B ooox.xx..=Ben, B"},
		"group B beside blanks of b":  {"Ann,B,x,x,x,o,o,b,b,b,b\nBen,B,o,o,o,x,b,x,x,b,b", "!1 !2"},
		"a space after each comma":    {"Ann, xxoooxxox\nCy, xxoooxxo", two + "=Ann !2"},
		"ditto marks":                 {"Name,Class,Board\nAnn,7B,xo..x...o\nBen,\",xxoooxxox\nCy,\",xxoooxxox", one + "=Ann, 7B !3 !4"},
		"an unclosed note":            {"Name,Board,Note\nAnn,xo..x...o,\"good\nBen,xxoooxxox,ok\"", one + "=Ann: good " + two + "=Ben: ok\""},
		"a note like a heading":       {"Name,Board,Note\nAnn,xo..x...o,\nBen,,grid\nCy,xxoooxxox,", one + "=Ann !3 " + two + "=Cy"},
		"double spacing":              {"Name,Board\n\nAnn,xo..x...o\n\nBen\n\nCy,xxoooxxox\n\nThe end", one + "=Ann !5 " + two + "=Cy"},
		"two lists side by side":      {"Name,Board,Name,Board\nAnn,xo..x...o,Di,xxoooxxox\nBen,xo..x...o,,\nCy,xo..x...o,,", "!2 !3 !4"},
		"nine ticked questions":       {"Name,Q1,Q2,Q3,Q4,Q5,Q6,Q7,Q8,Q9,Board\nAnn,x,,,,,,,,,xo..x...o", one + "=Ann, x"},
		"a pupil to a column":         {"1,x,o,x\n2,x,o,o\n3,x,o,x\n4,o,x,x", "!1"},
		"nine cells down each column": {"Cell,Ann,Ben,Cy\n1,x,o,x\n2,x,o,o\n3,x,o,x\n4,o,x,x\n5,o,x,o\n6,.,.,o\n7,.,x,o\n8,.,.,x\n9,.,.,x", "!2"},
		"absent at the top":           {"Ben,absent,\nCy,absent,late\nDi,absent,\nAnn,xo..x...o,", "!1 !2 !3 " + one + "=Ann"},
		"absent above nine columns":   {"Ben,absent,,,,,,,,\nCy,absent,,,,,,,,\nDi,,,,,,,,,\nAnn,x,o,,,x,,,,o", "!1 !2 !3 " + one + "=Ann"},
		"absent above a note":         {"Ben,absent\nCy,no note\nAnn,xo..x...o", "!1 !2 " + one + "=Ann"},
		"a name of nine cells":        {"Bobo Xoxo,xo..x...o\nAnn,xxoooxxox", one + "=Bobo Xoxo " + two + "=Ann"},
		"an unquoted comma":           {"Name,Board,Note\nBen,xo..x...o,\nClark, Amy,xxoooxxox,good, neat", one + "=Ben " + two + "=Clark, Amy: good, neat"},
		"names and spaces":            {"Ann xo..x...o\nBen absent\nBob\nBo xxoooxxox\nClark, Amy xo..x...o", one + "=Ann !2 !3 " + two + "=Bo " + one + "=Clark, Amy"},
		"a dash for absent":           {nine + "\nAnn,x,o,,,x,,,,o\nEd,-,,,,,,,,", one + "=Ann !3"},
		"absent and shorter":          {"Di,absent\nAnn,xo..x...o,X", "!1 " + one + "=Ann: X"},
		"absent above captions":       {"Di: absent\nAnn: xo..x...o", "!1 " + one + "=Ann"},
		"a merged heading":            {"Name,Board,,\nAnn,xo.,.x.,..o", one + "=Ann"},
		"one heading over nine":       {"Name,Board,,,,,,,,,Note\nAnn,x,o,,,x,,,,o,ok", one + "=Ann: ok"},
		"three merged headings":       {"Name,Row 1,,,Row 2,,,Row 3,,\nAnn,x,o,,,x,,,,o", one + "=Ann"},
		"grids side by side":          {"Ann,Ben,Cy\nxxx,xx.,xox\noo.,ooo,xoo\n...,x..,oxx", "!2 !3 !4"},
		"grids of cells side by side": {"Ann,,,Ben,,,Cy,,\nx,x,x,x,x,,x,o,x\no,o,,o,o,o,x,o,o\n,,,x,,,o,x,x", "!1 !2 !3 !4"},
		"a space in place of a cell":  {"Cy, 7B, xxoooxxo", "!1"},
		"a name like a row":           {"Name,Oben,Mitte,Unten\nBo,xo., x ,..o", one + "=Bo"},
		"padded columns":              {"| name | board   |\n|:--|:--|\n| Ann  | XXXOO   |", "!3"},
		"names and answers":           {"1. Ann  xo..x...o  X\nBen - xxoooxxox - tie\nCy: xo..x...o O", one + "=Ann: X " + two + "=Ben: tie " + one + "=Cy: O"},
	} {
		if got := summary(readAll(t, e.input)); got != e.want {
			t.Errorf("%s: got %q, want %q", name, got, e.want)
		}
	}
}

func TestAFieldTooManyIsNamedAsTheCause(t *testing.T) {
	got := readAll(t, "Name,Board\nBen,xo..x...o\nClark,Amy,xo..x...o")
	if len(got) != 2 || !errors.Is(got[1].Err, Fault{Kind: WrongWidth, Count: 3, Want: 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheKeyIsNotMarkedInPlaceOfThePupil(t *testing.T) {
	for input, want := range map[string]Agreement{
		"Board,Answer key,Answer\nxxxoo....,X,O":                 Disagrees,
		"Board,Winner,Pupil's answer\nxxxoo....,X,O":             Disagrees,
		"Board,Winner,Pupil's answer\nxxxoo....,X,":              Unanswered,
		"Board,Model answer,Response\nxxxoo....,X,O":             Disagrees,
		"Board,Answer key,Pupil says\nxxxoo....,X,tie":           Disagrees,
		"Board,Actual winner,Student\nxxxoo....,X,O wins":        Disagrees,
		"Board,Answer,Pupil answer\nxxxoo....,X,O":               Disagrees,
		"Board,Who started,Said\nxxxoo....,X,tie":                Disagrees,
		"Board,Your answer,Result\nxxxoo....,O,":                 Disagrees,
		"Board,Who wins?,Who wins? [Score]\nxxxoo....,O,":        Disagrees,
		"Board,Select the correct answer\nxxxoo....,O":           Disagrees,
		"Board,,,Answer\nRow 1,Row 2,Row 3,\nxxx,oo.,...,O":      Disagrees,
		"Board,Prediction,Answer\nxxxoo....,O,X":                 Disagrees,
		"Board,Answer (student),Answer (teacher)\nxxxoo....,O,X": Disagrees,
		"Board,Student answer,My answer\nxxxoo....,O,X":          Disagrees,
		"Board,Attempt,Real answer\nxxxoo....,tie,X":             Disagrees,
		"Board,Who won?,Answer\nxxxoo....,O,X":                   UnclearAnswer,
		"Board,Child,Answer\nxxxoo....,O,X":                      UnclearAnswer,
		"Board,Winner,Answer\nxxxoo....,X,":                      Unanswered,
		"Board,Winner,Verdict\nxxxoo....,X,O":                    UnclearAnswer,
		"Board,Ann,Ben\nxxxoo....,X wins,O":                      UnclearAnswer,
		"xxxoo....,X,O":                                          UnclearAnswer,
		"Board,Winner,Pupil's answer\nxxxoo....,X,X wins":        Agrees,
		"Board,Answer\nxxoooxxox,-":                              UnclearAnswer,
		"Board,Answer\nxxoooxxox,Unentschieden":                  UnclearAnswer,
	} {
		row := input[strings.LastIndexByte(input, '\n')+1:]
		if got := readAll(t, input+"\n"+row+"\n"+row); len(got) != 3 || got[0].Check() != want {
			t.Errorf("%q: got %+v, want %v", input, got, want)
		}
	}
}

func TestANameIsNotBlamedForItsBoard(t *testing.T) {
	got := readAll(t, "Cy - xoxxooox")
	if len(got) != 1 || got[0].Label != "Cy" || !errors.Is(got[0].Err, Fault{Kind: WrongCount, Text: "xoxxooox", Count: 8, Want: 9}) {
		t.Errorf("got %+v", got)
	}
}

func TestBoardsAsProgramsPrintThem(t *testing.T) {
	for name, e := range map[string]example{
		"a frame":                      {"---------\n| X O   |\n|   X   |\n|     O |\n---------", one},
		"a frame with empty rows":      {"---------\n|   O X |\n|       |\n|       |\n---------", ".ox......"},
		"wide cells, stripped":         {"X    |O    |\n     |X    |\n     |     |O", "!1"},
		"rules of dashes and bars":     {"X|O| \n-|-|-\n |X| \n-|-|-\n | |O", one},
		"rules round a lost row":       {"xxx\noo.\n---\nxo.\n.x.\n..o", "!1"},
		"underscores for an empty row": {"___|___|___\n_X_|_X_|_X_\n O | O |   ", "...xxxoo."},
		"and for two":                  {"___|___|___\n___|___|___\n X |   |   ", "......x.."},
		"a bar after each cell":        {"X | O | . | \n. | X | . | \n. | . | O | ", one},
		"a margin that makes nine":     {"    X O X\n    X O O\n    X   O", "!1 !2 !3"},
		"a bullet that makes nine":     {"- xo..x...o\n- xxxoo..", one + " !2"},
		"a name that makes nine":       {"Bob xxxoo", "!1"},
		"letters under the columns":    {"3 X O .\n2 . X .\n1 . . O\n  a b c", one},
		"numbers over the columns":     {"0,1,2\nX,O,\n,X,\n,,O", one},
		"a cleared screen":             {"\x1b[H\x1b[2Jxo..x...o", one},
		"YAML's rows":                  {"- [X, O, .]\n- [., X, .]\n- [., ., O]", one},
		"YAML's bullets":               {"- - X\n  - O\n  - X", "!1"},
		"rows by name":                 {`{"row1":"XO.","row2":".X.","row3":"..O"}`, one},
		"rows out of order":            {`{"row2":"XO.","row1":".X.","row3":"..O"}`, "!1"},
		"a game with its history":      {`{"board":"xxoooxxox","players":{"X":"Ann","O":"Bob"},"history":["X","O","X","O","X","O","X","O","X"]}`, two},
		"a dictionary of lists":        {"{'Ann': ['X','O','','','X','','','','O'],\n 'Cy': list('xxoooxxox')}", one + "=Ann " + two + "=Cy"},
		"a string of three words":      {`[" XX     O"]`, ".xx.....o"},
		"Go":                           {"board := [][]string{\n\t[]string{\"X\", \"O\", \"_\"},\n\t[]string{\"_\", \"X\", \"_\"},\n\t[]string{\"_\", \"_\", \"O\"},\n}", one},
		"SQL":                          {"INSERT INTO games VALUES (1, 'Ann', 'xo..x...o');", one + "=Ann"},
		"a test":                       {"board = \"xo..x...o\"\nself.assertEqual(winner(board), \"X\")", one},
	} {
		if got := summary(readAll(t, e.input)); got != e.want {
			t.Errorf("%s: got %q, want %q", name, got, e.want)
		}
	}
}

package judge

import (
	"errors"
	"testing"
)

// None of these may give a wrong board, or lose a pupil.
func TestClassListsAsTheyAreTyped(t *testing.T) {
	const nine = "Name,1,2,3,4,5,6,7,8,9"
	for name, e := range map[string]example{
		"an initial that is a cell":  {nine + "\nAnn,x,o,,,x,,,,o\nClark, B,o,o,o,x,,x,x,,", one + "=Ann !3"},
		"a comma after every row":    {nine + "\nAnn,x,o,,,x,,,,o,\nLi, B,x,o,,,x,,,,o,", one + "=Ann !3"},
		"a cell left out":            {nine + ",Winner,Note\nAnn,x,o,,,x,,,,o,X,\nBen,x,o,x,o,o,,x,,O,good", one + "=Ann: X !3"},
		"a note left out":            {nine + ",Winner,Note\nAnn,x,o,,,x,,,,o,X", one + "=Ann: X"},
		"group B and no header":      {"Ann,B,x,x,x,o,o,,,,\nBen,B,o,o,o,x,,x,x,,", "xxxoo....=Ann, B ooox.xx..=Ben, B"},
		"group B beside blanks of b": {"Ann,B,x,x,x,o,o,b,b,b,b\nBen,B,o,o,o,x,b,x,x,b,b", "!1 !2"},
		"a space after each comma":   {"Ann, xxoooxxox\nCy, xxoooxxo", two + "=Ann !2"},
		"ditto marks":                {"Name,Class,Board\nAnn,7B,xo..x...o\nBen,\",xxoooxxox\nCy,\",xxoooxxox", one + "=Ann, 7B !3 !4"},
		"an unclosed note":           {"Name,Board,Note\nAnn,xo..x...o,\"good\nBen,xxoooxxox,ok\"", one + "=Ann: good " + two + "=Ben: ok\""},
		"a note like a heading":      {"Name,Board,Note\nAnn,xo..x...o,\nBen,,grid\nCy,xxoooxxox,", one + "=Ann !3 " + two + "=Cy"},
		"double spacing":             {"Name,Board\n\nAnn,xo..x...o\n\nBen\n\nCy,xxoooxxox\n\nThe end", one + "=Ann !5 " + two + "=Cy"},
		"two lists side by side":     {"Name,Board,Name,Board\nAnn,xo..x...o,Di,xxoooxxox\nBen,xo..x...o,,\nCy,xo..x...o,,", "!2 !3 !4"},
		"nine ticked questions":      {"Name,Q1,Q2,Q3,Q4,Q5,Q6,Q7,Q8,Q9,Board\nAnn,x,,,,,,,,,xo..x...o", one + "=Ann, x"},
		"a pupil to a column":        {"1,x,o,x\n2,x,o,o\n3,x,o,x\n4,o,x,x", "!1"},
		"absent at the top":          {"Ben,absent,\nCy,absent,late\nDi,absent,\nAnn,xo..x...o,", "!1 !2 !3 " + one + "=Ann"},
		"absent above nine columns":  {"Ben,absent,,,,,,,,\nCy,absent,,,,,,,,\nDi,,,,,,,,,\nAnn,x,o,,,x,,,,o", "!1 !2 !3 " + one + "=Ann"},
		"absent above a note":        {"Ben,absent\nCy,no note\nAnn,xo..x...o", "!1 !2 " + one + "=Ann"},
		"a name of nine cells":       {"Bobo Xoxo,xo..x...o\nAnn,xxoooxxox", one + "=Bobo Xoxo " + two + "=Ann"},
		"an unquoted comma":          {"Name,Board,Note\nBen,xo..x...o,\nClark, Amy,xxoooxxox,good, neat", one + "=Ben " + two + "=Clark, Amy: good, neat"},
		"names and spaces":           {"Ann xo..x...o\nBen absent\nBob\nBo xxoooxxox\nClark, Amy xo..x...o", one + "=Ann !2 !3 " + two + "=Bo " + one + "=Clark, Amy"},
		"names and answers":          {"1. Ann  xo..x...o  X\nBen - xxoooxxox - tie\nCy: xo..x...o O", one + "=Ann: X " + two + "=Ben: tie " + one + "=Cy: O"},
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
		"Board,Answer key,Answer\nxxxoo....,X,O":          Disagrees,
		"Board,Winner,Pupil's answer\nxxxoo....,X,O":      UnclearAnswer,
		"Board,Winner,Pupil's answer\nxxxoo....,X,":       UnclearAnswer,
		"Board,Winner,Pupil's answer\nxxxoo....,X,X wins": Agrees,
		"Board,Answer\nxxoooxxox,-":                       UnclearAnswer,
		"Board,Answer\nxxoooxxox,Unentschieden":           UnclearAnswer,
	} {
		if got := readAll(t, input); len(got) != 1 || got[0].Check() != want {
			t.Errorf("%q: got %+v, want %v", input, got, want)
		}
	}
}

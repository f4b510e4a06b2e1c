package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/record"
)

const (
	psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n8,9,95\nA.zip\nRENJUSOLVER.zip\n-1\n"
	sgf = "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[hi])"
)

// Each reading is a game, or a part of the reason for refusing the text.
var readings = []struct{ text, rules, want string }{
	{"classic-o:4.0", "ultimate", "classic-o:4.0"},
	{"See https://example.org/#/play/misere%3A4.0?computer=o, and tell me", "ultimate", "misere:4.0"},
	{"https://example.org/#/learn", "classic", "not one whole game"},
	{"4 0 8", "classic", "classic:4.0.8"},
	{"4, 0, 8, 2", "classic", "classic:4.0.8.2"},
	{"1.4.2.0", "classic", "classic:1.4.2.0"},
	{"1. 4 2. 0 3. 8", "classic", "could be cells"},
	{"1 4 2 0 3 8", "classic", "could be cells"},
	{"8,7\n9,6\n10,5", "15x15k5", "could be cells"},
	{"8 7 9 6", "15x15k5", "could be cells"},
	{"4 4\n3 5\n1 7", "ultimate", "could be cells"},
	{"h8 112", "15x15k5", "could be cells"},
	{"h8i9h7g9h6", "15x15k5", "15x15k5:112.128.97.126.82"},
	{"1.h8 2.i9 3.h7", "gomoku", "gomoku:112.128.97"},
	{"1. E5 D4 2. B2 E4# 0-1", "ultimate", "ultimate:40.30.10.31"},
	{"15x15k5:h8 i9 h7", "classic", "15x15k5:112.128.97"},
	{"h8 i9", "classic", "a game of 15x15k5"},
	{"e5 d4", "classic", "a game of ultimate"},
	{"h8 z9", "15x15k5", "move 2"},
	{"https://www.gomocalc.com/#/h8i9h7g9h6", "classic", "15x15k5:112.128.97.126.82"},
	{psq, "classic", "15x15k5:112.98.127"},
	{psq + "1,Standard\n", "classic", "gomoku:112.98.127"},
	{psq + "4,Renju\n", "classic", "another game"},
	{psq + psq, "classic", "not one whole game"},
	{strings.Replace(psq, "15x15", "20x20", 1), "classic", "not 20x20"},
	{strings.Replace(psq, "9,7", "16,7", 1), "classic", "move 2"},
	{sgf, "15x15k5", "15x15k5:112.98.127"},
	{sgf, "gomoku", "gomoku:112.98.127"},
	{"(;GM[4]SZ[9]C[a \\] (;B[aa\\])];W[ee](;B[aa])(;B[bb]))", "gomoku", "9x9k5-o:40.0"},
	{strings.Replace(sgf, "GM[4]", "", 1), "15x15k5", "another game"},
	{strings.Replace(sgf, "FF[4]", "RU[Renju]", 1), "15x15k5", "another game"},
	{strings.Replace(sgf, "15", "19", 1), "15x15k5", "not 19x19"},
	{strings.Replace(sgf, "FF[4]", "AB[aa][bb]", 1), "15x15k5", "set up"},
	{strings.Replace(sgf, ";W[ig]", "", 1), "15x15k5", "out of turn"},
	{sgf + sgf, "15x15k5", "not one whole game"},
	{sgf[:30], "15x15k5", "not one whole game"},
	{"", "classic", "not one whole game"},
	{strings.Repeat("h8 ", 40_000), "classic", "longer than"},
}

func TestARecordIsReadOrRefusedHoweverItWasSaved(t *testing.T) {
	for _, test := range readings {
		rules, _ := engine.ParseRules(test.rules)
		for _, text := range []string{test.text, "\uFEFF" + strings.ReplaceAll(test.text, "\n", "\r\n") + "\r\n", strings.ReplaceAll(test.text, "\n", " ")} {
			got, err := record.Read(text, rules)
			if err == nil && got.Game.String() != test.want || err != nil && !strings.Contains(err.Error(), test.want) {
				t.Errorf("%.60q is %v, %v; want %s", text, got.Game, err, test.want)
			}
		}
	}
}

func TestSGFKeepsVariationsAndThePicture(t *testing.T) {
	const tree = "(;GM[4]FF[4]SZ[15]RU[Standard];B[hh](;W[ig](;B[hi])(;B[aa]))(;W[gg]))"
	read, _ := record.Read(tree, engine.Classic)
	written, _ := record.WriteSGF(read, false)
	flipped, _ := record.WriteSGF(record.Record{Game: read.Game}, true)
	if written != tree || len(read.Variations) != 2 || !strings.HasSuffix(flipped, ";B[hh];W[ii];B[hg])") {
		t.Errorf("it writes %s, and flipped %s", written, flipped)
	}
}

func ExampleMoves() {
	read, _ := record.Read("1. H8 I9 2. H7", engine.FiveInARow)
	fmt.Println(read.Game, record.Moves(read.Game))
	// Output: 15x15k5:112.128.97 h8i9h7
}

// FuzzRead holds that whatever is read comes back from each way of writing it.
func FuzzRead(f *testing.F) {
	for _, test := range readings[:len(readings)-1] {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := record.Read(text, engine.FiveInARow)
		if err != nil || read.Game.Len() == 0 {
			return
		}
		texts := []string{record.Moves(read.Game)}
		if written, err := record.WriteSGF(record.Record{Game: read.Game}, false); err == nil {
			texts = append(texts, written)
		}
		for _, written := range texts {
			if again, err := record.Read(written, read.Game.Rules()); err != nil || again.Game.Rules() != read.Game.Rules() || !slices.Equal(again.Game.Moves(), read.Game.Moves()) {
				t.Errorf("%v is written %s, which is %v, %v", read.Game, written, again.Game, err)
			}
		}
	})
}

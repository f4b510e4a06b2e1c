package terminal

import (
	"strings"
	"testing"
)

func TestConvertPrintsOneGameOrRefusesWithTheCause(t *testing.T) {
	for _, c := range []struct{ input, args, out, cause string }{
		{input: "\uFEFF1. h8 i9\r\n2. h7\r\n", out: "15x15k5:112.128.97\n"},
		{input: "(;GM[4]SZ[15];B[hh];W[ig])", args: "-rules gomoku", out: "gomoku:112.98\n"},
		{input: "gomoku:112.98", args: "-to sgf", out: "(;GM[4]FF[4]SZ[15]RU[Standard];B[hh];W[ig])\n"},
		{input: "8,7 9,6", cause: "rows and columns"},
		{input: "h8 k11", args: "-rules classic", cause: "15x15k5"},
		{input: "classic:4", args: "-to sgf", cause: "only for five in a row"},
	} {
		got := run(c.input, strings.Fields("convert "+c.args)...)
		if got.out != c.out || !strings.Contains(got.err, c.cause) || (got.status == 1) != (c.cause != "") {
			t.Errorf("%q %s: got %+v", c.input, c.args, got)
		}
	}
}

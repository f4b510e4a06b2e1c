package wasmdata

import (
	"strings"
	"testing"
)

const typeSection = "\x01\x01\x00"

func module(data string) string {
	return header + typeSection + "\x0b" + string(rune(len(data))) + data
}

func TestJoinFillsShortGapsWithZeros(t *testing.T) {
	at64, at68, at8192 := "\x00\x41\xc0\x00\x0b", "\x00\x41\xc4\x00\x0b", "\x00\x41\x80\xc0\x00\x0b"
	got, err := Join([]byte(module("\x03" + at68 + "\x01c" + at8192 + "\x01d" + at64 + "\x02ab")))
	if want := module("\x02" + at64 + "\x05ab\x00\x00c" + at8192 + "\x01d"); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestJoinRefusesWhatItCannotKeepTheSame(t *testing.T) {
	for name, input := range map[string]string{
		"not wasm":         "<html>",
		"cut short":        strings.TrimSuffix(module("\x01\x00\x41\x01\x0b\x02ab"), "b"),
		"passive segment":  module("\x01\x01\x02ab"),
		"overlap":          module("\x02\x00\x41\x01\x0b\x02ab\x00\x41\x02\x0b\x01c"),
		"counted segments": header + "\x0c\x01\x00",
	} {
		if _, err := Join([]byte(input)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

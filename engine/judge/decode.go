package judge

import (
	"bytes"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// sample is how many bytes are looked at to tell what kind of text this is.
const sample = 512

// decode turns UTF-8, UTF-16 or Windows-1252 into UTF-8.
func decode(data []byte) string {
	var text string
	if high, ok := utf16Order(data); ok {
		text = decodeUTF16(data, high)
	} else if utf8.Valid(data) {
		text = string(data)
	} else {
		text = decodeWindows(data)
	}
	return strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
}

// utf16Order says which byte of each pair is the high one, if data is UTF-16.
// Without a byte-order mark the zero halves of ASCII characters give it away.
func utf16Order(data []byte) (high int, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return 1, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return 0, true
	}
	data = data[:min(len(data), sample)]
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[1] > zeros[0] {
		high = 1
	}
	return high, zeros[high] > len(data)/16 && zeros[high] > 4*zeros[1-high]
}

func decodeUTF16(data []byte, high int) string {
	unit := func(i int) rune { return rune(data[i+high])<<8 | rune(data[i+1-high]) }
	text := make([]byte, 0, len(data)/2)
	for i := 0; i+1 < len(data); i += 2 {
		r := unit(i)
		if utf16.IsSurrogate(r) && i+3 < len(data) {
			if pair := utf16.DecodeRune(r, unit(i+2)); pair != utf8.RuneError {
				r, i = pair, i+2
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}

// decodeWindows keeps what is UTF-8 and reads every other byte as Windows-1252,
// so a file joined from both kinds comes out right.
func decodeWindows(data []byte) string {
	// Windows-1252 differs from Unicode only in the 32 bytes from 0x80.
	const firstSpecial = 0x80
	special := []rune("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ")
	text := make([]byte, 0, len(data)+len(data)/8)
	for len(data) > 0 {
		if data[0] < utf8.RuneSelf {
			text, data = append(text, data[0]), data[1:]
			continue
		}
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			if r = rune(data[0]); int(r)-firstSpecial < len(special) {
				r = special[r-firstSpecial]
			}
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	return string(text)
}

// isPlainText turns away workbooks, word processors' files and pictures, whose
// insides would otherwise be reported line by line.
func isPlainText(text string) bool {
	for _, signature := range [...]string{"PK\x03\x04", "%PDF-", `{\rtf`} {
		if strings.HasPrefix(text, signature) {
			return false
		}
	}
	return strings.Count(text[:min(len(text), sample)], "\x00") < 4
}

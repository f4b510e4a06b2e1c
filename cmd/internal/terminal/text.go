package terminal

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/engine/judge"
)

// maxFile is the size of the largest input that is read, in bytes.
const maxFile = 16 << 20

var errTooLarge = errors.New("the input is larger than the limit of 16 MiB: split it into smaller files")

// readText reads a file, or with no name standard input. The text is in the
// encoding that its byte-order mark names, or else the one stated, or else UTF-8.
func (c console) readText(name, encoding string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		known, err := htmlindex.Get(encoding)
		if err != nil {
			return "", usageError{fmt.Errorf("unknown encoding %q: use a name such as windows-1252, windows-1251 or shift_jis", encoding)}
		}
		decoder = known.NewDecoder()
	}
	data, err := c.readFile(name)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(decoder), string(data))
	isReplaced := strings.Count(text, "\uFFFD") > bytes.Count(data, []byte("\uFFFD"))
	err = judge.CheckText(data, text, err == nil && utf8.ValidString(text) && !isReplaced)
	if errors.Is(err, judge.ErrEncoding) {
		return "", usageError{fmt.Errorf("the file is not text in %s: name its encoding, as in -encoding windows-1252 (Western Europe), "+
			"-encoding windows-1251 (Cyrillic) or -encoding utf-16le, or save it as CSV UTF-8", cmp.Or(encoding, "UTF-8"))}
	}
	return text, err
}

// readFile reads no more than it takes to see that the input is too large.
func (c console) readFile(name string) ([]byte, error) {
	in := c.in
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	if file, ok := in.(fs.File); ok && isKeyboard(file) {
		c.warn("Type or paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
	data, err := io.ReadAll(io.LimitReader(in, maxFile+1))
	if len(data) > maxFile {
		return nil, errTooLarge
	}
	return data, err
}

func isKeyboard(file fs.File) bool {
	info, err := file.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

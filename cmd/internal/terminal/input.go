package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxLine is the longest line kept, in bytes. Every legal game fits.
const maxLine = 16 << 10

var errLongLine = fmt.Errorf("the line is longer than %d KiB", maxLine>>10)

// A lineReader hands over each line as soon as it arrives. Unlike a
// [bufio.Scanner] it carries on after one that is too long.
type lineReader struct{ in *bufio.Reader }

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{bufio.NewReaderSize(in, maxLine)}
}

// next returns a line without the spaces round it. It fails with errLongLine
// once it has skipped such a line, and with [io.EOF] after the last.
func (r *lineReader) next() (string, error) {
	line, err := r.in.ReadSlice('\n')
	long := false
	for errors.Is(err, bufio.ErrBufferFull) {
		long = true
		line, err = r.in.ReadSlice('\n')
	}
	if errors.Is(err, io.EOF) && (long || len(line) > 0) {
		err = nil // the last line need not end in a newline
	}
	switch {
	case err != nil:
		return "", err
	case long:
		return "", errLongLine
	}
	const byteOrderMark = "\uFEFF" // Windows starts files and pipes with one
	return strings.TrimSpace(strings.TrimPrefix(string(line), byteOrderMark)), nil
}

package shrink

import (
	"bytes"
	"encoding/binary"
)

// A reader remembers its first failure, so that callers check once.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) expect(text string) {
	var found bool
	r.rest, found = bytes.CutPrefix(r.rest, []byte(text))
	r.failed = r.failed || !found
}

// signed reads a signed number, which wasm writes in two's complement.
func (r *reader) signed() (n int64) {
	for shift := 0; shift < 70 && len(r.rest) > 0; shift += 7 {
		b := r.take(1)[0]
		n |= int64(b&0x7f) << shift
		if b < 0x80 {
			unused := max(0, 64-shift-7)
			return n << unused >> unused
		}
	}
	r.failed = true
	return 0
}

func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// Package wasmdata makes a Go wasm module compress better.
//
// Go's linker leaves the zeros out of a program's data by cutting it into as
// many as 100,000 segments. Each needs its own address, and addresses hardly
// compress, while zeros compress to nothing. So joining the segments again makes
// the file a tenth longer and its download about 7% shorter. The memory that the
// program starts with is the same.
package wasmdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format.
const (
	header           = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	activeSegment    = "\x00\x41" // in memory 0, at the address in an i32.const
	endOfAddress     = "\x0b"
)

// maxGap is the longest run of zeros that is written out.
const maxGap = 512

var errFormat = errors.New("not a wasm module as Go's linker writes them")

// A segment is bytes to be placed in memory.
type segment struct {
	address int
	data    []byte
}

// Join returns the module with its neighbouring data segments joined.
func Join(module []byte) ([]byte, error) {
	r := reader{rest: module}
	r.expect(header)
	out := []byte(header)
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.take(r.number())
		switch id {
		case dataCountSection:
			return nil, errFormat // its code refers to segments by number
		case dataSection:
			segments, err := parse(section)
			if err != nil {
				return nil, err
			}
			section = encode(join(segments))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errFormat
	}
	return out, nil
}

// parse returns the segments in order of address. They must not overlap.
func parse(section []byte) ([]segment, error) {
	r := reader{rest: section}
	var segments []segment
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(activeSegment)
		address := r.number()
		r.expect(endOfAddress)
		segments = append(segments, segment{address, r.take(r.number())})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	for i := 1; i < len(segments); i++ {
		r.failed = r.failed || segments[i].address < segments[i-1].end()
	}
	if r.failed || len(r.rest) > 0 {
		return nil, errFormat
	}
	return segments, nil
}

func (s segment) end() int { return s.address + len(s.data) }

func join(segments []segment) []segment {
	var joined []segment
	for _, s := range segments {
		if len(joined) == 0 || s.address-joined[len(joined)-1].end() > maxGap {
			joined = append(joined, segment{address: s.address})
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-last.end())...), s.data...)
	}
	return joined
}

func encode(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, activeSegment...), uint64(s.address))
		if last := len(out) - 1; out[last]&0x40 != 0 { // an address is signed: keep it positive
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, endOfAddress...), uint64(len(s.data))), s.data...)
	}
	return out
}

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

// Package wasmdata makes the data of a Go wasm module compress better.
//
// Go's linker leaves the zeros out of a program's data by cutting it into as
// many as 100,000 segments. Each needs its own address, and addresses hardly
// compress, while zeros compress to nothing. So the segments are joined again,
// which makes the file longer and its download shorter.
//
// The data also holds the file and line of every instruction, which only a
// crash's trace reads. They are blanked; the trace still names the functions.
package wasmdata

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// From the WebAssembly binary format.
const (
	header           = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	activeSegment    = "\x00\x41" // in memory 0, at the address in an i32.const
	endOfAddress     = "\x0b"
)

// gap is the shortest run of zeros that is not written out.
const gap = 512

var errFormat = errors.New("not a wasm module as Go's linker writes them")

// A segment is bytes to be placed in memory.
type segment struct {
	address int
	data    []byte
}

// Shrink returns the module without line numbers, and with its neighbouring
// data segments joined.
func Shrink(module []byte) ([]byte, error) {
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
			memory, err := parse(section)
			if err == nil {
				err = dropLines(memory)
			}
			if err != nil {
				return nil, err
			}
			section = encode(split(memory))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errFormat
	}
	return out, nil
}

// parse returns the memory that the program starts with.
func parse(section []byte) ([]byte, error) {
	r := reader{rest: section}
	var memory []byte
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(activeSegment)
		address := r.number()
		r.expect(endOfAddress)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, errFormat
	}
	return memory, nil
}

// split cuts memory into segments at its long runs of zeros.
func split(memory []byte) []segment {
	var segments []segment
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		address := len(memory) - len(rest)
		var data []byte
		data, rest, _ = bytes.Cut(rest, make([]byte, gap))
		segments = append(segments, segment{address, data})
	}
	return segments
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

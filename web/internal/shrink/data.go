package shrink

import (
	"bytes"
	"encoding/binary"
)

// Go's linker leaves the zeros out of a program's data by cutting it into as many
// as 100,000 segments. Each needs its own address, and addresses hardly compress,
// while zeros compress to nothing. So the segments are joined again.

const (
	activeSegment = "\x00\x41" // in memory 0, at the address in an i32.const
	endOfAddress  = "\x0b"

	// gap is the shortest run of zeros that is not written out.
	gap = 256
)

func shrinkData(section []byte) ([]byte, error) {
	memory, err := parse(section)
	if err == nil {
		err = thinTable(memory)
	}
	return encode(memory), err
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

// encode cuts memory into segments at its long runs of zeros.
func encode(memory []byte) []byte {
	var segments []byte
	var count uint64
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		address := int64(len(memory) - len(rest))
		var data []byte
		data, rest, _ = bytes.Cut(rest, make([]byte, gap))
		segments = append(appendSigned(append(segments, activeSegment...), address), endOfAddress...)
		segments = appendSized(segments, data)
		count++
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}

package shrink

import (
	"encoding/binary"
	"slices"
)

// The opcodes that the rewrites look for, and the ends of some ranges of them.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastLoad     = 0x35
	opFirstStore   = 0x36
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opConst32      = 0x41
	opConst64      = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opAdd32        = 0x6a
	opAdd64        = 0x7c
	opWrap         = 0xa7
	opExtend       = 0xad
	opPrefixed     = 0xfc

	noResult = -0x40 // a block's type
)

// An instruction is an opcode and what follows it.
type instruction struct {
	op    byte
	bytes string // what no rewrite changes, such as a load's alignment
	n     int64  // its one number: an index, a depth, a constant or an offset
}

func op(code byte, n int64) instruction { return instruction{op: code, n: n} }

func (i instruction) isLoad() bool  { return opFirstLoad <= i.op && i.op <= opLastLoad }
func (i instruction) isStore() bool { return opFirstStore <= i.op && i.op <= opLastStore }
func (i instruction) opens() bool   { return opBlock <= i.op && i.op <= opIf }

func (i instruction) hasSigned() bool { return i.opens() || i.op == opConst32 || i.op == opConst64 }

func (i instruction) hasUnsigned() bool {
	return i.op == opBr || i.op == opBrIf || i.op == opCall || opLocalGet <= i.op && i.op <= opGlobalSet ||
		i.isLoad() || i.isStore() || i.op == opMemorySize || i.op == opMemoryGrow
}

// goSignature is the type of every function written in Go: it takes the place
// to resume at, and returns whether the goroutine's stack is being unwound.
const goSignature = 0

func shrinkCode(section, signatures []byte) ([]byte, error) {
	r, types := reader{rest: section}, reader{rest: signatures}
	count := r.number()
	if types.number() != count {
		return nil, errFormat
	}
	out := binary.AppendUvarint(nil, uint64(count))
	for ; count > 0 && !r.failed; count-- {
		body := r.take(r.number())
		if types.number() == goSignature {
			body = shrinkFunction(body)
		}
		out = appendSized(out, body)
	}
	if r.failed || types.failed {
		return nil, errFormat
	}
	return out, nil
}

// shrinkFunction leaves a body as it is if it has an instruction that is not known.
func shrinkFunction(body []byte) []byte {
	r := reader{rest: body}
	for range r.number() { // runs of locals: a count and a type
		r.number()
		r.take(1)
	}
	locals := slices.Clone(body[:len(body)-len(r.rest)])
	code := make([]instruction, 0, len(body)/2)
	for len(r.rest) > 0 && !r.failed {
		code = append(code, r.instruction())
	}
	if r.failed {
		return body
	}
	return appendCode(locals, returnToUnwind(foldOffsets(jumpDirectly(code))))
}

func (r *reader) instruction() instruction {
	i := instruction{op: r.take(1)[0]}
	start := r.rest
	switch {
	case i.isLoad() || i.isStore():
		r.number()
	case i.op == opCallIndirect:
		r.take(2)
	case i.op == opBrTable:
		for n := r.number(); n >= 0 && !r.failed; n-- {
			r.number()
		}
	case i.op == opFloat32:
		r.take(4)
	case i.op == opFloat64:
		r.take(8)
	case i.op == opPrefixed:
		const memoryCopy, memoryFill = 10, 11
		r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
	case i.op > 0xc4: // Go 1.26 writes nothing past sign extension.
		r.failed = true
	}
	i.bytes = string(start[:len(start)-len(r.rest)])
	if i.hasSigned() {
		i.n = r.signed()
	} else if i.hasUnsigned() {
		i.n = int64(r.number())
	}
	return i
}

func appendCode(out []byte, code []instruction) []byte {
	for _, i := range code {
		out = append(append(out, i.op), i.bytes...)
		if i.hasSigned() {
			out = appendSigned(out, i.n)
		} else if i.hasUnsigned() {
			out = binary.AppendUvarint(out, uint64(i.n))
		}
	}
	return out
}

// Package shrink rewrites a wasm module from Go's linker so that it compresses
// better and behaves the same, except that a crash's trace says less.
//
// A compressor pays for every number that differs between two stretches that are
// otherwise alike. So each step here removes such numbers: from the code
// (rewrite.go), from the runtime's table of functions (table.go), and from the
// data's addresses (data.go).
package shrink

import (
	"bytes"
	"errors"
)

// From the WebAssembly binary format.
const (
	header           = "\x00asm\x01\x00\x00\x00"
	functionSection  = 3
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

// knownGo is how a module names the only Go whose output this package knows.
const knownGo = "go1.26"

var errFormat = errors.New("not a wasm module as Go's linker writes them")

// Module returns the smaller module. One from another version of Go comes back
// as it is: it plays, and the test of the byte budget says what was lost.
func Module(module []byte) ([]byte, error) {
	if !bytes.Contains(module, []byte(knownGo)) {
		return module, nil
	}
	r := reader{rest: module}
	r.expect(header)
	out := []byte(header)
	var signatures []byte
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.take(r.number())
		var err error
		switch id {
		case functionSection:
			signatures = section
		case codeSection:
			section, err = shrinkCode(section, signatures)
		case dataSection:
			section, err = shrinkData(section)
		case dataCountSection:
			err = errFormat // Its code refers to segments by number.
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if r.failed {
		return nil, errFormat
	}
	return out, nil
}

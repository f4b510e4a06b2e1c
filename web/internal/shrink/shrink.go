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
	"fmt"
	"go/version"
	"strings"
)

// From the WebAssembly binary format.
const (
	header           = "\x00asm\x01\x00\x00\x00"
	producers        = "\x09producers\x02\x08language\x01\x02Go" // then its version
	functionSection  = 3
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

// knownGo is the only release of Go whose output this package knows.
const knownGo = "go1.26"

var errFormat = errors.New("not a wasm module as Go's linker writes them")

// Module returns the smaller module. It refuses one from any Go but [knownGo].
func Module(module []byte) ([]byte, error) {
	if built := builtBy(module); version.Lang(built) != knownGo {
		return nil, fmt.Errorf("web/internal/shrink knows only the wasm of %s, and this is from %q", knownGo, built)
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

// builtBy returns the version of Go that a module's producers section names, or "".
// That section follows the code and the data.
func builtBy(module []byte) string {
	at := bytes.LastIndex(module, []byte(producers))
	if at < 0 {
		return ""
	}
	r := reader{rest: module[at+len(producers):]}
	name, _, _ := strings.Cut(string(r.take(r.number())), " ") // Experiments follow a space.
	return name
}

package wasmdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From Go's runtime: pcHeader in symtab.go, and _func in runtime2.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Where the header keeps the number of functions, and where its parts begin.
	functionCountAt = 8
	fileListsAt     = 40
	programsAt      = 56
	functionsAt     = 64

	// Where a function's record keeps the offsets of its programs. A program
	// maps each of the function's instructions to a value, such as its line.
	stackProgramAt = 16
	fileProgramAt  = 20
	lineProgramAt  = 24
	otherCountAt   = 28
	fileListAt     = 32
	firstLineAt    = 36
	othersAt       = 44
)

var errTable = errors.New("the function table is not as Go 1.26 writes it")

// dropLines blanks the file names and line numbers in a program's memory, and
// leaves what the collector and the stack need. The runtime takes an offset of
// zero to mean that there is no such program, and prints "?:0" in a trace.
func dropLines(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return errTable
	}
	table := memory[start:]
	fileLists, first, last := number(table, fileListsAt), number(table, programsAt), number(table, functionsAt)
	if fileLists > first || first > last || last > len(table) {
		return errTable
	}
	programs, functions := table[first:last], table[last:]

	kept := make([]byte, len(programs))
	for i := range number(table, functionCountAt) {
		record := functions[number(functions, 8*i+4):]
		needed := []int{number(record, stackProgramAt)}
		for n := range number(record, otherCountAt) {
			needed = append(needed, number(record, othersAt+4*n))
		}
		for _, offset := range slices.DeleteFunc(needed, func(offset int) bool { return offset == 0 }) {
			copy(kept[offset:], program(programs[offset:]))
		}
		for _, at := range []int{fileProgramAt, lineProgramAt, fileListAt, firstLineAt} {
			clear(record[at : at+4])
		}
	}
	copy(programs, kept)
	clear(table[fileLists:first])
	return nil
}

func number(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }

// program returns the one that data starts with: pairs of varints, ended by a zero.
func program(data []byte) []byte {
	r := reader{rest: data}
	for first := true; !r.failed && (r.number() != 0 || first); first = false {
		r.number()
	}
	return data[:len(data)-len(r.rest)]
}

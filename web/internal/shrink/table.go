package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// From Go's runtime: pcHeader and moduledata in symtab.go, and _func in runtime2.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Where the header keeps the number of functions, and where its parts begin.
	functionCountAt = 8
	namesAt         = 32
	fileListsAt     = 40
	programsAt      = 56
	functionsAt     = 64

	// Where the module's record keeps the addresses of two more parts.
	bucketsAt = 152
	blobsAt   = 320

	// Where a function's record keeps the offsets of its programs and its blobs.
	// A program maps each of the function's instructions to a value, such as its line.
	stackProgramAt = 16
	fileProgramAt  = 20
	lineProgramAt  = 24
	programCountAt = 28
	fileListAt     = 32
	firstLineAt    = 36
	kindAt         = 40
	blobCountAt    = 43
	listsAt        = 44

	wrapperKind = 23 // abi.FuncIDWrapper

	// The entries of those lists that are blanked.
	inlinedProgram = 2
	inlinedBlob    = 3
	argumentsBlob  = 5

	noBlob = math.MaxUint32

	// Each function has 16 buckets for finding it by address. Wasm reads the first.
	bucketSize = 20
	buckets    = 16
)

var errTable = errors.New("the function table is not as Go 1.26 writes it")

// thinTable blanks, in a program's memory, what only a crash's trace reads: files,
// lines, arguments and inlined calls. The trace still names each real frame.
// What the collector, the stack and defer need stays where it is.
func thinTable(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return errTable
	}
	table := memory[start:]
	count := number(table, functionCountAt)
	// The module's record starts with the addresses of the table and of its names.
	at := bytes.Index(memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(start)), uint64(start+number(table, namesAt))))
	if at < 0 {
		return errTable
	}
	functions := table[number(table, functionsAt):]
	records := make([][]byte, count)
	for i := range records {
		records[i] = functions[number(functions, 8*i+4):]
	}
	clear(table[number(table, fileListsAt):number(table, programsAt)])
	thinPrograms(records, table[number(table, programsAt):number(table, functionsAt)])
	thinBlobs(records, memory[number(memory, at+blobsAt):])
	return thinBuckets(memory[number(memory, at+bucketsAt):], count)
}

func number(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }

// needsInlined reports whether more than a trace reads a function's inlined calls.
// recover counts the frames above it, and skips a wrapper but not what is inlined there.
func needsInlined(record []byte) bool { return record[kindAt] == wrapperKind }

// thinPrograms relies on the runtime's taking an offset of zero for no program.
func thinPrograms(records [][]byte, programs []byte) {
	kept := make([]byte, len(programs))
	keep := func(offset int) {
		if offset != 0 {
			copy(kept[offset:], program(programs[offset:]))
		}
	}
	for _, record := range records {
		unwanted := []int{fileProgramAt, lineProgramAt, fileListAt, firstLineAt}
		keep(number(record, stackProgramAt))
		for n := range number(record, programCountAt) {
			if n == inlinedProgram && !needsInlined(record) {
				unwanted = append(unwanted, listsAt+4*n)
			} else {
				keep(number(record, listsAt+4*n))
			}
		}
		for _, at := range unwanted {
			clear(record[at : at+4])
		}
	}
	copy(programs, kept)
}

// program returns the one that data starts with: pairs of varints, ended by a zero.
func program(data []byte) []byte {
	r := reader{rest: data}
	for first := true; !r.failed && (r.number() != 0 || first); first = false {
		r.number()
	}
	return data[:len(data)-len(r.rest)]
}

// thinBlobs takes each blob to run up to the next. Functions share equal ones.
func thinBlobs(records [][]byte, blobs []byte) {
	needed := map[int]bool{}
	for _, record := range records {
		list := record[listsAt+4*number(record, programCountAt):]
		for n := range int(record[blobCountAt]) {
			offset := binary.LittleEndian.Uint32(list[4*n:])
			wanted := n != argumentsBlob && (n != inlinedBlob || needsInlined(record))
			if offset != noBlob {
				needed[int(offset)] = needed[int(offset)] || wanted
			}
			if !wanted {
				binary.LittleEndian.PutUint32(list[4*n:], noBlob)
			}
		}
	}
	offsets := slices.Sorted(maps.Keys(needed))
	for i := 1; i < len(offsets); i++ {
		if !needed[offsets[i-1]] {
			clear(blobs[offsets[i-1]:offsets[i]])
		}
	}
}

func thinBuckets(all []byte, functions int) error {
	for i := range functions - 1 { // The last one's are cut short.
		own := all[i*buckets*bucketSize:][:buckets*bucketSize]
		if number(own, 0) != i {
			return errTable
		}
		clear(own[bucketSize:])
	}
	return nil
}

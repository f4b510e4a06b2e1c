package judge

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"tictactoe/engine/judge"
)

// A List holds millions of entries in little more room than their text: a bare
// board takes 11 bytes. The zero value is empty.
//
// Like a slice, a List may share room with the one that it grew from. Earlier
// lists stay as they were, but only one may go on growing, unless it is forked.
type List struct {
	kinds []kindSet // of each entry
	full  []string  // packed blocks of blockSize entries
	last  []byte    // the block being filled
	bytes int
	tally [kinds]int
}

const blockSize = 64

func (l *List) add(e judge.Entry) {
	set := kindsOf(e)
	for kind := range kinds {
		if set.has(kind) {
			l.tally[kind]++
		}
	}
	board, before := 0, len(l.last)
	for _, cell := range []byte(e.Board) {
		board = board*3 + strings.IndexByte(symbols, cell)
	}
	fault, _ := errors.AsType[judge.Fault](e.Err)
	l.last = pack(l.last, []int{e.Line, int(fault.Kind), board}, e.Label, e.Answer)
	if fault.Kind != 0 {
		l.last = pack(l.last, []int{fault.Count, fault.Want, fault.Line, fault.Columns[0], fault.Columns[1]}, fault.Text, fault.Found)
	}
	l.kinds, l.bytes = append(l.kinds, set), l.bytes+len(l.last)-before+2
	if len(l.kinds)%blockSize == 0 {
		l.full, l.last = append(l.full, string(l.last)), make([]byte, 0, 16*blockSize)
	}
}

// fork returns a list that may grow whether or not l does.
func (l List) fork() List {
	l.kinds, l.full, l.last = slices.Clip(l.kinds), slices.Clip(l.full), slices.Clip(l.last)
	return l
}

// block returns the block that holds entry i.
func (l List) block(i int) packed {
	if i/blockSize < len(l.full) {
		return packed(l.full[i/blockSize])
	}
	return packed(l.last)
}

func (l List) at(i int) judge.Entry {
	block := l.block(i)
	for range i % blockSize {
		block.entry()
	}
	return block.entry()
}

func (l List) all(yield func(judge.Entry) bool) {
	var block packed
	for i := range l.kinds {
		if i%blockSize == 0 {
			block = l.block(i)
		}
		if !yield(block.entry()) {
			return
		}
	}
}

// symbols are the digits of a board, which is packed as a number in base 3.
const symbols = " xo"

func pack(data []byte, numbers []int, texts ...string) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	for _, text := range texts {
		data = append(binary.AppendUvarint(data, uint64(len(text))), text...)
	}
	return data
}

// packed is what is left to unpack of a block.
type packed string

func (p *packed) number() int {
	n, size := binary.Uvarint([]byte((*p)[:min(len(*p), binary.MaxVarintLen64)]))
	*p = (*p)[size:]
	return int(n)
}

func (p *packed) text() string {
	size := p.number()
	text := (*p)[:size]
	*p = (*p)[size:]
	return string(text)
}

func (p *packed) entry() judge.Entry {
	line, kind, board := p.number(), judge.FaultKind(p.number()), p.number()
	e := judge.Entry{Line: line, Label: p.text(), Answer: p.text()}
	if kind != 0 {
		e.Err = judge.Fault{Kind: kind, Count: p.number(), Want: p.number(), Line: p.number(), Columns: [2]int{p.number(), p.number()}, Text: p.text(), Found: p.text()}
		return e
	}
	var marks [len(emptySketch)]byte
	for i := len(marks) - 1; i >= 0; i-- {
		marks[i], board = symbols[board%3], board/3
	}
	e.Board = string(marks[:])
	return e
}

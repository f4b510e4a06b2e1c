package shrink

import (
	"math"
	"slices"
)

// A goroutine must be able to stop and resume anywhere, so Go compiles a
// function to this shape, with a block for each place to jump to or resume at:
//
//	block                          ;; left to unwind the stack
//	  loop
//	    block block block ...
//	      local.get 0  br_table    ;; go to the place in local 0
//	    end  CODE  end  CODE  end  CODE ...
//	  end
//	end
//	i32.const 1

// The locals that Go gives every such function.
const (
	place        = 0
	stackPointer = 1
)

func startsWith(code []instruction, start ...instruction) bool {
	return len(code) >= len(start) && slices.Equal(code[:len(start)], start)
}

func endsWith(code []instruction, end ...instruction) bool {
	return startsWith(code[max(0, len(code)-len(end)):], end...)
}

// nesting returns how an instruction changes the number of open blocks.
func nesting(i instruction) int64 {
	switch {
	case i.opens():
		return 1
	case i.op == opEnd:
		return -1
	}
	return 0
}

// jumpDirectly turns a forward jump, which sets the place and goes round through
// the br_table, into a branch out of that place's block.
func jumpDirectly(code []instruction) []instruction {
	loop, targets := dispatch(code)
	if targets == nil {
		return code
	}
	out := make([]instruction, 0, len(code))
	var depth int64
	open := slices.Max(targets) // the innermost of the places' blocks that has not ended
	for k := 0; k < len(code); k++ {
		i := code[k]
		if depth += nesting(i); i.op == opEnd {
			open = min(open, depth)
		}
		isJump := i.op == opConst32 && startsWith(code[k+1:], op(opLocalSet, place), op(opBr, depth-loop))
		if !isJump || i.n < 0 || i.n >= int64(len(targets)) || targets[i.n] > open {
			out = append(out, i)
			continue
		}
		k += 2
		if endsWith(out, op(opIf, noResult)) && code[k+1].op == opEnd {
			k, depth = k+1, depth-1
			out[len(out)-1] = op(opBrIf, depth-targets[i.n])
		} else {
			out = append(out, op(opBr, depth-targets[i.n]))
		}
	}
	return out
}

// dispatch returns the depth of the function's loop, and of each place's block.
// There are no targets if the function has another shape, or has another use for
// the place that a jump sets.
func dispatch(code []instruction) (loop int64, targets []int64) {
	start := slices.IndexFunc(code, func(i instruction) bool { return i.op == opLoop })
	table := slices.IndexFunc(code, func(i instruction) bool { return i.op == opBrTable })
	if start < 0 || table < start+3 || code[table-1] != op(opLocalGet, place) ||
		slices.ContainsFunc(code[start+1:table-1], func(i instruction) bool { return i.op != opBlock }) {
		return 0, nil
	}
	for k := table; k < len(code); k++ {
		// An indirect call borrows the local, and sets it first.
		if code[k] == op(opLocalGet, place) && code[k-2] != op(opLocalSet, place) {
			return 0, nil
		}
	}
	for _, i := range code[:start+1] {
		loop += nesting(i)
	}
	r := reader{rest: []byte(code[table].bytes)}
	for range r.number() + 1 {
		targets = append(targets, loop+int64(table-start-2-r.number()))
	}
	if slices.Min(targets) <= loop {
		return 0, nil
	}
	return loop, targets
}

// returnToUnwind returns on the spot, where Go branches to the function's last
// instruction across a different number of blocks each time.
func returnToUnwind(code []instruction) []instruction {
	if !endsWith(code, op(opEnd, 0), op(opConst32, 1), op(opEnd, 0)) {
		return code
	}
	out := make([]instruction, 0, 2*len(code))
	var depth int64
	for k, i := range code {
		depth += nesting(i)
		switch {
		case i.op == opEnd && depth == 0 && k != len(code)-3:
			return code // The outermost block is not the one that ends there.
		case i == op(opBrIf, depth-1) && code[slices.IndexFunc(code, instruction.opens)].op == opBlock:
			out = append(out, op(opIf, noResult), op(opConst32, 1), op(opReturn, 0), op(opEnd, 0))
		default:
			out = append(out, i)
		}
	}
	return out
}

// foldOffsets adds a constant to an address in 32 bits, where Go widens, adds and
// narrows again. On the stack, where the sum cannot overflow, the constant
// becomes the offset of the load or store.
func foldOffsets(code []instruction) []instruction {
	code = slices.Clone(code)
	hasStack := startsWith(code, op(opGlobalGet, 0), op(opLocalSet, stackPointer))
	out := make([]instruction, 0, len(code))
	for k := 0; k < len(code); k++ {
		if code[k].op != opExtend || code[k+1].op != opConst64 || code[k+1].n < 0 || code[k+1].n > math.MaxInt32 ||
			!startsWith(code[k+2:], op(opAdd64, 0), op(opWrap, 0)) {
			out = append(out, code[k])
			continue
		}
		offset := code[k+1].n
		k += 3
		if user := userOfAddress(code[k+1:]); user != nil && hasStack && endsWith(out, op(opLocalGet, stackPointer)) {
			user.n += offset
		} else {
			out = append(out, op(opConst32, offset), op(opAdd32, 0))
		}
	}
	return out
}

// userOfAddress returns the load or store that takes the address on top of wasm's
// stack, or nil if more than simple arithmetic comes first.
func userOfAddress(code []instruction) *instruction {
	above := 0 // values
	for k, i := range code {
		switch {
		case above == 0 && i.isLoad(), above == 1 && i.isStore():
			return &code[k]
		case i.op == opLocalGet || i.op == opGlobalGet || opConst32 <= i.op && i.op <= opFloat64:
			above++
		case above >= 1 && (i.isLoad() || i.op == opWrap || i.op == opExtend || i.op == opLocalTee):
		case above >= 2 && (i.op == opAdd32 || i.op == opAdd64):
			above--
		default:
			return nil
		}
	}
	return nil
}

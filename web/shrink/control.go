package shrink

import "slices"

// A Go function can be entered in the middle, so that a goroutine can resume. It looks like this:
//
//	block $unwind
//	  loop $dispatch
//	    block $2  block $1  block $0
//	      br_table $0 $1 $2 (local.get $resume)
//	    end  ...first part...
//	    end  ...second part...
//	    end  ...third part...
//	  end
//	end
//	i32.const 1

// The variables that every such function starts with.
const (
	resumePoint  = 0
	stackPointer = 1
)

// isGo tells those functions from the runtime's few that are written as plain WebAssembly.
func (f *function) isGo() bool {
	return startsWith(f.code, opGlobalGet, opLocalSet) && f.code[1].operand == stackPointer
}

// jumpDirectly turns a jump forwards, which sets the resume point and goes
// round the dispatch loop, into a branch out of the blocks in between.
func (f *function) jumpDirectly() {
	table := slices.IndexFunc(f.code, func(in instruction) bool { return in.op == opBrTable })
	if table < 0 {
		return
	}
	parts := (&reader{f.code[table].other}).labels()
	dispatched, loops := map[int]bool{0: true}, false
	code := slices.Clone(f.code[:table])
	depth, closed := 0, 0 // blocks open beyond those at the table; and how many of those have ended
	for i := table; i < len(f.code); i++ {
		in := f.code[i]
		if startsWith(f.code[i:], opI32Const, opLocalSet, opBr) && f.code[i+1].operand == resumePoint {
			if part := parts[min(in.operand, len(parts)-1)]; part >= closed {
				in, i = instruction{op: opBr, operand: depth + part}, i+2
			} else {
				dispatched[part], loops = true, true
			}
		}
		if depth += in.nesting(); -depth > closed {
			dispatched[closed] = dispatched[closed] || resumes(f.code[i-1], f.code[i+1:])
			closed++
		}
		code = append(code, in)
		if n := len(code) - 3; startsWith(code[n:], opIf, opBr, opEnd) && code[n+1].operand > 0 {
			code = append(code[:n], instruction{op: opBrIf, operand: code[n+1].operand - 1})
		}
	}
	if loops {
		code[table].other = tableOf(parts, dispatched)
	}
	f.code = code
}

// resumes is true if the runtime can enter a part: after a call, or before the one that runs deferred functions.
func resumes(before instruction, part []instruction) bool {
	return before.op == opBrIf || startsWith(part, opLocalGet, opI32Const, opI32Sub)
}

// tableOf leaves out the parts that are never dispatched to. The browser can then keep a loop's variables
// in registers, which makes it a third faster. Such a table compresses worse, so only loops get one.
func tableOf(parts []int, dispatched map[int]bool) []byte {
	table, last := appendUnsigned(nil, len(parts)-1), 0
	for _, part := range parts {
		if dispatched[part] {
			last = part
		}
		table = appendUnsigned(table, last)
	}
	return table
}

var returnIfUnwinding = []instruction{{op: opIf, operand: noResult}, {op: opI32Const, operand: 1}, {op: opReturn}, {op: opEnd}}

// unwindInPlace replaces the branch to $unwind after each call, which is at another depth each time.
func (f *function) unwindInPlace() {
	if n := len(f.code); f.code[n-3].op != opEnd || !f.code[n-2].is(opI32Const, 1) {
		return
	}
	var code []instruction
	depth := 0
	for _, in := range f.code {
		depth += in.nesting()
		if in.is(opBrIf, depth-1) {
			code = append(code, returnIfUnwinding...)
		} else {
			code = append(code, in)
		}
	}
	f.code = code
}

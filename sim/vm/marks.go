package vm

import (
	"slices"

	"heaplab/sim/class"
)

// An op stands for several bytecode instructions, and the operand stack that they work on
// is never filled. But lowering knows, before each instruction, where every operand is. For the
// program's own methods it writes that down, and a debugger reads the bytecode's state from it.

// A mark is what lowering knew as it came to an instruction.
type mark struct {
	seen  bool // false if the instruction cannot be reached, or became part of the one before
	label bool
	early bool // it is a store, which the op before has done already
	op    int32
	stack []value
}

func (w *lowering) mark(label bool) {
	if w.Owner.Library || w.hidden() {
		return
	}
	w.marks = grown(w.marks, len(w.code.Instrs))
	w.marks[w.at] = mark{seen: true, label: label, op: int32(len(w.ops)), stack: slices.Clone(w.stack)}
}

func (w *lowering) markEarly() {
	if w.marks != nil {
		w.marks[w.at].early = true
	}
}

// path returns the instructions that lead up to an op and end in it. A jump
// to the op passes over those before its target, which only falling through runs.
func (r *routine) path(o *op, fellThrough bool) (path []int) {
	index := int32(r.indexOf(o))
	for at, m := range r.marks {
		if m.seen && m.op == index {
			if m.label && !fellThrough {
				path = nil
			}
			path = append(path, at)
		}
	}
	if len(path) == 0 {
		return nil
	}
	last := path[len(path)-1]
	switch in := &r.code.Instrs[last]; {
	case in.Op == class.Goto && int(r.points[index].instr) != last: // the loop's test has been repeated here
		return append(path, r.path(&r.ops[r.starts[in.Target]], false)...)
	case (in.Op == class.Compare || in.Op == class.ArrayLength) && !r.marks[last+1].seen:
		return append(path, last+1)
	}
	return path
}

// statement returns the instruction at which the statement starts that an op begins.
func (r *routine) statement(o *op) int {
	path := r.path(o, false)
	for _, at := range slices.Backward(path) {
		if r.code.Instrs[at].Stop {
			return at
		}
	}
	if len(path) == 0 {
		return int(r.pointOf(o).instr)
	}
	return path[0]
}

// A gloss is what only a debugger needs to know of a method. It is made on demand.
type gloss struct {
	listing  []class.Listed
	operands [][]class.Kind // before each instruction; Void is the second half of a long or double
}

func (r *routine) glossed() *gloss {
	if r.gloss == nil {
		r.gloss = &gloss{r.Listing(), operandKinds(r.code)}
	}
	return r.gloss
}

// operandKinds needs only one visit to each instruction, since all paths to it agree.
func operandKinds(code *class.Code) [][]class.Kind {
	kinds := make([][]class.Kind, len(code.Instrs))
	var pending []int
	flow := func(to int, stack []class.Kind) {
		if kinds[to] == nil {
			kinds[to], pending = append([]class.Kind{}, stack...), append(pending, to)
		}
	}
	flow(0, nil)
	for _, handler := range code.Handlers {
		flow(handler.Target, []class.Kind{class.Reference})
	}
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		in := &code.Instrs[at]
		after := kindsAfter(in, kinds[at])
		for _, target := range in.Targets() {
			flow(target, after)
		}
		if in.FallsThrough() && at+1 < len(kinds) {
			flow(at+1, after)
		}
	}
	return kinds
}

func kindsAfter(in *class.Instr, before []class.Kind) []class.Kind {
	first := len(before) - in.Pops()
	after := slices.Clone(before[:first])
	for _, from := range in.Shuffle() {
		after = append(after, before[first+from])
	}
	pushed := in.Pushes().Computational()
	return append(after, []class.Kind{pushed, class.Void}[:pushed.Slots()]...)
}

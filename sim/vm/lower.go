package vm

import (
	"errors"
	"math"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

// Lowering turns stack bytecode into register ops. It runs the operand stack at
// translation time: a load or a constant only notes where its value is, and the
// instruction that uses the value reads it from there. So "i = i + step" is one op
// rather than four, while every local still changes exactly when the bytecode says.

// A value is one slot of the operand stack during lowering: register from plus the constant k.
type value struct {
	from register
	k    int32
	site heap.Site // if it is a new object that has no name yet
	// upper marks the second slot of a long or double, which holds nothing.
	upper bool
}

type lowering struct {
	*routine
	linker *linker
	maps   []stackMap

	at       int // the bytecode instruction in hand
	stack    []value
	holds    slotSet // the registers that really hold references now
	loaded   slotSet // the locals that the stack waits to read
	stopLine int32   // a stop that waits for its first op
	producer int     // the op that made the top of the stack, if it is the last
	jumps    []int   // ops whose j is still a bytecode index
}

var errFrameTooLarge = errors.New("a method has more than 65,535 local variables and operands")

func lower(l *linker, r *routine) {
	r.code = r.Code()
	r.zero, r.starts = register(r.code.MaxLocals), make([]int32, len(r.code.Instrs))
	w := lowering{routine: r, linker: l, maps: stackMaps(r.Method, r.code), producer: -1}
	labels := w.labels()
	if r.size > math.MaxUint16 {
		panic(errFrameTooLarge)
	}
	if r.Flags.Has(class.Synchronized) {
		w.lockMethod()
	}
	for reached := false; w.at < len(r.code.Instrs); w.at++ {
		if w.maps[w.at].top == 0 {
			continue
		}
		if labels[w.at] {
			w.label(reached)
		}
		w.begin()
		w.mark(labels[w.at])
		w.instruction(&r.code.Instrs[w.at], labels)
		w.noteLoop(&r.code.Instrs[w.at])
		reached = r.code.Instrs[w.at].FallsThrough()
	}
	for _, i := range w.jumps {
		r.ops[i].j = r.starts[r.ops[i].j] - int32(i)
	}
	w.invertLoops()
	r.entry = &r.ops[0]
	r.nativeSize = int32(r.code.MaxLocals+frameOverhead) * heap.WordSize
}

// labels finds the instructions that are jumped to, and the size of the frame.
func (w *lowering) labels() []bool {
	labels := make([]bool, len(w.code.Instrs)+1)
	for i := range w.code.Instrs {
		for _, target := range w.code.Instrs[i].Targets() {
			labels[target] = true
		}
		w.size = max(w.size, int32(w.maps[i].top)+scratchRegisters)
	}
	for _, handler := range w.code.Handlers {
		labels[handler.Target] = true
	}
	return labels
}

// scratchRegisters lie above the operand stack, for ops that need a temporary.
const scratchRegisters = 2

// label starts a block, at which every path has the whole stack in its own registers.
func (w *lowering) label(reached bool) {
	if reached {
		// What waits to be settled is read from locals that may not be references on the other paths.
		merged := w.maps[w.at]
		w.maps[w.at] = w.maps[w.at-1].after(&w.code.Instrs[w.at-1])
		w.findHolds()
		w.settle(0)
		w.maps[w.at] = merged
	}
	w.starts[w.at], w.producer = int32(len(w.ops)), -1
	w.stack = w.stack[:0]
	for i := range w.maps[w.at].top - stackStart(w.code) {
		w.stack = append(w.stack, value{from: w.home(i)})
	}
}

func (w *lowering) begin() {
	w.findHolds()
	if instr := &w.code.Instrs[w.at]; instr.Stop && !w.Owner.Library && !w.hidden() {
		w.stopLine = int32(instr.Line)
	}
}

func (w *lowering) findHolds() {
	w.holds = w.maps[w.at].refs
	for i := range w.stack {
		if !w.settled(i) {
			w.holds = w.holds.with(int(w.home(i)), false)
		}
	}
	w.noteLoaded()
}

// home returns the register that the bytecode has for a slot of the operand stack.
func (w *lowering) home(i int) register { return register(stackStart(w.code) + i) }

func (w *lowering) settled(i int) bool { return w.stack[i].from == w.home(i) || w.stack[i].upper }

// settle puts the stack, from one slot up, into its own registers.
func (w *lowering) settle(first int) {
	for i := first; i < len(w.stack); i++ {
		w.settleSlot(i)
	}
}

func (w *lowering) settleSlot(i int) {
	if v, home := &w.stack[i], w.home(i); !w.settled(i) {
		w.emit(w.move(home, *v))
		w.holds = w.holds.with(int(home), w.maps[w.at].refs.has(int(home)))
		v.from, v.k = home, 0
	}
}

// inRegister returns a register that holds a slot's value, for an op that takes no constant there.
func (w *lowering) inRegister(i int) register {
	if w.stack[i].k != 0 {
		w.settleSlot(i)
	}
	return w.stack[i].from
}

func (w *lowering) move(to register, v value) op {
	return op{code: opAdd, a: to, b: w.zero, c: v.from, k: v.k}
}

func (w *lowering) emit(o op) {
	w.ops = append(w.ops, o)
	w.points = append(w.points, point{instr: int32(w.at), stopLine: w.stopLine, refs: w.holds, loaded: w.loaded})
	w.stopLine, w.producer = 0, -1
}

func (w *lowering) emitJump(o op, target int) {
	o.j = int32(target)
	w.jumps = append(w.jumps, len(w.ops))
	w.emit(o)
}

// produce emits an op that replaces the stack from one slot up by a result of some kind.
func (w *lowering) produce(o op, first int, kind class.Kind) {
	o.a = w.home(first)
	w.emit(o)
	w.stack = w.stack[:first]
	if kind != class.Void {
		w.push(value{from: o.a}, kind)
		w.producer = len(w.ops) - 1
	}
}

func (w *lowering) push(v value, kind class.Kind) {
	w.stack = append(w.stack, v)
	if kind.Slots() == 2 {
		w.stack = append(w.stack, value{from: w.zero, upper: true})
	}
}

// beforeChanging settles the values below a slot that still wait to be read from a local.
func (w *lowering) beforeChanging(local, slots, below int) {
	for i, v := range w.stack[:below] {
		if local <= int(v.from) && int(v.from) < local+slots {
			w.settleSlot(i)
		}
	}
}

// invertLoops replaces the jump back to a loop's test by the opposite test, saving an op each time round.
func (w *lowering) invertLoops() {
	for _, i := range w.jumps {
		head := i + int(w.ops[i].j)
		test := w.ops[head]
		if w.ops[i].a != always || test.code != opIf && test.code != opIfLength ||
			head+int(test.j) != i+1 || w.points[i].stopLine != 0 {
			continue
		}
		test.a ^= always
		test.j = int32(head + 1 - i)
		w.ops[i], w.points[i] = test, w.points[head]
		w.points[i].inverted = true
	}
}

package vm

import (
	"cmp"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A StackView is a thread's stack, as the bytecode has it.
type StackView struct {
	Size        int // of the whole stack, in bytes
	Depth       int // frames in all
	Used, Limit int // bytes
	Frames      []FrameView
}

// A FrameView is one frame. Of the library's there is only the method and the size.
type FrameView struct {
	Method           *class.Method
	Depth            int // how many lie below it
	Bytes            int
	Compiler         string // "C1" or "C2", unless it is interpreted
	Listing          []class.Listed
	At               int // the index there of the instruction that is next, or under way
	Locals, Operands []SlotView
}

// A SlotView is a local variable or an operand. The second slot of a long or double is left out.
type SlotView struct {
	Index int
	Name  string     // of a local: the variable that is in it, was last, or will be next
	Kind  class.Kind // Void if it holds nothing of use
	Bits  int64
	Root  bool // it is a reference, and the stack map says so; the Bits of any other are not to be followed
	Stale bool // its variable has gone out of scope
}

// IsScalar reports whether the slot stands for an object that compiled code has not allocated.
func (s SlotView) IsScalar() bool { return s.Kind == class.Reference && isScalar(heap.Ref(s.Bits)) }

// Stacks has the stack of each thread that Threads gives. Of a deep one it gives the two ends.
func (vm *VM) Stacks(threads, frames int) (views []StackView) {
	for _, t := range vm.shownThreads(threads) {
		view := StackView{Depth: len(t.frames), Limit: int(usableStack(vm.stackSize(t))), Size: int(vm.stackSize(t))}
		for i := 0; i < len(t.frames); i++ {
			if i == frames/2 {
				i = max(i, len(t.frames)-frames/2)
			}
			view.Frames, view.Used = append(view.Frames, vm.frameView(t, i, nil)), int(t.frames[i].used)
		}
		if t.native != nil {
			view.Frames, view.Depth = append(view.Frames, t.native.view(view.Depth)), view.Depth+1
		}
		views = append(views, view)
	}
	return views
}

// TopFrame returns the running thread's innermost frame at a position, or as it stands if that is nil.
func (vm *VM) TopFrame(p *Position) FrameView {
	if len(vm.thread.frames) == 0 {
		return FrameView{}
	}
	return vm.frameView(vm.thread, len(vm.thread.frames)-1, p)
}

// A reading is a frame at one instruction.
type reading struct {
	*routine
	registers []int64
	roots     slotSet
	at        int
	store     *earlyStore
	fresh     bool // nothing has been moved since the operands were pushed, even those that the map has let go of
}

func (vm *VM) frameView(t *thread, i int, p *Position) FrameView {
	f := &t.frames[i]
	view := FrameView{Method: f.routine.Method, Depth: i, Bytes: int(f.used), Compiler: f.routine.tier.Compiler()}
	if i > 0 {
		view.Bytes -= int(t.frames[i-1].used)
	}
	if f.routine.marks == nil {
		return view
	}
	r := reading{routine: f.routine, registers: t.stack[f.base:], roots: t.rootsOf(i), at: int(f.point().instr)}
	taken := false // the instruction has its operands already
	switch top := i == len(t.frames)-1; {
	case p != nil:
		r.at, r.store, r.fresh, taken = p.instr, p.store, true, p.Birth != 0
	case !top:
		taken = t.frames[i+1].base < f.base+f.routine.size
	case t.native != nil:
		r.at, taken = int(f.routine.pointOf(f.op.skip(-1)).instr), true
	case t == vm.thread && vm.AtStop():
		r.at = f.routine.statement(f.op)
	}
	view.Listing, view.At, view.Locals = r.glossed().listing, r.at, r.locals()
	if t.thrown == heap.Null || i < len(t.frames)-1 {
		view.Operands = vm.operands(r, taken)
	}
	return view
}

// rootsOf returns the registers of a frame that a collector is told of.
func (t *thread) rootsOf(frame int) (roots slotSet) {
	t.referenceSlots(frame, func(register int, _ *int64) { roots = roots.with(register, true) })
	return roots
}

func (r reading) locals() (locals []SlotView) {
	for i := 0; i < r.code.MaxLocals; {
		slot := SlotView{Index: i, Bits: r.registers[i], Root: r.roots.has(i)}
		if r.store != nil && int(r.store.local) == i {
			slot.Bits, slot.Root = r.store.old, r.store.root
		}
		switch local := localAt(r.code, i, r.at); {
		case local.Name != "":
			slot.Name, slot.Kind = local.Name, class.KindOf(local.Descriptor)
		case slot.Root:
			slot.Name, slot.Kind = formerName(r.code, i, r.at), class.Reference
			slot.Stale = slot.Name != ""
		default:
			slot.Name, slot.Bits = r.nextName(i), 0
		}
		locals, i = append(locals, slot), i+max(1, slot.Kind.Slots())
	}
	return locals
}

func (r reading) nextName(slot int) string {
	next := class.Local{Start: len(r.code.Instrs) + 1}
	for _, local := range r.code.Locals {
		if local.Slot == slot && local.Start > r.at && local.Start < next.Start {
			next = local
		}
	}
	return next.Name
}

func (vm *VM) operands(r reading, taken bool) (operands []SlotView) {
	if !r.marks[r.at].seen {
		return vm.operandsOfJump(r)
	}
	stack, kinds := r.marks[r.at].stack, r.glossed().operands[r.at]
	if taken {
		stack = stack[:len(stack)-r.code.Instrs[r.at].Pops()]
	}
	for i, v := range stack {
		if kinds[i] == class.Void {
			continue
		}
		if r.store != nil && !taken && v.from == r.storedFrom() {
			v.from = r.store.local
		}
		slot := SlotView{Index: i, Kind: kinds[i], Bits: r.registers[v.from] + int64(v.k)}
		slot.Root = slot.Kind == class.Reference && (r.fresh && !slot.IsScalar() || slot.Bits == 0 || r.roots.has(int(v.from)))
		operands = append(operands, slot)
	}
	return operands
}

// storedFrom returns the register in which the bytecode has the value that was stored early.
func (r reading) storedFrom() register {
	store := r.at + slices.IndexFunc(r.marks[r.at:], func(m mark) bool { return m.early })
	stack := r.marks[store].stack
	return stack[len(stack)-r.code.Instrs[store].Pops()].from
}

// operandsOfJump works out the comparison or the length that an op tests without ever keeping it.
func (vm *VM) operandsOfJump(r reading) []SlotView {
	r.at--
	operands := vm.operands(r, false)
	last := len(operands) - 1
	result := SlotView{Kind: class.Int}
	if r.code.Instrs[r.at].Op == class.Compare {
		last--
		result.Bits = int64(cmp.Compare(operands[last].Bits, operands[last+1].Bits))
	} else if array := heap.Ref(operands[last].Bits); array != heap.Null && r.fresh {
		result.Bits = int64(vm.Heap.Length(array))
	}
	result.Index = operands[last].Index
	return append(operands[:last], result)
}

// A Lock is the state of an object's monitor.
type Lock struct {
	Owner   string // the thread that holds it, if one does
	Waiting int    // threads that are blocked for it, or wait on it
}

// Locks returns the monitors that are in use.
func (vm *VM) Locks() map[event.ID]Lock {
	locks := map[event.ID]Lock{}
	for _, t := range vm.threads {
		for _, held := range t.locks {
			if owner, locked := vm.owners[held.id]; locked && owner == t.id {
				locks[held.id] = Lock{t.name, locks[held.id].Waiting}
			}
		}
		if t.monitor != 0 {
			locks[t.monitor] = Lock{locks[t.monitor].Owner, locks[t.monitor].Waiting + 1}
		}
	}
	return locks
}

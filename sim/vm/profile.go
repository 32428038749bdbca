package vm

import (
	"math"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// A tally is what a run has counted at one instruction.
type tally struct {
	// yes is how often a branch has jumped, a call has been made or an object has been allocated.
	// no is how often the branch has not, the call has reached a third method or the object has been removed.
	yes, no int64
	targets [2]int32 // the first routines that a call has reached
}

func (t *tally) count(yes bool) {
	t.yes += fromBool(yes)
	t.no += fromBool(!yes)
}

func (t *tally) called(id int32) {
	switch t.yes++; {
	case t.targets[0] == id || t.targets[0] == 0:
		t.targets[0] = id
	case t.targets[1] == id || t.targets[1] == 0:
		t.targets[1] = id
	default:
		t.no++
	}
}

func (vm *VM) tallyAt(r *routine, o *op) *tally { return &vm.jit.tallies[r.pointOf(o).tally] }

// instrument gives a newly lowered routine its tallies. If there is a compiler to feed, its branches are made to count.
func (l *linker) instrument(r *routine) {
	r.source, r.profiling, r.tallies = r, l.profiles, map[int]int32{}
	for i := range r.ops {
		o := &r.ops[i]
		switch {
		case o.isBranch() && l.profiles && (o.a != always || o.j <= 0):
			o.recode(opCountedIf)
		case o.isCall() || o.code == opNew || o.code == opNewArray || o.code == opNewArrays:
		default:
			continue
		}
		at := r.decidingInstr(i)
		if o.isCall() && r.code.Instrs[at].Op == class.New {
			continue // it registers a finalizer, and is left the first tally, which nobody reads
		}
		if r.tallies[at] == 0 { // a loop's test is at its head and at its foot
			r.tallies[at], l.tallies = l.tallies, l.tallies+1
		}
		r.points[i].tally = r.tallies[at]
		if (o.code == opNew || o.code == opNewArray) && r.tallies[at] <= math.MaxUint16 {
			o.c = register(r.tallies[at]) // for the inner loop
		}
	}
}

func (o *op) isCall() bool { return opCallStatic <= o.code && o.code <= opCallVirtual }

func (o *op) isBranch() bool { return opIf <= o.code && o.code <= opCountedIfLength }

// recode turns one kind of branch into another. Each kind has a second opcode, for an array's length.
func (o *op) recode(kind opcode) { o.code = kind + (o.code-opIf)%2 }

// decidingInstr returns an op's instruction. A branch may have been fused with the one before it.
func (r *routine) decidingInstr(i int) int {
	at := int(r.points[i].instr)
	if op := r.code.Instrs[at].Op; r.ops[i].isBranch() && (op == class.Compare || op == class.ArrayLength) {
		return at + 1
	}
	return at
}

// startProfile forgets how a method's branches and calls went while it was cold, which HotSpot never records.
func (vm *VM) startProfile(r *routine) {
	if state := vm.stateOf(r); !state.Profiled {
		state.Profiled, state.Since = true, state.Counters
		for at, index := range r.tallies {
			if op := r.code.Instrs[at].Op; op != class.New && op != class.NewArray {
				vm.jit.tallies[index] = tally{}
			}
		}
	}
}

// A profile is the run as a compiler sees it. It must not depend on how far a clone has taken the linker.
type profile struct{ *VM }

func (p profile) tally(method *class.Method, at int) tally {
	if r := p.linker.byMethod[method]; r != nil {
		if index, counted := r.tallies[at]; counted && int(index) < len(p.jit.tallies) {
			return p.jit.tallies[index]
		}
	}
	return tally{}
}

func (p profile) Branch(method *class.Method, at int) (jumped, fell int64) {
	t := p.tally(method, at)
	return t.yes, t.no
}

func (p profile) Call(method *class.Method, at int) (count int64, targets []*class.Method) {
	t := p.tally(method, at)
	for _, id := range t.targets {
		if id != 0 && t.no == 0 {
			targets = append(targets, p.linker.routines[id].Method)
		}
	}
	return t.yes, targets
}

func (profile) Dispatch(receiver *class.Class, method *class.Method) *class.Method {
	return dispatch(receiver, selectorOf(method))
}

func (p profile) OnlyImplementation(method *class.Method) (only *class.Method) {
	for id, state := range p.classes {
		if state.mirror == heap.Null {
			continue
		}
		if target := p.implementation(p.linker.classes[id].Class, method); only == nil {
			only = target
		} else if target != nil && target != only {
			return nil
		}
	}
	return only
}

// implementation returns what a virtual call runs for the objects of a class, or nil if it cannot meet any.
func (p profile) implementation(c *class.Class, method *class.Method) *class.Method {
	if c.Flags.Has(class.Abstract|class.Interface) || !c.IsSubtypeOf(method.Owner) {
		return nil
	}
	return p.Dispatch(c, method)
}

func (p profile) LoopTier(method *class.Method) jit.Tier {
	if r := p.linker.byMethod[method]; r != nil {
		return p.stateOf(r).LoopTier
	}
	return jit.Interpreter
}

func (profile) Finalizable(c *class.Class) bool { return needsFinalizing(c) }

func (p profile) Misled(method *class.Method) (byReceivers, byObjects bool) {
	state := p.stateOf(p.linker.byMethod[method])
	return state.wrongReceivers > 2, state.crowded
}

package vm

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Position is a place in the bytecode of the method that is running. Several lie between two steps.
type Position struct {
	instr int
	// Birth is set in the middle of an instruction that makes an object, which is Newborn.
	Birth   event.Birth
	Newborn heap.Ref
	// Early says that the position comes before the start of a statement which the next step runs.
	Early bool
	store *earlyStore
}

// An earlyStore is a result that has gone straight to a local, though the bytecode has yet to put it there.
type earlyStore struct {
	local register
	old   int64
	root  bool // the old value was a reference
}

// A Follower watches the program take one step, to tell which positions that has brought it to.
type Follower struct {
	vm     *VM
	thread *thread
	from   *op
	depth  int

	finishing *op // that op, or the call that it returns to
	store     earlyStore
}

// Follow is called before a single step.
func (vm *VM) Follow() Follower {
	t := vm.thread
	if len(t.frames) == 0 {
		return Follower{vm: vm, thread: t}
	}
	f, i := Follower{vm: vm, thread: t, from: t.top().op, depth: len(t.frames)}, len(t.frames)-1
	if i > 0 && vm.linker.stops.codeOf(f.from) == opReturn {
		i--
	}
	frame := &t.frames[i]
	if f.finishing = frame.op; frame.op.a < frame.routine.zero {
		f.store = earlyStore{frame.op.a, t.stack[frame.base+int32(frame.op.a)], t.rootsOf(i).has(int(frame.op.a))}
	}
	return f
}

// Positions is called after the step. It stops short of a statement's start, from where Ahead goes on.
func (f Follower) Positions() (positions []Position) {
	t := f.vm.thread
	if t != f.thread || !t.isFollowed() || t.top().op == f.from && len(t.frames) == f.depth {
		return nil
	}
	r, o := t.top().routine, t.top().op
	fellThrough := o == r.entry || o.skip(-1) == f.finishing
	path, starts := r.path(o, fellThrough), r.pointOf(o).stopLine != 0
	stored := slices.IndexFunc(path, func(at int) bool { return r.marks[at].early })
	if starts {
		path = path[:max(0, slices.Index(path, r.statement(o)))]
	}
	for i, at := range path {
		positions = append(positions, Position{instr: at, Early: starts})
		if i <= stored {
			positions[i].store = &f.store
		}
	}
	if o != r.entry && fellThrough {
		positions = append(f.births(starts, stored >= 0), positions...)
	}
	return positions
}

// births takes apart the step that has just made an object, if it has.
func (f Follower) births(early, stored bool) (positions []Position) {
	if code := f.vm.linker.stops.codeOf(f.finishing); code != opNew && code != opNewArray {
		return nil
	}
	p := Position{instr: int(f.thread.top().routine.pointOf(f.finishing).instr), Newborn: f.thread.ref(f.finishing.a), Early: early}
	if stored {
		p.store = &f.store
	}
	for p.Birth = event.ClassChecked; p.Birth <= event.HeaderSet; p.Birth++ {
		positions = append(positions, p)
	}
	return positions
}

// Ahead returns, at the start of a statement, the positions that come before the next step.
func (vm *VM) Ahead() (positions []Position) {
	if t := vm.thread; vm.AtStop() && t.isFollowed() {
		r, o := t.top().routine, t.top().op
		path := r.path(o, false)
		for _, at := range path[slices.Index(path, r.statement(o))+1:] {
			positions = append(positions, Position{instr: at})
		}
	}
	return positions
}

// isFollowed reports whether the thread is about to begin an op of the program's own.
func (t *thread) isFollowed() bool {
	return len(t.frames) > 0 && t.stage != inVisit && t.state == event.Runnable && t.thrown == heap.Null &&
		!t.resuming && !t.top().waiting && t.top().routine.marks != nil
}

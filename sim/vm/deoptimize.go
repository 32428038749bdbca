package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// When compiled code loses one of its bets, its frames go back to the interpreter, which
// expects every object to exist. Making them may need a pause, after which the op is
// run again from its start. So nothing else is changed until they have all been allocated.

// A span is a compiled frame together with those that are inlined into it.
type span struct{ first, end int }

func (t *thread) spanAt(i int) span {
	s := span{i, i + 1}
	for t.frames[s.first].routine.inlined {
		s.first--
	}
	for s.end < len(t.frames) && t.frames[s.end].routine.inlined {
		s.end++
	}
	return s
}

// trapUncommon gives up the code that is running. The interpreter then runs the op that it could not.
func (vm *VM) trapUncommon(because event.Surprise) {
	t := vm.thread
	s := t.spanAt(len(t.frames) - 1)
	code, told := t.frames[s.first].routine, event.Deoptimized{Because: because, Line: vm.Line()}
	told.Rebuilt = vm.deoptimize([]span{s})
	switch state := vm.stateOf(code); because {
	case event.NewReceiver:
		told.Class = vm.classOf(t.ref(t.top().op.b)).SimpleName
		state.wrongReceivers++
	case event.TooManyScalars:
		state.crowded = true
	}
	vm.discard(code, told)
	vm.jit.retrying = true
}

// classesLoaded throws away the code that took a method to have one implementation, if it now has another.
// Other threads' frames go on in that code until they meet a receiver that it was not made for.
func (vm *VM) classesLoaded(classes []*loadedClass) {
	for _, c := range classes {
		if c.Library {
			continue
		}
		for _, id := range vm.jit.assuming {
			for _, v := range vm.jit.methods[id].versions {
				if slices.ContainsFunc(v.Assumptions, func(a jit.Assumption) bool { return vm.breaks(c.Class, a) }) {
					told := event.Deoptimized{Because: event.NewSubclass, Line: vm.Line(), Class: c.SimpleName}
					told.Rebuilt = vm.deoptimize(vm.thread.spansOf(v.code))
					vm.discard(v.code, told)
				}
			}
		}
	}
}

func (vm *VM) breaks(c *class.Class, a jit.Assumption) bool {
	target := profile{vm}.implementation(c, a.Method)
	return target != nil && target != a.Target
}

func (t *thread) spansOf(code *routine) (spans []span) {
	for i := range t.frames {
		if t.frames[i].routine == code {
			spans = append(spans, t.spanAt(i))
		}
	}
	return spans
}

// discard has a method profiled afresh before it is compiled again.
func (vm *VM) discard(code *routine, told event.Deoptimized) {
	if !vm.retire(code.source, code) {
		return
	}
	state := vm.stateOf(code)
	state.deoptimizations++
	state.Since = state.Counters
	state.Next = jit.Counters{Calls: vm.jit.NextCall(&state.Heat), Loops: vm.jit.NextLoop(&state.Heat, jit.Interpreter)}
	if code.isProgram() && !vm.Visiting() {
		told.Method = code.Method.ShortName()
		vm.Clock.Note(told)
	}
}

// deoptimize hands frames of the running thread to the interpreter, and returns how many objects it had to make.
func (vm *VM) deoptimize(spans []span) int {
	t := vm.thread
	var scalars []heap.Ref
	for _, s := range spans {
		scalars = append(scalars, vm.scalarsOf(t, s.first, s.end)...)
	}
	objects := vm.rebuild(scalars)
	for _, s := range spans {
		t.scalarSlots(s.first, s.end, func(slot *int64) { *slot = int64(objects[heap.Ref(*slot)]) })
		for i := s.first; i < s.end; i++ {
			t.interpretFrame(&t.frames[i])
		}
	}
	t.made, t.replayed, vm.jit.sampleAt = t.made[:0], 0, vm.Clock.Now
	return len(scalars)
}

// interpretFrame clears the dead locals, which collections have not kept up to date.
func (t *thread) interpretFrame(f *frame) {
	live := f.point().refs
	f.moveTo(f.routine.source)
	for slot := range f.routine.code.MaxLocals {
		if f.point().refs.has(slot) && !live.has(slot) {
			t.stack[int(f.base)+slot] = 0
		}
	}
}

// rebuild allocates an object for each scalar, with the same fields and the same locks held.
func (vm *VM) rebuild(scalars []heap.Ref) map[heap.Ref]heap.Ref {
	objects := make(map[heap.Ref]heap.Ref, len(scalars))
	for _, scalar := range scalars {
		described := vm.Heap.Describe(scalar)
		objects[scalar] = vm.allocate(vm.Heap.Shape(scalar), described.Length, heap.Site(described.Site))
	}
	for _, scalar := range scalars {
		object := objects[scalar]
		header := vm.Heap.Shapes.HeaderSize
		vm.Heap.Copy(object.Addr()+header, scalar.Addr()+header, vm.Heap.Size(scalar)-header)
		for slot := range vm.Heap.Slots(object) {
			held := vm.Heap.LoadRef(slot)
			if isScalar(held) {
				held = objects[held]
			}
			vm.Heap.StoreRef(slot, heap.Null) // or the barrier would take it for what is being overwritten
			vm.StoreRef(object, slot, held)
		}
		vm.moveLock(vm.Heap.Tag(scalar).ID, vm.Heap.Tag(object).ID)
	}
	return objects
}

func (vm *VM) moveLock(from, to event.ID) {
	t := vm.thread
	for i, held := range t.locks {
		if held.id == from {
			t.locks[i].id, vm.owners[to] = to, t.id
			delete(vm.owners, from)
		}
	}
}

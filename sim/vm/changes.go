package vm

import (
	"slices"

	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// RootChanges is gc.ChangingRoots' method for the VM's roots, and for some others that its owner has.
func (vm *VM) RootChanges(appendOthers func([]heap.Ref) []heap.Ref, counter gc.RootCounter) {
	now, keep := vm.scratch[:0], vm.constants
	if keep == 0 {
		now = vm.appendConstants(now)
		vm.constants = len(now)
	}
	now = append(appendOthers(now), vm.reserves...)
	note := func(object heap.Ref) heap.Ref {
		now = append(now, object)
		return object
	}
	for i := range vm.Loaders {
		visitRef(&vm.Loaders[i].Object, note)
	}
	visitRefs(vm.GlobalHandles, note)
	for i := range vm.Declared {
		visitRef(&vm.Declared[i].Value, note)
	}
	for _, t := range vm.threads {
		t.visitOwn(note)
	}
	vm.tally.Replace(keep, now, counter)
	for _, t := range vm.threads {
		now = t.frameChanges(now[:0], counter)
	}
	vm.scratch = now
}

// appendConstants appends the Class objects and the literals. A large program has thousands, and they seldom change.
func (vm *VM) appendConstants(roots []heap.Ref) []heap.Ref {
	for i := range vm.classes {
		if mirror := vm.classes[i].mirror; mirror != heap.Null {
			roots = append(roots, mirror)
		}
	}
	for _, literal := range vm.literals {
		if literal != heap.Null {
			roots = append(roots, literal)
		}
	}
	return roots
}

// frameChanges looks only at the frames that have run since it last did. A frame
// cannot have run if the one that it called is still there, so a deep stack costs nothing.
func (t *thread) frameChanges(now []heap.Ref, counter gc.RootCounter) []heap.Ref {
	first, keep := 0, 0
	for i := range slices.Backward(t.frames) {
		if tallied := int(t.frames[i].tallied); tallied > 0 {
			first, keep = i, tallied-1
			break
		}
	}
	for i := first; i < len(t.frames); i++ {
		t.frames[i].tallied = int32(keep + len(now) + 1)
		t.referenceSlots(i, func(_ int, slot *int64) {
			if *slot != 0 {
				now = append(now, heap.Ref(*slot))
			}
		})
	}
	t.tally.Replace(keep, now, counter)
	return now
}

// dismiss takes a thread off the list. What it held when last tallied is then found missing.
func (vm *VM) dismiss(t *thread) {
	vm.tally = append(vm.tally, t.tally...)
	vm.Ledger.close(t)
	vm.threads = slices.DeleteFunc(vm.threads, func(each *thread) bool { return each == t })
}

// setSlot changes a register of a frame that may not be the innermost.
func (t *thread) setSlot(frame, register int, value heap.Ref) {
	t.stack[int(t.frames[frame].base)+register] = int64(value)
	for i := frame + 1; i < len(t.frames); i++ {
		t.frames[i].tallied = 0
	}
}

// DropWeakRoot takes a String that is about to be freed out of the table of interned ones.
func (vm *VM) DropWeakRoot(object heap.Ref) {
	if c := vm.Heap.Shape(object).Class; c != nil && c.Name == stringClass && vm.Heap.LoadRef(object.Addr()+vm.strings.value) != heap.Null {
		if vm.interned.remove(internedString{hashText(vm.Text(object)), object}) {
			vm.releaseInterned(object)
		}
	}
}

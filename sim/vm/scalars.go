package vm

import (
	"math"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// C2 keeps the fields of an object that it has removed in registers. Here they stay side by side,
// in the addresses below the heap, so that the usual ops can read them. No collector ever meets
// such a scalar: escape analysis has shown that only frames and other scalars refer to it. What
// it refers to on the heap is a root, as a register would be.

// scalarSpace starts clear of null's header.
var scalarSpace = heap.Range{Start: 64, End: heap.Base}

func isScalar(object heap.Ref) bool { return object != heap.Null && object < heap.RefAt(heap.Base) }

// makeRoomForScalar is the slow way of opNewScalar and opNewScalarArray.
func (vm *VM) makeRoomForScalar(o *op) {
	t, length := vm.thread, 0
	if o.code == opNewScalarArray {
		length = int(*t.register(o.b))
	}
	var live []heap.Ref
	for _, each := range vm.threads {
		live = append(live, vm.scalarsOf(each, 0, len(each.frames))...)
	}
	shape := vm.linker.classes[o.j].shape
	size, used := shape.SizeFor(length), 0
	for _, scalar := range live {
		used += vm.Heap.Size(scalar)
	}
	if length < 0 || used+size > scalarSpace.Size()/2 {
		vm.trapUncommon(event.TooManyScalars)
		return
	}
	vm.packScalars(live)
	t.complete(int64(vm.Heap.Format(vm.jit.scalars.Top, shape, length, heap.Site(o.k))))
	vm.jit.scalars.Top += size
	vm.tallyAt(t.top().routine, o).no++
}

// packScalars slides the ones in use together.
func (vm *VM) packScalars(live []heap.Ref) {
	slices.Sort(live)
	moved, top := make(map[heap.Ref]heap.Ref, len(live)), scalarSpace.Start
	for _, scalar := range live {
		size := vm.Heap.Size(scalar)
		moved[scalar] = vm.Heap.Move(scalar, top, size)
		top += size
	}
	vm.Heap.Clear(heap.Range{Start: top, End: scalarSpace.End})
	vm.jit.scalars.Top = top
	for _, scalar := range live {
		for slot := range vm.Heap.Slots(moved[scalar]) {
			if held := vm.Heap.LoadRef(slot); isScalar(held) {
				vm.Heap.StoreRef(slot, moved[held])
			}
		}
	}
	for _, t := range vm.threads {
		t.scalarSlots(0, len(t.frames), func(slot *int64) { *slot = int64(moved[heap.Ref(*slot)]) })
	}
}

// scalarSlots visits the registers that hold scalars, in a range of frames.
func (t *thread) scalarSlots(first, end int, visit func(slot *int64)) {
	for i := first; i < end; i++ {
		if t.frames[i].routine.tier == jit.C2 {
			t.mappedSlots(i, true, func(_ int, slot *int64) { visit(slot) })
		}
	}
}

// scalarsOf returns the scalars that a range of frames can reach, each once.
func (vm *VM) scalarsOf(t *thread, first, end int) (found []heap.Ref) {
	add := func(object heap.Ref) {
		if isScalar(object) && !slices.Contains(found, object) {
			found = append(found, object)
		}
	}
	t.scalarSlots(first, end, func(slot *int64) { add(heap.Ref(*slot)) })
	for i := 0; i < len(found); i++ { //nolint:intrange // it grows
		for slot := range vm.Heap.Slots(found[i]) {
			add(vm.Heap.LoadRef(slot))
		}
	}
	return found
}

// visitScalars visits the objects on the heap that the scalars of a range of frames hold.
func (vm *VM) visitScalars(t *thread, first, end int, visit func(heap.Ref) heap.Ref) {
	for _, scalar := range vm.scalarsOf(t, first, end) {
		for slot := range vm.Heap.Slots(scalar) {
			if held := vm.Heap.LoadRef(slot); held != heap.Null && !isScalar(held) {
				if now := visit(held); now != held {
					vm.Heap.StoreRef(slot, now)
				}
			}
		}
	}
}

// lockID returns the identity that an object's lock is known by. A scalar is lent one, from the far end of the range.
func (vm *VM) lockID(object heap.Ref) event.ID {
	tag := vm.Heap.Tag(object)
	if tag.ID == 0 && isScalar(object) {
		vm.jit.scalarsNamed = (vm.jit.scalarsNamed + 1) % (1 << 30)
		tag.ID = math.MaxUint32 - vm.jit.scalarsNamed
		vm.Heap.SetID(object, tag.ID)
	}
	return tag.ID
}

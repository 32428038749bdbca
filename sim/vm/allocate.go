package vm

import (
	"math"
	"slices"
	"strconv"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A request is a pause that the thread is waiting for.
type request struct {
	waiting bool
	failed  bool // the pause is over, and found no room
	gaveUp  bool // and that was the overhead limit's doing
	cause   event.Cause
	shape   *heap.Shape // nil if there is nothing to allocate
	length  int
	site    heap.Site
	buffer  gc.Buffer // the thread's TLAB before it asked
}

// An interruption is the panic that gives up the present op. Run recovers from it.
type interruption struct{}

func (vm *VM) interrupt(r request) {
	r.waiting = true
	vm.request = r
	vm.thread.replayed, vm.thread.resuming = 0, true
	panic(interruption{})
}

// TakeRequest returns the pause that must come before the program can go on, if there is one.
func (vm *VM) TakeRequest() (gc.Request, bool) {
	r := vm.request
	if !r.waiting {
		return gc.Request{}, false
	}
	vm.request = request{failed: r.shape != nil}
	if r.shape == nil {
		return gc.Request{Cause: r.cause}, true
	}
	return gc.Request{Cause: r.cause, Thread: vm.thread.id, Size: r.shape.SizeFor(r.length), Grant: func(addr heap.Addr, placement event.Placement) {
		vm.request.failed = false
		vm.format(addr, placement, r)
	}, GiveUp: func() { vm.request.gaveUp = true }}, true
}

// NewObject allocates an instance with every field zero. It runs no constructor.
func (vm *VM) NewObject(shape *heap.Shape) heap.Ref { return vm.allocate(shape, 0, 0) }

// NewArray allocates an array of zeros. The length must not be negative.
func (vm *VM) NewArray(shape *heap.Shape, length int) heap.Ref { return vm.allocate(shape, length, 0) }

func (vm *VM) allocate(shape *heap.Shape, length int, site heap.Site) heap.Ref {
	t := vm.thread
	if object, again := t.replay(); again {
		return object
	}
	r := request{shape: shape, length: length, site: site}
	if vm.Options.Stress && vm.Started() && t.stage == inRun {
		r.cause = event.Stress
		vm.interrupt(r)
	}
	r.buffer = *vm.Collector.Buffer(t.id)
	addr, placement := vm.Collector.Allocate(t.id, shape.SizeFor(length))
	if addr == 0 {
		r.buffer = gc.Buffer{}
		vm.interrupt(r)
	}
	if _, concurrent := vm.Collector.(gc.Concurrent); concurrent && !vm.Visiting() {
		vm.deadline = vm.Clock.Elapsed // the allocation may have given it work
	}
	if placement.Route == event.OwnRegions {
		vm.armBarriers()
	}
	t.replayed++
	return vm.format(addr, placement, r)
}

// zeroingPicos is the virtual time that it takes to clear a byte of new memory. Without
// it, a program could fill Eden in no time, and would outrun any concurrent collector.
const zeroingPicos = 125

func (vm *VM) format(addr heap.Addr, placement event.Placement, r request) heap.Ref {
	object := vm.Heap.Format(addr, r.shape, r.length, r.site)
	vm.thread.made = append(vm.thread.made, object)
	if placement.Route != event.InBuffer && !vm.Visiting() {
		fresh := r.shape.SizeFor(r.length)
		if placement.Route == event.InNewBuffer {
			fresh = vm.Collector.Buffer(vm.thread.id).End - addr
		}
		vm.picos += fresh * zeroingPicos
	}
	sharing := vm.book(heap.Range{Start: addr, End: addr + r.shape.SizeFor(r.length)}, placement.Route, r.buffer)
	if vm.Clock.Watched() {
		vm.Clock.Note(event.Allocated{Object: vm.Heap.Describe(object), Placement: placement, Sharing: sharing})
	}
	return object
}

// maxArrayLength leaves room for the header, as HotSpot's limit does.
const maxArrayLength = math.MaxInt32 - 2

// newArrays makes an array with a length for each of its first dimensions, or throws and returns null.
func (vm *VM) newArrays(array *loadedClass, lengths []int64, site heap.Site) heap.Ref {
	if i := slices.IndexFunc(lengths, func(length int64) bool { return length < 0 }); i >= 0 {
		message := ""
		if vm.Modern() {
			message = strconv.FormatInt(lengths[i], 10)
		}
		vm.raise("java.lang.NegativeArraySizeException", message)
		return heap.Null
	}
	if slices.Max(lengths) > maxArrayLength {
		vm.raise(outOfMemoryError, "Requested array size exceeds VM limit")
		return heap.Null
	}
	return vm.nestedArrays(array, lengths, site)
}

func (vm *VM) nestedArrays(array *loadedClass, lengths []int64, site heap.Site) heap.Ref {
	outer := vm.allocate(array.shape, int(lengths[0]), site)
	if len(lengths) > 1 {
		for slot := range vm.Heap.Slots(outer) {
			vm.StoreRef(outer, slot, vm.nestedArrays(vm.linker.classes[array.element], lengths[1:], site))
		}
	}
	return outer
}

package vm

import (
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// armBarriers tells the inner loop which stores and loads the collector has to see.
func (vm *VM) armBarriers() {
	vm.covered, vm.relocating = vm.Collector.Barrier().Covers(), gc.IsRelocating(vm.Collector)
}

// StoreRef stores a reference into a slot of an object, through the collector's barrier.
func (vm *VM) StoreRef(holder heap.Ref, slot heap.Addr, target heap.Ref) {
	if vm.covered.Contains(holder.Addr()) {
		vm.Collector.Barrier().BeforeStore(holder, slot, target)
	}
	vm.Heap.StoreRef(slot, target)
}

// LoadRef reads a reference from a slot of an object, through the collector's load barrier if that is on.
func (vm *VM) LoadRef(holder heap.Ref, slot heap.Addr) heap.Ref {
	if gc.IsRelocating(vm.Collector) {
		return vm.Collector.(gc.Relocating).Load(holder, slot)
	}
	return vm.Heap.LoadRef(slot)
}

// PeekRef is LoadRef without the consequences. The object may be yet to move, so it is only to be read, and not kept.
func (vm *VM) PeekRef(slot heap.Addr) heap.Ref { return vm.Forwarded(vm.Heap.LoadRef(slot)) }

// Forwarded returns the copy of an object that has been moved beside the program, or else the object.
func (vm *VM) Forwarded(object heap.Ref) heap.Ref {
	if gc.IsRelocating(vm.Collector) {
		return vm.Collector.Resolve(heap.Null, object)
	}
	return object
}

// IsWatched reports whether a barrier has to see the references that are copied into an object.
func (vm *VM) IsWatched(holder heap.Ref) bool {
	return vm.relocating || vm.covered.Contains(holder.Addr())
}

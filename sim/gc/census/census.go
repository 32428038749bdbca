// Package census is the lab's, not a collector's. It traces the whole heap at one instant, in no virtual
// time and without using the marks, to compare what a concurrent collector believes with what is true.
package census

import (
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A Census has a bit for each object that can be reached, by references of any strength.
type Census struct{ bits heap.Memory }

// toil is what looking at one object costs the host. A census is all one step.
const toil = 16 * heap.PerElement

func bitOf(object heap.Ref) (entry heap.Addr, bit byte) { return int(object >> 3), 1 << (object & 7) }

// Has reports whether an object is reachable.
func (c *Census) Has(object heap.Ref) bool {
	entry, bit := bitOf(object)
	return heap.Load[byte](&c.bits, entry)&bit != 0
}

// Take calls found with each reachable object and the first holder that it is met in, which is null for a root.
func Take(host gc.Host, found func(object, holder heap.Ref)) *Census {
	h := host.Heap
	c := &Census{heap.NewMemory(len(h.Readable) * heap.PageSize / heap.WordSize / 8)}
	var pending []heap.Ref
	reach := func(object, holder heap.Ref) heap.Ref {
		if object != heap.Null && !c.Has(object) {
			entry, bit := bitOf(object)
			*heap.At[byte](c.bits.Own(entry), entry) |= bit
			pending = append(pending, object)
			found(object, holder)
		}
		return object
	}
	host.Roots.VisitRoots(func(object heap.Ref) heap.Ref { return reach(object, heap.Null) })
	for len(pending) > 0 {
		holder := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		h.Toil(toil)
		reach(host.LoaderOf(h.Shape(holder)), holder)
		for slot := range h.Slots(holder) {
			reach(h.LoadRef(slot), holder)
		}
	}
	return c
}

// Garbage measures the unreachable objects in some runs of objects.
func Garbage(host gc.Host, runs []heap.Range) (bytes, objects int) {
	reachable := Take(host, func(_, _ heap.Ref) {})
	for _, run := range runs {
		for object, size := range host.Heap.Objects(run) {
			if host.Heap.Toil(toil); !reachable.Has(object) && !host.Heap.IsFiller(object) {
				bytes, objects = bytes+size, objects+1
			}
		}
	}
	return bytes, objects
}

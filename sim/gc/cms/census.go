package cms

import (
	"fmt"
	"iter"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// What follows is the lab's, not the collector's. It traces the whole heap at one instant, in no virtual
// time and without using the marks, to compare what the collector believes with what is true.

// A census has a bit for each object that can be reached, by references of any strength.
type census struct{ bits heap.Memory }

func bitOf(object heap.Ref) (entry heap.Addr, bit byte) { return int(object >> 3), 1 << (object & 7) }

func (s *census) has(object heap.Ref) bool {
	entry, bit := bitOf(object)
	return heap.Load[byte](&s.bits, entry)&bit != 0
}

// takeCensus calls found with each reachable object and the first holder that it is met in, which is null for a root.
func (c *collector) takeCensus(found func(object, holder heap.Ref)) *census {
	h, s := c.host.Heap, &census{heap.NewMemory(c.Covers().End / heap.WordSize / 8)}
	var pending []heap.Ref
	reach := func(object, holder heap.Ref) heap.Ref {
		if object != heap.Null && !s.has(object) {
			entry, bit := bitOf(object)
			*heap.At[byte](s.bits.Own(entry), entry) |= bit
			pending = append(pending, object)
			found(object, holder)
		}
		return object
	}
	c.host.Roots.VisitRoots(func(object heap.Ref) heap.Ref { return reach(object, heap.Null) })
	for len(pending) > 0 {
		holder := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		reach(c.host.LoaderOf(h.Shape(holder)), holder)
		for slot := range h.Slots(holder) {
			reach(h.LoadRef(slot), holder)
		}
	}
	return s
}

func (c *collector) oldObjects() iter.Seq2[heap.Ref, int] {
	return func(yield func(heap.Ref, int) bool) {
		for _, run := range space.Occupied(c.old.Describe()) {
			for object, size := range c.host.Heap.Objects(run) {
				if !yield(object, size) {
					return
				}
			}
		}
	}
}

// floatingGarbage measures the garbage that a finished sweep has left in old.
func (c *collector) floatingGarbage() (bytes, objects int) {
	reachable := c.takeCensus(func(_, _ heap.Ref) {})
	for object, size := range c.oldObjects() {
		if !reachable.has(object) {
			bytes, objects = bytes+size, objects+1
		}
	}
	return bytes, objects
}

// findMissed lists the reachable objects that marking has left white, lowest first, and returns what holds the first.
// There can be no more of them later, but there can be fewer.
func (c *collector) findMissed() (holderOfFirst heap.Ref) {
	var missed []heap.Ref
	holders := map[heap.Ref]heap.Ref{}
	c.takeCensus(func(object, holder heap.Ref) {
		if _, safe := c.cycle.marker.Reached(object); !safe {
			missed, holders[object] = append(missed, object), holder
		}
	})
	slices.Sort(missed)
	if c.cycle.missed = missed; len(missed) == 0 {
		return heap.Null
	}
	return holders[missed[0]]
}

// reportLost says so, and returns true, if the sweep has come to an object that is still reachable.
func (c *collector) reportLost() bool {
	y, h := c.cycle, c.host.Heap
	isNext := func() bool { return len(y.missed) > 0 && y.missed[0] == y.sweeper.Next() }
	if !isNext() {
		return false
	}
	holder := c.findMissed()
	if !isNext() {
		return false
	}
	lost := h.Describe(y.missed[0])
	y.fault = fmt.Errorf("%w: with --barrier none, marking missed a reachable object of %d bytes, and the sweep was about to free it",
		gc.ErrLostObject, lost.Size)
	c.host.Clock.Step(0, event.Lost{Object: lost, Via: event.Via{Holder: h.Describe(holder)}})
	return true
}

package cms

import (
	"fmt"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/heap"
)

// What follows is the lab's, not the collector's. Under --barrier none it ends the run before a live object is freed.

// findMissed lists the reachable objects that marking has left white, lowest first, and returns what holds the first.
// There can be no more of them later, but there can be fewer.
func (c *collector) findMissed() (holderOfFirst heap.Ref) {
	var missed []heap.Ref
	holders := map[heap.Ref]heap.Ref{}
	census.Take(c.host, func(object, holder heap.Ref) {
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

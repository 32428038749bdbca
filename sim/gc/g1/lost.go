package g1

import (
	"fmt"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// checkMarks is the lab's, for --barrier none. It ends the run if marking has left a reachable object white.
// A real JVM would go on, and crash or compute nonsense some time later.
func (c *collector) checkMarks() {
	h, marker := c.host.Heap, c.cycle.Marker
	var lost event.Lost
	reachable := census.Take(c.host, func(object, holder heap.Ref) {
		if _, safe := marker.Reached(object); !safe && lost.ID == 0 {
			lost = event.Lost{Object: h.Describe(object), Via: event.Via{Holder: h.Describe(holder)}}
		}
	})
	if lost.ID != 0 {
		c.host.Clock.Step(0, lost)
		panic(fmt.Errorf("%w: with --barrier none, marking missed a reachable object of %d bytes, and it was about to be freed",
			gc.ErrLostObject, lost.Size))
	}
	c.disarmGarbage(reachable)
}

// disarmGarbage is needed because garbage that counts as alive can now refer to what does not, and its cards are still scanned.
func (c *collector) disarmGarbage(reachable *census.Census) {
	h := c.host.Heap
	for _, s := range c.Spaces() {
		for holder := range space.Objects(h, s) {
			for slot := range h.Slots(holder) {
				if _, safe := c.cycle.Marker.Reached(h.LoadRef(slot)); !safe && !reachable.Has(holder) {
					h.StoreRef(slot, heap.Null)
				}
			}
		}
	}
}

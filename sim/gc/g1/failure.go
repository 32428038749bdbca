package g1

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/heap"
)

// keepFailed deals with an evacuation failure: objects that found no free region have stayed where they were.
// Their regions become old as they stand, with fillers in place of all else, and that leaves even fewer free.
func (c *collector) keepFailed(e *evacuate.Evacuator) {
	h, stuck := c.host.Heap, e.Stuck()
	if len(stuck) == 0 {
		return
	}
	e.RestoreStuck()
	slices.Sort(stuck)
	var kept event.RegionsKept
	for len(stuck) > 0 {
		r := c.At(stuck[0].Addr())
		count, _ := slices.BinarySearch(stuck, heap.RefAt(r.Top()))
		c.cards.ForgetWithin(r.Bounds())
		c.Recast(r, event.Old)
		r.Chosen, r.Garbage = false, r.Used()
		end := r.Bounds().Start
		for _, object := range stuck[:count] {
			fillBetween(h, end, object.Addr())
			end, r.Garbage = object.Addr()+h.Size(object), r.Garbage-h.Size(object)
			c.cards.NoteObject(object.Addr(), h.Size(object))
			c.rememberAll(object)
		}
		fillBetween(h, end, r.Top())
		kept.Regions, kept.Stuck, stuck = append(kept.Regions, r.Number()), kept.Stuck+r.Live(), stuck[count:]
	}
	c.host.Clock.Step(time.Duration(len(kept.Regions))*regionCost, kept)
}

func fillBetween(h *heap.Heap, start, end heap.Addr) {
	if start < end {
		h.Fill(heap.Range{Start: start, End: end})
	}
}

// rememberAll files the references of an object that has become old without being evacuated.
func (c *collector) rememberAll(object heap.Ref) {
	h := c.host.Heap
	for slot := range h.Slots(object) {
		if target := h.LoadRef(slot); target != heap.Null {
			c.Remember(slot, target)
		}
	}
}

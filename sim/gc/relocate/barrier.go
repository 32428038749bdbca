package relocate

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// While marking, the program's stores are watched. From then until the cycle ends, its loads are.

func (c *collector) isMarking() bool { return c.cycle != nil && !c.cycle.Settled }

// IsRelocating implements gc.Relocating.
func (c *collector) IsRelocating() bool { return c.cycle != nil && c.cycle.Settled }

// Load is the load barrier. If the slot leads into a region that is being emptied, the program gets the object's
// copy, and makes that itself if the collector has not got there yet. The slot is healed, so that happens only once.
func (c *collector) Load(holder heap.Ref, slot heap.Addr) heap.Ref {
	h, clock := c.host.Heap, c.host.Clock
	original := h.LoadRef(slot)
	if !c.isLeaving(original) {
		return original
	}
	object, copied := c.relocate(original)
	h.StoreRef(slot, object)
	if clock.Elapsed += gc.AdjustCost; copied {
		clock.Elapsed += gc.MoveCost(h.Size(object))
	}
	if clock.Watched() {
		clock.Note(event.Healed{Object: h.Describe(object), Move: c.moveOf(original, object), Via: event.Via{Holder: h.Describe(holder)}, Copied: copied})
	}
	return object
}

// Resolve is Load for onlookers: it moves nothing, and heals nothing.
func (c *collector) Resolve(holder, target heap.Ref) heap.Ref {
	if target == heap.Null || !c.IsRelocating() {
		return target
	}
	if holder != heap.Null && c.cycle.IsDead(holder) {
		return heap.Null
	}
	return c.host.Forwardee(target)
}

func (c *collector) Barrier() gc.Barrier { return c }

func (c *collector) Covers() heap.Range {
	if c.isMarking() {
		return c.Bounds(0, len(c.All))
	}
	return heap.Range{}
}

// BeforeStore saves the reference that is about to be lost, for marking.
func (c *collector) BeforeStore(holder heap.Ref, slot heap.Addr, _ heap.Ref) {
	c.cycle.Log(c.host.Heap.LoadRef(slot), holder)
}

// KeepAlive implements gc.Snapshotting.
func (c *collector) KeepAlive(object heap.Ref) {
	if c.isMarking() {
		c.cycle.Log(object, heap.Null)
	}
}

// Remembers is always true. Every cycle goes through the whole heap, so there are no remembered sets.
func (c *collector) Remembers(heap.Addr, heap.Ref) bool { return true }

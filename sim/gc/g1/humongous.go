package g1

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// allocateHumongous gives an object regions of its own. It counts as old from the start, and is not evacuated.
func (c *collector) allocateHumongous(size int) (heap.Addr, event.Placement) {
	first := c.FindRun(c.RegionsFor(size), false)
	if first < 0 {
		first = c.FindRun(c.RegionsFor(size), true)
	}
	if first < 0 {
		return 0, event.Placement{}
	}
	r := c.occupy(first, size)
	c.tenuring.entered += r.Capacity()
	c.covered.End = max(c.covered.End, r.Bounds().End)
	return r.Bounds().Start, event.Placement{Space: r.Name(), Route: event.OwnRegions, Limit: c.RegionSize / 2, BornMarked: c.isMarking()}
}

func (c *collector) occupy(first, size int) *region {
	r := c.Occupy(first, size)
	c.cards.NoteObject(r.Bounds().Start, size)
	return r
}

func humongousIn(r *region) heap.Ref { return heap.RefAt(r.Bounds().Start) }

// doubtHumongous begins eager reclaim. A young pause meets every reference from the roots and the young
// objects anyway. If it also scans a humongous object's remembered set, and meets none, that object is dead.
// Only arrays of numbers are tried: they refer to nothing, so no marking and no other set has to be told.
func (c *collector) doubtHumongous() {
	for r := range c.With(event.Humongous) {
		r.Notes.unproven = c.options.G1.EagerReclaim && !r.Notes.untracked && !c.host.Heap.Shape(humongousIn(r)).HoldsReferences() &&
			len(c.cardsInto(r)) <= c.options.G1.EagerReclaimCards
	}
}

// reclaimUnproven ends it.
func (c *collector) reclaimUnproven() {
	for r := range c.With(event.Humongous) {
		if r.Notes.unproven {
			c.freeHumongous(r, true)
		}
	}
}

func (c *collector) freeHumongous(r *region, eager bool) {
	freed := event.HumongousFreed{Object: c.host.Heap.Describe(humongousIn(r)), Regions: r.Capacity() / c.RegionSize, Eager: eager}
	c.release(r)
	if clock := c.host.Clock; clock.Tick(regionCost) {
		clock.Report(freed)
	}
}

// packHumongous is the very last thing that JDK 21 tries. It follows a compaction, and moves
// each humongous object as low as it will go, so that the free regions make one run.
func (c *collector) packHumongous() {
	for r := range c.With(event.Humongous) {
		first := r.Number()
		for first > 0 && !isOld(&c.All[first-1]) {
			first--
		}
		if lower := c.FindRun(r.Capacity()/c.RegionSize, true); lower >= 0 {
			first = min(first, lower)
		}
		if first < r.Number() {
			c.moveHumongous(r, first)
		}
	}
}

func (c *collector) moveHumongous(r *region, first int) {
	h, from, was, size := c.host.Heap, humongousIn(r), r.Name(), r.Used()
	to := h.Move(from, c.Bounds(first, 1).Start, size)
	h.Clear(heap.Range{Start: max(from.Addr(), to.Addr()+size), End: from.Addr() + size})
	r.Reset(r.Bounds())
	c.release(r)
	arrived := c.occupy(first, size)
	c.redirect(from, to)
	if clock := c.host.Clock; clock.Tick(gc.MoveCost(size)) {
		clock.Report(event.Slid{Object: h.Describe(to), Move: event.Move{From: was, To: arrived.Name(), FromAddr: from.Addr()}})
	}
}

// redirect changes every reference to an object that has moved.
func (c *collector) redirect(from, to heap.Ref) {
	h := c.host.Heap
	c.host.Roots.VisitRoots(func(object heap.Ref) heap.Ref {
		if object == from {
			return to
		}
		return object
	})
	for holders := range c.inUse() {
		for holder := range h.Objects(holders.Objects()) {
			for slot := range h.Slots(holder) {
				if h.LoadRef(slot) == from {
					h.StoreRef(slot, to)
				}
			}
		}
	}
}

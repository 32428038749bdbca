package g1

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// An object of over half a region would waste much of one, and take long to copy. So it gets
// as many adjacent regions as it needs, counts as old from the start, and is not evacuated.

func (c *collector) isHumongous(size int) bool { return size > c.regionSize/2 }

func (c *collector) regionsFor(size int) int { return (size + c.regionSize - 1) / c.regionSize }

func (c *collector) allocateHumongous(size int) (heap.Addr, event.Placement) {
	first := c.findRun(c.regionsFor(size), false)
	if first < 0 {
		first = c.findRun(c.regionsFor(size), true)
	}
	if first < 0 {
		return 0, event.Placement{}
	}
	r := c.occupy(first, size)
	c.tenuring.entered += r.Capacity()
	c.covered.End = max(c.covered.End, r.Bounds().End)
	return r.Bounds().Start, event.Placement{Space: r.Name(), Route: event.OwnRegions, Limit: c.regionSize / 2, BornMarked: c.isMarking()}
}

// findRun returns the first of the lowest run of free regions that is long enough, or -1.
func (c *collector) findRun(length int, mayGrow bool) int {
	found := 0
	for i := range c.regions {
		if role := c.regions[i].role(); role != event.Free && (role != uncommitted || !mayGrow) {
			found = 0
		} else if found++; found == length {
			return i + 1 - length
		}
	}
	return -1
}

// occupy takes a run of regions for one object.
func (c *collector) occupy(first, size int) *region {
	length := c.regionsFor(size)
	for i := 1; i < length; i++ {
		c.renew(first+i, event.Humongous).Reset(c.bounds(first+i, 0))
	}
	r := c.renew(first, event.Humongous)
	r.Reset(c.bounds(first, length))
	c.cards.NoteObject(r.Allocate(size), size)
	return r
}

func (r *region) humongous() heap.Ref { return heap.RefAt(r.Bounds().Start) }

// doubtHumongous begins eager reclaim. A young pause meets every reference from the roots and the young
// objects anyway. If it also scans a humongous object's remembered set, and meets none, that object is dead.
// Only arrays of numbers are tried: they refer to nothing, so no marking and no other set has to be told.
func (c *collector) doubtHumongous() {
	for r := range c.with(event.Humongous) {
		r.unproven = c.options.G1.EagerReclaim && !c.host.Heap.Shape(r.humongous()).HoldsReferences() &&
			len(c.cardsInto(r)) <= c.options.G1.EagerReclaimCards
	}
}

// reclaimUnproven ends it.
func (c *collector) reclaimUnproven() {
	for r := range c.with(event.Humongous) {
		if r.unproven {
			c.freeHumongous(r, true)
		}
	}
}

func (c *collector) freeHumongous(r *region, eager bool) {
	freed := event.HumongousFreed{Object: c.host.Heap.Describe(r.humongous()), Regions: r.Capacity() / c.regionSize, Eager: eager}
	c.release(r)
	if clock := c.host.Clock; clock.Tick(regionCost) {
		clock.Report(freed)
	}
}

// packHumongous is the very last thing that JDK 21 tries. It follows a compaction, and moves
// each humongous object as low as it will go, so that the free regions make one run.
func (c *collector) packHumongous() {
	for r := range c.with(event.Humongous) {
		first := r.number()
		for first > 0 && !c.regions[first-1].isOld() {
			first--
		}
		if lower := c.findRun(r.Capacity()/c.regionSize, true); lower >= 0 {
			first = min(first, lower)
		}
		if first < r.number() {
			c.moveHumongous(r, first)
		}
	}
}

func (c *collector) moveHumongous(r *region, first int) {
	h, from, was, size := c.host.Heap, r.humongous(), r.Name(), r.Used()
	to := h.Move(from, c.bounds(first, 1).Start, size)
	h.Clear(heap.Range{Start: max(from.Addr(), to.Addr()+size), End: from.Addr() + size})
	r.Reset(r.Bounds())
	c.release(r)
	arrived := c.occupy(first, size)

	follow := func(object heap.Ref) heap.Ref {
		if object == from {
			return to
		}
		return object
	}
	c.host.Roots.VisitRoots(follow)
	for holders := range c.inUse() {
		for holder := range h.Objects(holders.objects()) {
			for slot := range h.Slots(holder) {
				if h.LoadRef(slot) == from {
					h.StoreRef(slot, to)
				}
			}
		}
	}
	c.reportMoved(to, event.Move{From: was, To: arrived.Name(), FromAddr: from.Addr()})
}

package textbook

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// counting keeps, for each object, the number of references to it. When that falls to zero the
// object is freed, which lowers the counts of all that it referred to, and so on.
//
// Garbage goes at once, with no tracing and no pause. The price is work at every
// store, and cycles: objects that refer to each other keep their counts up for ever.
//
// The barrier counts the references in objects. Those in variables change too often to be
// followed one by one, so Recount catches up with them before each statement. In between,
// a count of zero proves nothing, and only puts its object on a list to be looked at then.
type counting struct {
	base
	counts  counts
	zeros   []zero
	weak    weakTable
	pending []heap.Ref // the References that were counted as they joined the host's pending list
}

// A zero is an object whose count has fallen to zero, and how that came about.
type zero struct {
	object heap.Ref
	why    event.Loss
	holder event.Object
}

// NewRefCount returns a reference-counting collector.
func NewRefCount(options *flags.Options, host gc.Host) gc.Collector {
	bounds := boundsOf(options)
	return &counting{
		base:   base{options: options, host: host, space: space.NewSegregated(theHeap, bounds, nil)},
		counts: newCounts(bounds), weak: newWeakTable(),
	}
}

// Allocate gives a new object a count of zero. Unless something takes it, it lasts for one statement.
func (c *counting) Allocate(thread, size int) (heap.Addr, event.Placement) {
	addr, placement := c.base.Allocate(thread, size)
	if addr != 0 {
		c.list(zero{object: heap.RefAt(addr), why: event.NeverHeld})
	}
	return addr, placement
}

func (c *counting) Barrier() gc.Barrier { return c }
func (c *counting) Covers() heap.Range  { return c.space.Bounds() }

// BeforeStore counts the old target down, and the new one up.
func (c *counting) BeforeStore(holder heap.Ref, slot heap.Addr, target heap.Ref) {
	old := c.host.Heap.LoadRef(slot)
	if old == target {
		return
	}
	if c.uncount(holder, slot, old) {
		c.list(c.overwritten(holder, old))
	}
	if target != heap.Null && !c.weak.add(c.host.Heap, holder, slot, target) && !c.isMarker(holder, slot, target) {
		c.counts.add(target, +1)
	}
}

// uncount takes back a reference, and reports whether it was the last to its target.
func (c *counting) uncount(holder heap.Ref, slot heap.Addr, target heap.Ref) bool {
	return target != heap.Null && !c.weak.remove(c.host.Heap, holder, slot, target) && !c.isMarker(holder, slot, target) &&
		c.counts.add(target, -1) == 0
}

func (c *counting) Gained(object heap.Ref) { c.counts.add(object, +1) }

func (c *counting) Lost(object heap.Ref) {
	if c.counts.add(object, -1) == 0 {
		c.list(zero{object: object, why: event.VariableLetGo})
	}
}

// Recount implements gc.Eager.
func (c *counting) Recount() {
	c.host.Roots.(gc.ChangingRoots).RootChanges(c)
	for ; len(c.pending) > len(c.host.References.Pending); c.pending = c.pending[1:] {
		c.Lost(c.pending[0])
	}
	c.zeros = slices.DeleteFunc(c.zeros, c.reprieve)
}

// Freeing implements gc.Eager.
func (c *counting) Freeing() bool { return len(c.zeros) > 0 }

// Free implements gc.Eager. The list is a stack, so the order is that of a recursive free.
func (c *counting) Free() {
	last := len(c.zeros) - 1
	z := c.zeros[last]
	if reference := c.weak.first(z.object); reference != heap.Null {
		c.decide(reference)
		return
	}
	c.zeros = c.zeros[:last]

	h := c.host.Heap
	c.host.Roots.(gc.ChangingRoots).DropWeakRoot(z.object)
	dead := h.Describe(z.object)
	for slot := range h.Slots(z.object) {
		if target := h.LoadRef(slot); c.uncount(z.object, slot, target) {
			c.list(zero{object: target, why: event.HolderFreed, holder: blame(dead, z)})
		}
	}
	slices.Reverse(c.zeros[last:])

	bytes := heap.Range{Start: dead.Addr, End: dead.Addr + dead.Size}
	h.Clear(bytes)
	c.counts.setListed(z.object, false)
	c.space.(space.Sweepable).Release(bytes)
	if c.host.Clock.Tick(gc.FreeCost) {
		c.host.Clock.Report(event.Freed{Object: dead, Via: event.Via{Holder: z.holder}, Why: z.why, Next: len(c.zeros) - last})
	}
}

// Collect has little to do: all that counting can free is gone already, but for what the present statement has dropped.
func (c *counting) Collect(request gc.Request) {
	c.pause(c, request, func(reason event.Reason) {
		c.Recount()
		if reason != event.LastResort {
			c.host.Clock.Step(0, event.Recounted{Zeros: len(c.zeros), Used: c.space.Used()})
		}
		c.freeAll()
		for reason == event.LastResort && c.clearSoftReferences() {
			c.freeAll()
		}
	})
}

func (c *counting) freeAll() {
	for c.Freeing() {
		c.Free()
	}
}

func (c *counting) Clone(host gc.Host) gc.Collector {
	return &counting{
		base: c.clone(host), counts: counts{c.counts.table.Clone()},
		zeros: slices.Clone(c.zeros), weak: c.weak.clone(), pending: slices.Clone(c.pending),
	}
}

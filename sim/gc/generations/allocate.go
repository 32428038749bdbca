package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// Allocate implements gc.Collector.
func (c *Collector) Allocate(thread, size int) (heap.Addr, event.Placement) {
	// The buffer comes first, so an object that lands in one is never pretenured.
	if addr, placement := c.AllocateBuffered(thread, size); addr != 0 {
		return addr, placement
	}
	addr, placement := c.allocateYoung(size)
	// Old is tried without a collection only if collecting the young generation cannot help.
	if addr == 0 && (c.pretenures(size) || size > c.eden.Capacity() || c.scavengeFailed) {
		addr, placement = c.old.Allocate(size), c.placementInOld(size)
	}
	if addr != 0 && c.options.TLAB.Enabled {
		c.tlabs.CountOutside(c.eden, thread, size)
	}
	return addr, placement
}

// allocateAnywhere is the attempt after a collection, when any room will do.
func (c *Collector) allocateAnywhere(size int) (heap.Addr, event.Placement) {
	if addr, placement := c.allocateYoung(size); addr != 0 {
		return addr, placement
	}
	return c.old.Allocate(size), c.placementInOld(size)
}

func (c *Collector) allocateYoung(size int) (heap.Addr, event.Placement) {
	if c.pretenures(size) {
		return 0, event.Placement{}
	}
	addr := c.eden.Allocate(size)
	if addr == 0 && c.scavengeFailed && c.From() != nil {
		return c.From().Allocate(size), event.Placement{Space: c.From().Name(), Route: event.EdenFull}
	}
	return addr, event.Placement{Space: c.eden.Name(), Route: event.Shared}
}

// allocateOld grows the old generation if it has to.
func (c *Collector) allocateOld(size int) heap.Addr {
	if size > c.old.Largest() {
		c.GrowOldFor(size)
	}
	return c.old.Allocate(size)
}

// pretenures reports whether an object is so large that it is not worth copying, and skips the young generation.
func (c *Collector) pretenures(size int) bool {
	words := int(c.options.PretenureSizeThreshold / heap.WordSize)
	return words != 0 && size >= words*heap.WordSize
}

func (c *Collector) placementInOld(size int) event.Placement {
	switch {
	case c.pretenures(size):
		return event.Placement{Space: c.old.Name(), Route: event.Pretenured, Limit: int(c.options.PretenureSizeThreshold)}
	case size > c.eden.Capacity():
		return event.Placement{Space: c.old.Name(), Route: event.LargerThanEden, Limit: c.eden.Capacity()}
	}
	return event.Placement{Space: c.old.Name(), Route: event.EdenFull}
}

package relocate

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// reserveShare is the part of the regions that the program may not take. With none free, nothing could be moved.
const reserveShare = 16

func (c *collector) Buffer(int) *gc.Buffer         { return &c.noBuffer }
func (c *collector) Retire(int)                    {}
func (c *collector) AllocateTenured(int) heap.Addr { return 0 }

func (c *collector) Allocate(_, size int) (heap.Addr, event.Placement) {
	if c.IsHumongous(size) {
		return c.allocateHumongous(size)
	}
	if c.filling < 0 || c.All[c.filling].Free() < size {
		if c.filling = c.findRoom(size); c.filling < 0 {
			return 0, event.Placement{}
		}
	}
	r := &c.All[c.filling]
	c.used += size
	return r.Allocate(size), event.Placement{Space: r.Name(), Route: event.OnlySpace, BornMarked: c.isMarking()}
}

// findRoom uses up the ends of the regions in use before it takes a free one. It returns -1 if it cannot do either.
func (c *collector) findRoom(size int) int {
	for r := range c.With(event.Heap) {
		if r.Free() >= size && !r.Chosen && !r.Notes.isTarget {
			return r.Number()
		}
	}
	if c.spareRegions() < 1 {
		return -1
	}
	return c.Renew(c.Lowest(event.Free), event.Heap).Number()
}

func (c *collector) allocateHumongous(size int) (heap.Addr, event.Placement) {
	length := c.RegionsFor(size)
	first := c.highestRun(length)
	if first < 0 || c.spareRegions() < length {
		return 0, event.Placement{}
	}
	r := c.Occupy(first, size)
	c.used += size
	return r.Bounds().Start, event.Placement{Space: r.Name(), Route: event.OwnRegions, Limit: c.RegionSize / 2, BornMarked: c.isMarking()}
}

// highestRun returns the first of that many free regions side by side, or -1. The other
// objects are packed low, so from the top a humongous one is least likely to cut the free regions in two.
func (c *collector) highestRun(length int) int {
	for first, found := len(c.All)-1, 0; first >= 0; first-- {
		if c.All[first].Role() != event.Free {
			found = 0
		} else if found++; found == length {
			return first
		}
	}
	return -1
}

// spareRegions returns how many free regions the program may take. Those that are being emptied will make up the reserve.
func (c *collector) spareRegions() int {
	reserve := max(1, len(c.All)/reserveShare)
	if c.cycle != nil {
		reserve = max(0, reserve-len(c.cycle.chosen))
	}
	return c.Count[event.Free] - reserve
}

// setThreshold has the next cycle begin when half of the present room is gone. The other half is for the program to use meanwhile.
func (c *collector) setThreshold() { c.threshold = c.used + (c.capacity()-c.used)/2 }

func (c *collector) release(r *region) {
	if r.Number() == c.filling {
		c.filling = -1
	}
	c.used -= r.Used()
	c.cycle.freed += r.Garbage
	c.Release(c.host.Heap, r)
}

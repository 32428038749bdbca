package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

const (
	// osPage is the unit in which the old generation is committed.
	osPage = 4096
	// threadIncrease is HotSpot's NewSizeThreadIncrease: young bytes for each thread that is no daemon.
	threadIncrease = 5320
)

func alignDown(n, unit int) int { return n - n%unit }

// ExpandedOld returns old's capacity with the preferred number of bytes added if there are so many, or else the needed, or else all that is left.
func (h *Heap) ExpandedOld(needed, preferred int) int {
	left := h.oldReserved.Size() - h.old.Capacity()
	growth := heap.AlignUp(max(needed, preferred), h.commitUnit())
	if growth > left {
		growth = min(heap.AlignUp(needed, h.commitUnit()), left)
	}
	return h.old.Capacity() + growth
}

func (h *Heap) expandOld(needed, preferred int) { h.setOldCapacity(h.ExpandedOld(needed, preferred)) }

// commitUnit is the step in which the old generation grows.
func (h *Heap) commitUnit() int {
	if h.options.Heap.CommitsAligned {
		return int(h.options.Heap.Alignment)
	}
	return osPage
}

// setOldCapacity grows or shrinks the old generation.
func (h *Heap) setOldCapacity(capacity int) {
	if before := h.old.Capacity(); capacity != before {
		h.old.Resize(capacity)
		h.host.Clock.Step(0, event.SpaceResized{Space: h.old.Name(), Before: before, After: capacity, Used: h.old.Used()})
	}
}

// GrowOldFor grows the old generation for an object, as far as it can.
func (h *Heap) GrowOldFor(size int) { h.expandOld(size, int(h.options.MinHeapDeltaBytes)) }

// resizeOld follows a full collection. It aims to have between
// MinHeapFreeRatio and MaxHeapFreeRatio percent of the old generation free.
func (c *Collector) resizeOld(capacityBeforePause int, reason event.Reason) {
	if c.policy.GrowsOnFailure && (reason == event.GuaranteeRefused || reason == event.PromotionFailure) {
		c.setOldCapacity(c.oldReserved.Size())
		return
	}
	capacity, significant := c.old.Capacity(), int(c.options.MinHeapDeltaBytes)
	percent := c.shrinkPercent
	c.shrinkPercent = 0

	least := c.capacityLeavingFree(c.options.MinHeapFreeRatio)
	if capacity < least {
		if least-capacity >= significant {
			c.expandOld(least-capacity, 0)
		}
		return
	}

	// What was committed just to get through a scavenge is given back at once.
	shrink := min(capacity-capacityBeforePause, capacity-least)
	// Otherwise the heap shrinks by 0, 10, 40 and then 100% of the excess, in case the lull is short.
	if most := c.capacityLeavingFree(c.options.MaxHeapFreeRatio); capacity > most {
		shrink = max(shrink, (capacity-most)/100*percent)
		c.shrinkPercent = min(max(percent*4, 10), 100)
	}
	if shrink >= significant {
		c.setOldCapacity(capacity - alignDown(shrink, osPage))
	}
}

// GrowOld follows a sweep. A space with holes in it cannot shrink.
func (c *Collector) GrowOld() {
	if missing := c.capacityLeavingFree(c.options.MinHeapFreeRatio) - c.old.Capacity(); missing > 0 {
		c.expandOld(missing, int(c.options.MinHeapDeltaBytes))
	}
}

// capacityLeavingFree returns the size at which that percentage of old would be free, or its initial size if that is more.
func (c *Collector) capacityLeavingFree(percent int) int {
	const beyondAnyHeap = 1 << 40
	if percent >= 100 {
		return beyondAnyHeap
	}
	return max(int(float64(c.old.Used())/(1-float64(percent)/100)), int(c.options.Heap.Old.Initial))
}

// resizeYoung keeps the young generation in proportion to the old one. That moves the
// survivor spaces, so it has to wait until they are empty, and shrinking until Eden is.
func (c *Collector) resizeYoung() {
	limits := c.options.Heap
	size := heap.AlignUp(c.old.Capacity()/int(c.options.NewRatio)+threadIncrease, int(limits.Alignment))
	size = max(min(size, int(limits.Young.Max)), int(limits.Young.Initial))
	if size == c.youngSize || c.survivors.Used() > 0 || size < c.youngSize && c.eden.Used() > 0 {
		return
	}
	before := c.eden.Capacity()
	c.layOutYoung(size)
	if c.eden.Capacity() != before {
		c.host.Clock.Step(0, event.SpaceResized{Space: c.eden.Name(), Before: before, After: c.eden.Capacity(), Used: c.eden.Used()})
	}
}

// layOutYoung puts Eden at the bottom of a young generation of that size, and the survivor spaces above it.
func (c *Collector) layOutYoung(size int) {
	eden, survivor := c.splitYoung(size)
	c.youngSize, c.fromIndex = size, 0
	c.eden.Resize(eden)
	for i, s := range c.survivors {
		start := c.eden.Bounds().End + i*survivor
		s.Reset(heap.Range{Start: start, End: start + survivor})
	}
}

// splitYoung returns the sizes of Eden and of each survivor space. However
// many of those there are, they share the room that HotSpot gives to its two.
func (c *Collector) splitYoung(size int) (eden, survivor int) {
	if len(c.survivors) == 0 {
		return size, 0
	}
	pair := 2 * int(c.options.Heap.Alignment)
	eden = c.usualEden(size)
	// Rounding can give a smaller young generation the larger Eden. JDK 21 does not allow that.
	if excess := eden - c.usualEden(c.youngReserved.Size()); excess > 0 && c.options.Profile.Release > 8 {
		eden -= heap.AlignUp(excess, pair)
	}
	if missing := c.eden.Used() - eden; missing > 0 {
		eden += heap.AlignUp(missing, pair)
	}
	return eden, alignDown((size-eden)/len(c.survivors), heap.MinObjectSize)
}

func (c *Collector) usualEden(youngSize int) int {
	eden, _ := c.options.SplitYoung(int64(youngSize))
	return int(eden)
}

package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// layOutYoung puts Eden at the bottom of the young generation, then the to-space, then the from-space.
func (c *collector) layOutYoung() {
	c.youngSize = int(c.options.Heap.Young.Initial)
	eden, survivor := c.options.SplitYoung(c.options.Heap.Young.Initial)
	c.Eden().Resize(int(eden))
	c.To().Reset(heap.Range{Start: heap.Base + int(eden), End: heap.Base + int(eden+survivor)})
	c.From().Reset(heap.Range{Start: c.To().Bounds().End, End: heap.Base + c.youngSize})
	if c.options.Parallel.Adaptive {
		c.LimitYoung(int(c.options.Heap.Young.Max)-2*c.unit(), int(c.options.LargestSurvivor()))
	}
}

// resizeYoung goes as far towards the wanted sizes as it can. The from-space
// has objects in it and cannot move, so it often takes two collections to get there.
func (c *collector) resizeYoung() {
	before := c.Eden().Capacity()
	c.commitYoung()
	from, to := c.From().(*space.Bump), c.To()
	asWanted := c.wanted.eden == before && c.wanted.survivor == from.Capacity() && c.wanted.survivor == to.Capacity()
	if asWanted || c.Eden().Used() > 0 || to.Used() > 0 {
		return
	}
	end, survivor := heap.Base+c.youngSize, c.wanted.survivor
	if from.Bounds().Start < to.Bounds().Start {
		if end-survivor < from.Bounds().End { // the from-space gives up what it is not using
			from.Resize(max(c.alignUp(from.Used()), c.unit()))
		}
		to.Reset(heap.Range{Start: max(end-survivor, from.Bounds().End), End: end})
	} else {
		end = min(end-survivor, from.Bounds().Start)
		to.Reset(heap.Range{Start: max(end-survivor, heap.Base+c.unit()), End: end})
	}

	eden := min(from.Bounds().Start, to.Bounds().Start) - heap.Base
	if c.wanted.eden+2*survivor > int(c.options.Heap.Young.Min) { // or else Eden takes up the slack
		eden = min(eden, c.wanted.eden)
	}
	if c.Eden().Resize(eden); eden != before {
		c.host.Clock.Step(0, event.SpaceResized{Space: c.Eden().Name(), Before: before, After: eden, Adaptive: true})
	}
}

// commitYoung sizes the generation as a whole. It can only shrink by what the upper survivor space is not using.
func (c *collector) commitYoung() {
	upper, limits := c.From().(*space.Bump), c.options.Heap.Young
	if to := c.To().(*space.Bump); to.Bounds().Start > upper.Bounds().Start {
		upper = to
	}
	offset := upper.Bounds().Start - heap.Base
	least := max(int(limits.Min), offset+max(c.alignUp(upper.Used()), c.unit()))
	c.youngSize = max(min(c.wanted.eden+2*c.wanted.survivor, int(limits.Max)), least)
	upper.Resize(min(upper.Capacity(), c.youngSize-offset))
}

// resizeOld makes room for the wanted free space, and for one scavenge's promotions on top.
func (c *collector) resizeOld() {
	old, limits := c.Old(), c.options.Heap.Old
	freeAt := func(percent int) int { return int(int64(old.Used()) * int64(percent) / int64(100-percent)) }
	free := max(c.wanted.oldFree+c.history.promoted.Forecast(), freeAt(min(c.options.MinHeapFreeRatio, 99)))
	if most := c.options.MaxHeapFreeRatio; most < 100 {
		free = min(free, freeAt(most))
	}
	before := old.Capacity()
	if after := c.alignUp(max(min(old.Used()+free, int(limits.Max)), int(limits.Min))); after != before {
		old.Resize(after)
		c.host.Clock.Step(0, event.SpaceResized{Space: old.Name(), Before: before, After: after, Used: old.Used(), Adaptive: true})
	}
}

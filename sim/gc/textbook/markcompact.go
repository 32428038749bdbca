package textbook

import (
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// markCompact marks what is reachable, then slides it to the bottom of the heap.
//
// Free memory ends up in one piece, and none of the heap is held in
// reserve. The price is time: three more passes over the objects after marking.
type markCompact struct {
	base
	compactor *compact.Compactor // while a collection is under way
}

// NewMarkCompact returns a mark-compact collector.
func NewMarkCompact(options *flags.Options, host gc.Host) gc.Collector {
	return &markCompact{base: base{options: options, host: host, space: space.NewBump(theHeap, boundsOf(options))}}
}

func (c *markCompact) Collect(request gc.Request) { c.tracingPause(c, request, c.collect) }

func (c *markCompact) collect(refs *references.Processor) {
	const deadSpace = 0
	marked := c.mark(refs)
	c.compactor = compact.New(c.host, space.List{c.space})
	c.compactor.Plan(marked, deadSpace)
	c.compactor.Adjust()
	c.compactor.Slide()
	c.compactor = nil
}

func (c *markCompact) Spaces() []gc.Space {
	if c.compactor == nil {
		return c.base.Spaces()
	}
	return []gc.Space{c.compactor.Describe(c.space.Describe())}
}

func (c *markCompact) Resolve(holder, target heap.Ref) heap.Ref {
	if c.compactor == nil || target == heap.Null {
		return target
	}
	return c.compactor.Resolve(holder, target)
}

func (c *markCompact) Clone(host gc.Host) gc.Collector { return &markCompact{base: c.clone(host)} }

package textbook

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// copying cuts the heap in two, and allocates in one half. When that is full it copies
// what is reachable to the other half, and the two change places.
//
// Garbage is never looked at, and free memory is always in one piece. The price is half of the heap.
type copying struct {
	base             // whose space is the from-space
	to   space.Space // empty between collections
}

// NewCopying returns a copying collector.
func NewCopying(options *flags.Options, host gc.Host) gc.Collector {
	bounds := boundsOf(options)
	middle := bounds.Start + bounds.Size()/2
	from := space.NewBump(event.Space{Kind: event.Semispace}, heap.Range{Start: bounds.Start, End: middle})
	to := space.NewBump(event.Space{Kind: event.Semispace, Index: 1}, heap.Range{Start: middle, End: bounds.End})
	return &copying{base{options: options, host: host, space: from}, to}
}

func (c *copying) Collect(request gc.Request) { c.tracingPause(c, request, c.collect) }

func (c *copying) collect(refs *references.Processor) {
	from, host := c.space, c.host
	host.Roots = strongRoots{host.Roots}
	e := evacuate.New(host, evacuate.Plan{Young: from.Bounds(), Spaces: space.List{from}, Survivor: c.to, Threshold: heap.MaxAge, Unloads: true})
	e.References = refs
	e.Roots()
	e.Drain()
	refs.Process(e)
	c.host.Roots.VisitWeakRoots(func(object heap.Ref) heap.Ref {
		if copied, reached := e.Reached(object); reached {
			return copied
		}
		return heap.Null
	})
	c.flip()
}

// flip frees the from-space in one stroke, and makes it the next to-space.
func (c *copying) flip() {
	emptied := event.SpaceEmptied{Space: c.space.Name(), Used: c.space.Used(), Garbage: c.space.Used() - c.to.Used()}
	space.Empty(c.host.Heap, c.space)
	c.host.Clock.Step(0, emptied)
	c.space, c.to = c.to, c.space
	c.host.Clock.Step(0, event.SurvivorsSwapped{From: c.space.Name(), To: c.to.Name()})
}

// strongRoots hides the weak roots from an evacuator, which would keep their objects.
type strongRoots struct{ gc.Roots }

func (strongRoots) VisitWeakRoots(func(heap.Ref) heap.Ref) {}

func (c *copying) Spaces() []gc.Space {
	from, to := c.space.Describe(), c.to.Describe()
	from.Role, to.Role = gc.From, gc.To
	if to.Start < from.Start {
		return []gc.Space{to, from}
	}
	return []gc.Space{from, to}
}

func (c *copying) Resolve(_, target heap.Ref) heap.Ref { return c.host.Forwardee(target) }

func (c *copying) Clone(host gc.Host) gc.Collector { return &copying{c.clone(host), c.to.Clone()} }

package textbook

import (
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
)

// markSweep marks what is reachable, then walks the heap and frees what is not.
//
// Nothing ever moves. The price is fragmentation: free memory is left in holes
// between the survivors, and an allocation can fail with plenty of bytes free.
type markSweep struct{ base }

// NewMarkSweep returns a mark-sweep collector.
func NewMarkSweep(options *flags.Options, host gc.Host) gc.Collector {
	return &markSweep{base{options: options, host: host, space: space.NewFreeList(theHeap, boundsOf(options))}}
}

func (c *markSweep) Collect(request gc.Request) { c.tracingPause(c, request, c.collect) }

func (c *markSweep) collect(refs *references.Processor) {
	c.mark(refs)
	sweep.Garbage(c.host, c.space.(*space.FreeList))
}

func (c *markSweep) Clone(host gc.Host) gc.Collector { return &markSweep{c.clone(host)} }

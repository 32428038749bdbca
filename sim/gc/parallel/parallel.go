// Package parallel is HotSpot's throughput collector: Parallel Scavenge, and Parallel Old.
//
// It has Serial's two generations and, in outline, Serial's two collections. But a team of
// workers shares each of them, and it is told what to achieve instead of how. Given a goal
// for its pauses and one for its share of the time, it works out the sizes of Eden, of the
// survivor spaces and of old, and the tenuring threshold, anew after every collection.
//
// Its rules differ from Serial's in small ways that decide many a log. Here is where an object goes;
// pause.go has what a pause does, young.go and full.go the two collections, history.go what it
// has learnt, goals.go and survivors.go the sizes that it wants,
// layout.go how it gets there, and overhead.go when it gives up.
package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/generations"
	"heaplab/sim/heap"
)

// marchLength is how many small objects may go to old after a full collection has left Eden without room.
const marchLength = 64

type collector struct {
	generations.Heap
	options *flags.Options
	host    gc.Host

	youngSize int // committed, which can be more than the spaces take
	threshold int // the age at which the next scavenge promotes
	wanted    sizes
	history   history
	overhead  overhead
	// marchLeft is what is left of a "death march": collecting again at once would only fail again.
	marchLeft int

	stress gc.Stress
}

// sizes are what adaptive sizing is heading for.
type sizes struct{ eden, survivor, oldFree int }

// New returns a Parallel collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host) gc.Collector {
	c := &collector{
		Heap: generations.NewHeap(options, host, generations.NewBumpOld), options: options, host: host,
		threshold: firstThreshold(options), history: newHistory(), overhead: newOverhead(),
	}
	c.layOutYoung()
	c.wanted = sizes{c.Eden().Capacity(), c.To().Capacity(), min(c.Eden().Capacity(), c.Old().Capacity())}
	return c
}

func firstThreshold(options *flags.Options) int {
	switch {
	case options.AlwaysTenure:
		return 0
	case options.NeverTenure:
		return heap.MaxAge + 1
	case options.Parallel.Adaptive:
		return options.InitialTenuringThreshold
	}
	return options.MaxTenuringThreshold
}

func (c *collector) Allocate(thread, size int) (heap.Addr, event.Placement) {
	if addr, placement := c.AllocateBuffered(thread, size); addr != 0 {
		return addr, placement
	}
	addr, placement := c.allocateInEden(size)
	switch {
	case addr != 0:
	case c.isLarge(size):
		addr, placement = c.allocateInOld(size)
	case c.marchLeft > 1:
		c.marchLeft--
		addr, placement = c.allocateInOld(size)
	default:
		c.marchLeft = 0
	}
	if addr != 0 && c.options.TLAB.Enabled {
		c.TLABs().CountOutside(c.Eden(), thread, size)
	}
	return addr, placement
}

// isLarge reports whether an object that finds no room in Eden goes to old, instead of
// having Eden collected for it. This takes the place of PretenureSizeThreshold.
func (c *collector) isLarge(size int) bool { return size >= c.Eden().Capacity()/2 }

func (c *collector) allocateInEden(size int) (heap.Addr, event.Placement) {
	return c.Eden().Allocate(size), event.Placement{Space: c.Eden().Name(), Route: event.Shared}
}

// allocateInOld takes no step, so old grows unannounced.
func (c *collector) allocateInOld(size int) (heap.Addr, event.Placement) {
	old := c.Old()
	if size > old.Free() {
		old.Resize(c.ExpandedOld(size, int(c.options.MinHeapDeltaBytes)))
	}
	addr, placement := old.Allocate(size), event.Placement{Space: old.Name(), Route: event.EdenFull}
	if c.isLarge(size) {
		placement.Route, placement.Limit = event.HalfOfEden, c.Eden().Capacity()/2
	}
	if addr != 0 && c.options.Profile.Release <= 8 { // they count it among promotions, but take words for bytes
		c.history.pretenured.Sample(float32(size / heap.WordSize))
	}
	return addr, placement
}

func (c *collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.host, clone.Heap = host, c.Heap.Clone(host)
	return &clone
}

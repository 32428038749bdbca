// Package cms is HotSpot's Concurrent Mark Sweep collector, which collects the old generation while the program runs.
//
// A cycle stops the program only twice. The initial mark finds the old objects that the roots
// refer to. The collector then marks all that those lead to, beside the program, which goes on
// changing references behind its back. A write barrier notes where (barrier.go). Precleaning goes
// over those places (preclean.go), and the remark stops the program to go over the last of them. What is white
// after that is garbage, and is swept into free lists, again beside the program (cycle.go).
//
// There are three prices to pay. What dies after it was marked floats until the next cycle.
// Nothing moves, so the free memory falls into pieces. And a cycle has to begin early enough
// (trigger.go): if old runs out first, that is a concurrent mode failure, and the whole
// heap is compacted by one thread, with the program stopped (foreground.go).
//
// The young generation and that last resort are package generations'.
package cms

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/generations"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// promotionWeight is HotSpot's CMSExpAvgFactor.
const promotionWeight = 50

type collector struct {
	*generations.Collector
	options *flags.Options
	host    gc.Host
	old     *space.Segregated

	thread   thread
	history  history
	cycle    *cycle // nil between cycles
	progress gc.Progress

	fullSinceCycle int  // full collections since a cycle last got to its end
	sweeping       bool // in one that does not compact
	wantsUnloading bool // the method area has reached its threshold
}

// New returns a CMS collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host) gc.Collector {
	c := &collector{options: options, host: host, thread: thread{due: gc.Never}, history: newHistory()}
	c.Collector = generations.New(options, host, generations.Policy{
		NewOld: func(bounds heap.Range, cards *space.Cards) space.Carded {
			return space.NewSegregated(event.Space{Kind: event.Old}, bounds, cards)
		},
		PromotionWeight: promotionWeight,
		GrowsOnFailure:  true,
		ScavengesFirst:  !options.CMS.CompactAtFullCollection,
	})
	c.progress.Stages = stages
	c.adopt()
	return c
}

func (c *collector) adopt() {
	c.old, c.Background = c.Old().(*space.Segregated), c
}

func (c *collector) Allocate(thread, size int) (heap.Addr, event.Placement) {
	addr, placement := c.Collector.Allocate(thread, size)
	if addr != 0 && placement.Route != event.InBuffer {
		placement = c.admit(addr, size, placement)
		c.reconsider()
	}
	return addr, placement
}

// admit has an object that is allocated in old during a cycle born marked. The marker may have
// been everywhere already that will refer to it, and the sweep would take it for garbage.
func (c *collector) admit(addr heap.Addr, size int, placement event.Placement) event.Placement {
	if placement.Space.Kind == event.Old {
		c.history.entered += size
		if placement.BornMarked = c.cycle != nil; placement.BornMarked {
			c.host.Heap.SetHeader(heap.RefAt(addr), heap.Header(0).WithMark())
		}
		if c.isMarking() {
			c.cycle.born = append(c.cycle.born, heap.RefAt(addr))
		}
	}
	return placement
}

// Promoted does the same for a promoted object. That brings references along, which have to be looked at.
func (c *collector) Promoted(object heap.Ref, size int) {
	h := c.host.Heap
	c.history.entered += size
	if c.cycle == nil {
		return
	}
	h.SetHeader(object, h.Header(object).WithMark())
	if c.isMarking() {
		for card := range c.cardsOf(object) {
			c.cycle.dirty.add(card)
		}
	}
}

func (c *collector) Collect(request gc.Request) {
	switch {
	case request.Cause == event.MetadataCycle: // no pause: the thread finds out when it next looks
		c.wantsUnloading = c.cycle == nil
		c.reconsider()
	case request.Cause == event.InitialMarkDue && c.cycle == nil:
		c.initialMark()
	case request.Cause == event.RemarkDue && c.isMarking():
		c.remark()
	case request.Cause != event.InitialMarkDue && request.Cause != event.RemarkDue:
		c.collectGenerations(request)
	}
}

// collectGenerations runs a young or a full collection, after which the collector's thread looks round.
func (c *collector) collectGenerations(request gc.Request) {
	grant := request.Grant
	request.Grant = func(addr heap.Addr, placement event.Placement) { grant(addr, c.admit(addr, request.Size, placement)) }
	if request.Cause == event.Explicit && c.options.CMS.ExplicitGCInvokesConcurrent {
		c.progress.Await()
	}
	c.Collector.Collect(request)
	c.history.noteCollection(c.host.Clock.Elapsed)
	c.wake()
}

func (c *collector) Resolve(holder, target heap.Ref) heap.Ref {
	if (c.cycle != nil || c.sweeping) && c.isFreed(target) {
		return heap.Null
	}
	return c.Collector.Resolve(holder, target)
}

// isFreed reports whether a reference, which only garbage can hold, points into old where no object is.
func (c *collector) isFreed(target heap.Ref) bool {
	return c.Covers().Contains(target.Addr()) && !c.old.Cards().HasObject(target)
}

func (c *collector) Cycle() gc.Cycle { return c.progress.Cycle }

func (c *collector) Colour(object heap.Ref) gc.Colour {
	if c.cycle == nil {
		return gc.NoColour
	}
	return c.cycle.marker.Colour(object)
}

// Footprint implements gc.Bulky.
func (c *collector) Footprint() int { return c.old.Footprint() }

func (c *collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.host, clone.Collector = host, c.Collector.Clone(host).(*generations.Collector)
	clone.adopt()
	if c.cycle != nil {
		clone.cycle = c.cycle.clone(&clone)
	}
	return &clone
}

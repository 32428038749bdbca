package relocate

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

func (c *collector) Collect(request gc.Request) {
	if request.Cause == event.Explicit {
		c.progress.Await()
	}
	switch request.Cause {
	case event.InitialMarkDue, event.Explicit, event.MetadataCycle:
		if c.cycle == nil {
			c.stop(request, gclog.InitialMark, gclog.MarkStart, func() { c.beginCycle(c.triggerFor(request.Cause), thrifty) })
		}
	case event.RemarkDue:
		if c.cycle != nil && c.progress.Waiting {
			c.stop(request, gclog.Remark, gclog.MarkEnd, c.remark)
		}
	case event.Stress:
		c.stop(request, gclog.Old, "--stress", c.hurry)
	case event.AllocationFailure:
		c.stop(request, gclog.Old, gclog.AllocationStall, c.finishCycle)
	default: // the method area cannot wait for a cycle that runs beside the program
		c.stop(request, gclog.Old, "", func() {
			c.finishCycle()
			c.beginCycle(c.triggerFor(request.Cause), thrifty)
			c.finishCycle()
		})
	}
}

func (c *collector) triggerFor(cause event.Cause) event.Trigger {
	switch {
	case cause == event.LastDitch:
		return event.LastChance
	case cause == event.MetadataCycle, cause == event.MetadataThreshold:
		return event.Metadata
	case c.progress.IsAwaited():
		return event.Demanded
	}
	return event.RoomHalved
}

// stop runs a pause: its work, and then whatever more it takes to make room for the request.
func (c *collector) stop(request gc.Request, kind gclog.Kind, cause gclog.Cause, work func()) {
	clock := c.host.Clock
	record := gclog.Collection{Kind: kind, Start: clock.Elapsed, Before: c.Summary()}
	clock.Step(gc.PauseCost, event.PauseBegan{Cause: request.Cause, Request: request.Size, Space: event.Space{Kind: event.Heap}, Free: c.capacity() - c.used})
	work()
	satisfied := request.Size == 0 || c.stall(request)

	c.due = clock.Elapsed // the collector's thread has been busy here
	record.Duration, record.After = clock.Elapsed-record.Start, c.Summary()
	c.host.Log(record.AsPause(cause))
	clock.Step(0, event.PauseEnded{Duration: record.Duration, Request: request.Size, Satisfied: satisfied})
}

// stall has nothing stronger to fall back on than more cycles. It runs them for as long as
// they get anywhere, and then again with no mercy for soft references. After that comes OutOfMemoryError.
func (c *collector) stall(request gc.Request) bool {
	zeal := thorough
	if c.IsHumongous(request.Size) {
		zeal = packing
	}
	for triggers := []event.Trigger{event.Stalled, event.LastChance}; !request.Offer(c.Allocate(request.Thread, request.Size)); {
		if len(triggers) == 0 {
			return false
		}
		c.finishCycle()
		used, spread := c.used, c.spread()
		c.beginCycle(triggers[0], zeal)
		if c.finishCycle(); c.used == used && (zeal != packing || c.spread() >= spread) {
			triggers = triggers[1:]
		}
	}
	return true
}

// spread gets less as the regions in use get fewer and lower.
func (c *collector) spread() (sum int) {
	for r := range c.With(event.Heap) {
		sum += r.Number() + 1
	}
	return sum
}

// finishCycle does what is left of a cycle, if one is under way, while the program waits.
func (c *collector) finishCycle() {
	for c.cycle != nil {
		c.hurry()
	}
}

// hurry gets the collector to where the next barrier is turned on or off. So under --stress the program meets them all.
func (c *collector) hurry() {
	switch {
	case c.cycle == nil:
		c.beginCycle(event.Demanded, thorough)
	case c.isMarking():
		for !c.progress.Waiting {
			c.advance()
		}
		c.remark()
	default:
		for c.cycle != nil {
			c.advance()
		}
	}
}

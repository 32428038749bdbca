package g1

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

// A pause is one stop of the program.
type pause struct {
	gc.Request
	start  time.Duration
	logged time.Duration // where its last record ended
}

func (c *collector) Collect(request gc.Request) {
	switch request.Cause {
	case event.RemarkDue:
		if c.isWaitingFor(event.Remark) {
			c.stop(request, c.remark)
		}
	case event.CleanupDue:
		if c.isWaitingFor(event.Cleanup) {
			c.stop(request, c.cleanup)
		}
	default:
		c.collect(request)
	}
}

func (c *collector) collect(request gc.Request) {
	explicitCycle := request.Cause == event.Explicit && c.options.G1.ExplicitGCInvokesConcurrent
	if explicitCycle {
		c.progress.Await()
	}
	switch {
	case explicitCycle || request.Cause == event.MetadataCycle:
		if c.cycle == nil {
			c.stop(request, func(p *pause) { c.evacuate(p, event.MarkingDue) })
		}
	case request.Cause == event.LastDitch:
		c.stop(request, func(p *pause) { c.collectFull(p, event.LastResort) })
	case request.Cause == event.AllocationFailure, request.Cause == event.Stress && !c.stress.WantsFull():
		c.stop(request, c.collectYoung)
	default:
		c.stop(request, func(p *pause) { c.collectFull(p, event.Requested) })
	}
}

// stop runs a pause: its work, and then whatever more it takes to make room for the request.
func (c *collector) stop(request gc.Request, work func(*pause)) {
	clock := c.host.Clock
	p := &pause{Request: request, start: clock.Elapsed, logged: clock.Elapsed}
	clock.Step(gc.PauseCost, c.pauseBegan(request))
	work(p)
	satisfied := request.Size == 0 || c.makeRoom(p)
	c.cover()
	c.due = clock.Elapsed // the marking threads stood still too
	clock.Step(0, event.PauseEnded{Duration: clock.Elapsed - p.start, Request: request.Size, Satisfied: satisfied})
}

func (c *collector) pauseBegan(request gc.Request) event.PauseBegan {
	began := event.PauseBegan{Cause: request.Cause, Request: request.Size, Space: event.Space{Kind: event.Eden}, Free: c.eden.Free()}
	if request.Cause == event.AllocationFailure && c.IsHumongous(request.Size) {
		began.Cause, began.Space, began.Free = event.HumongousAllocation, event.Space{Kind: event.Heap}, c.Count[event.Free]*c.RegionSize
	}
	return began
}

// collectYoung is the usual pause. A humongous object may ask for two: one to begin marking, and one to find room.
func (c *collector) collectYoung(p *pause) {
	switch {
	case p.Cause == event.Stress:
		c.evacuate(p, event.Requested)
	case !c.IsHumongous(p.Size):
		c.evacuate(p, event.EdenExhausted)
	case !c.needsMarking(p.Size):
		c.evacuate(p, event.NoRegionRun)
	default:
		if c.evacuate(p, event.MarkingDue); c.FindRun(c.RegionsFor(p.Size), true) < 0 {
			c.evacuate(p, event.NoRegionRun)
		}
	}
}

// makeRoom tries ever more costly ways: a full collection, and one that spares nothing. After that comes OutOfMemoryError.
func (c *collector) makeRoom(p *pause) bool {
	for _, reason := range []event.Reason{event.NoFreeRegion, event.LastResort} {
		if c.grant(p) {
			return true
		}
		c.collectFull(p, reason)
	}
	return c.grant(p)
}

// grant hands over the requested memory if there is room now, or if the heap can grow, and reports whether it did.
func (c *collector) grant(p *pause) bool {
	if !c.IsHumongous(p.Size) && c.Count[event.Free] == 0 {
		c.resize(c.committed() + 1)
		c.sizeYoung()
	}
	return p.Offer(c.allocateOutsideBuffer(p.Thread, p.Size))
}

// record logs one collection of a pause. The first is charged with the time that it took to stop the program.
func (c *collector) record(p *pause, cause gclog.Cause, collection gclog.Collection) {
	now := c.host.Clock.Elapsed
	collection.Start, collection.Duration, collection.After = p.logged, now-p.logged, c.Summary()
	c.host.Log(collection.AsPause(cause))
	p.logged = now
}

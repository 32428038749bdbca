package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/gclog"
)

// nearlyFull is the free bytes below which old is collected right after a scavenge.
const nearlyFull = 10000

// Collect tries ever more costly ways to make room: a collection, a larger
// heap, and a full collection that spares nothing. After that comes OutOfMemoryError.
func (c *Collector) Collect(request gc.Request) {
	clock := c.host.Clock
	start := clock.Elapsed
	clock.Step(gc.PauseCost, c.pauseBegan(request))

	reason := c.firstReason(request)
	record := c.collect(request, reason)
	satisfied := request.Size == 0 || c.grant(request, true)
	if !satisfied {
		c.host.Log(record)
		record = c.collect(request, event.LastResort)
		satisfied = c.grant(request, false)
	}
	c.host.Log(record)
	clock.Step(0, event.PauseEnded{Duration: clock.Elapsed - start, Request: request.Size, Satisfied: satisfied})
}

func (c *Collector) pauseBegan(request gc.Request) event.PauseBegan {
	var wanted space.Space = c.eden
	if c.pretenures(request.Size) || request.Size > c.eden.Capacity() {
		wanted = c.old
	}
	return event.PauseBegan{Cause: request.Cause, Request: request.Size, Space: wanted.Name(), Free: wanted.Free()}
}

// firstReason decides how a pause begins. Only EdenExhausted begins with a scavenge.
func (c *Collector) firstReason(request gc.Request) event.Reason {
	switch {
	case request.Cause == event.LastDitch:
		return event.LastResort
	case request.Cause == event.MetadataThreshold,
		request.Cause == event.Explicit && !c.options.CMS.ExplicitGCInvokesConcurrent,
		request.Cause == event.Stress && c.stress.WantsFull():
		return event.Requested
	case c.scavengeFailed:
		return event.EarlierFailure
	case c.pretenures(request.Size):
		return event.OldExhausted
	}
	return event.EdenExhausted
}

// collect runs a scavenge, a full collection or both, resizes the heap, and returns the record for the log.
func (c *Collector) collect(request gc.Request, reason event.Reason) gclog.Pause {
	record := gclog.Pause{
		Start: c.host.Clock.Elapsed,
		Cause: gc.LoggedCause(request.Cause),
		Full:  reason != event.EdenExhausted && reason != event.OldExhausted,
	}
	c.tlabs.RetireAll(c.host.Heap, c.eden)
	oldCapacity := c.old.Capacity()

	full, failed := true, false
	if reason == event.EdenExhausted {
		young := c.collectYoung(request.Cause)
		record.Collections = append(record.Collections, young)
		reason, full = c.reasonToGoOn(young.Kind, request.Size, oldCapacity)
		if request.Cause == event.Explicit { // it has asked for a concurrent cycle, and nothing needs the room yet
			full, failed = false, full
		}
	} else if c.policy.ScavengesFirst && reason != event.OldExhausted {
		record.Collections = append(record.Collections, c.collectYoung(request.Cause))
	}
	if full {
		record.Collections = append(record.Collections, c.collectFull(request.Cause, reason))
		c.resizeOld(oldCapacity, reason)
	}
	c.resizeYoung()
	c.tlabs.ResizeAll(c.eden)
	c.scavengeFailed = failed || full && c.eden.Used() > 0 && !c.Guarantee().Passed

	record.Duration, record.After = c.host.Clock.Elapsed-record.Start, c.Summary()
	return record
}

// Scavenge runs a young collection as part of somebody else's pause. No full collection follows, even if it fails.
func (c *Collector) Scavenge(cause event.Cause) gclog.Collection {
	c.tlabs.RetireAll(c.host.Heap, c.eden)
	young := c.collectYoung(cause)
	c.tlabs.ResizeAll(c.eden)
	c.scavengeFailed = young.Kind != gclog.Young
	return young
}

// reasonToGoOn says whether a scavenge must be followed by a full collection in the same pause, and why.
func (c *Collector) reasonToGoOn(outcome gclog.Kind, size, oldCapacityBefore int) (event.Reason, bool) {
	switch {
	case outcome == gclog.YoungSkipped:
		return event.GuaranteeRefused, true
	case outcome == gclog.PromotionFailed:
		return event.PromotionFailure, true
	case size > c.eden.Free():
		return event.StillNoRoom, true
	}
	return event.OldExhausted, c.policy.CompactsEarly && (c.old.Free() < nearlyFull || c.old.Capacity() > oldCapacityBefore)
}

// grant hands over the requested memory if there is room now, and reports whether there was.
func (c *Collector) grant(request gc.Request, mayGrow bool) bool {
	addr, placement := c.allocateAnywhere(request.Size)
	if addr == 0 && mayGrow {
		if addr = c.allocateOld(request.Size); addr != 0 && c.Background != nil {
			c.Background.Expanded()
		}
	}
	if addr != 0 {
		c.tlabs.CountOutside(c.eden, request.Thread, request.Size)
	}
	return request.Offer(addr, placement)
}

package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

// A pause is one stop of the program, in which there may be as many as five collections.
type pause struct {
	*collector
	request gc.Request
	record  gclog.Pause
	gaveUp  bool // the overhead limit has been reached
}

func (c *collector) Collect(request gc.Request) {
	clock := c.host.Clock
	p := &pause{collector: c, request: request}
	p.record = gclog.Pause{Start: clock.Elapsed, Cause: gc.LoggedCause(request.Cause)}
	clock.Step(gc.PauseCost, event.PauseBegan{Cause: request.Cause, Request: request.Size, Space: c.Eden().Name(), Free: c.Eden().Free()})

	satisfied := p.run()
	p.record.Full = p.record.Collections[0].Kind == gclog.Old
	p.record.Duration, p.record.After = clock.Elapsed-p.record.Start, c.Summary()
	c.host.Log(p.record)
	clock.Step(0, event.PauseEnded{Duration: p.record.Duration, Request: request.Size, Satisfied: satisfied, GaveUp: p.gaveUp})
}

// run tries ever more costly ways to make room, and reports whether one did.
func (p *pause) run() bool {
	wholeHeap := true
	switch {
	case p.request.Cause == event.LastDitch:
		p.collectBoth(event.LastResort)
	case p.wantsWholeHeap():
		p.collectBoth(event.Requested)
	default:
		wholeHeap = p.collectYoungFirst()
	}
	size := p.request.Size
	if size == 0 {
		return true
	}
	if size > p.Eden().Free() && !wholeHeap {
		p.collectBoth(event.StillNoRoom)
	}
	if size <= p.Eden().Free() {
		p.marchLeft = 0
	} else if p.marchLeft == 0 && !p.isLarge(size) {
		p.marchLeft = marchLength
	}
	if p.grant() {
		return true
	}
	if !p.gaveUp {
		p.collectBoth(event.LastResort)
	}
	return p.grant()
}

func (p *pause) wantsWholeHeap() bool {
	if p.request.Cause == event.Stress {
		return p.stress.WantsFull()
	}
	return p.request.Cause != event.AllocationFailure
}

// collectYoungFirst is the usual collection. It reports whether the collector chose to go
// on to a full one, which is what the log means by "Ergonomics".
func (p *pause) collectYoungFirst() bool {
	reason := event.OldTooTight
	switch p.collectYoung() {
	case gclog.YoungSkipped:
		reason = event.GuaranteeRefused
	case gclog.PromotionFailed:
		reason = event.PromotionFailure
	default:
		if p.hasHeadroom() {
			return false
		}
	}
	p.collectFull(reason)
	p.record.Collections[len(p.record.Collections)-1].Cause = gclog.Ergonomics
	return true
}

// hasHeadroom looks ahead to the next scavenge. Eden is empty now, so a full collection is as cheap as it will get.
func (p *pause) hasHeadroom() bool {
	if p.options.Profile.Release > 8 {
		return true // it waits until that scavenge is refused
	}
	check := event.HeadroomChecked{Free: p.Old().Free(), Expected: p.history.promoted.Forecast()}
	check.Passed = check.Expected <= check.Free
	p.host.Clock.Step(0, check)
	return check.Passed
}

// collectBoth is a full collection that something has called for. A scavenge goes first, since it is the cheaper way to empty Eden.
func (p *pause) collectBoth(reason event.Reason) {
	if p.options.Parallel.ScavengeFirst {
		p.collectYoung()
	}
	p.collectFull(reason)
}

// grant hands over the requested memory if there is room now, and reports whether it did.
func (p *pause) grant() bool {
	if p.gaveUp {
		return false
	}
	addr, placement := p.allocateInEden(p.request.Size)
	if addr == 0 {
		addr, placement = p.allocateInOld(p.request.Size)
	}
	if addr != 0 {
		p.TLABs().CountOutside(p.Eden(), p.request.Thread, p.request.Size)
	}
	return p.request.Offer(addr, placement)
}

// isTypical reports whether this pause says anything about the program's needs. System.gc() does not.
func (p *pause) isTypical() bool {
	return p.request.Cause != event.Explicit && p.request.Cause != event.Stress
}

// log adds a collection to the record, once the resizing that belongs to it is done.
func (p *pause) log(record gclog.Collection) {
	p.TLABs().ResizeAll(p.Eden())
	record.Duration, record.After = p.host.Clock.Elapsed-record.Start, p.Summary()
	p.record.Collections = append(p.record.Collections, record)
}

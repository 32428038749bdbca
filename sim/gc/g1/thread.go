package g1

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

func (c *collector) Due() time.Duration {
	if c.cycle == nil && !c.progress.IsAwaited() {
		return gc.Never
	}
	return c.due
}

func (c *collector) Threads() int {
	if c.cycle == nil {
		return 0
	}
	return c.options.G1.MarkingThreads
}

func (c *collector) Turn() (request gc.Request, wantsPause bool) {
	switch {
	case c.cycle == nil: // System.gc() was called in the last cycle, which had begun too early to count
		return gc.Request{Cause: event.Explicit}, true
	case c.isWaitingFor(event.Remark):
		return gc.Request{Cause: event.RemarkDue}, true
	case c.isWaitingFor(event.Cleanup):
		return gc.Request{Cause: event.CleanupDue}, true
	}
	c.due += gc.TimeFor(gc.Beside(c.host.Clock, c.due, c.advance), c.Threads(), c.options.CPUs)
	return gc.Request{}, false
}

// isWaitingFor reports whether the cycle has got as far as one of its two pauses.
func (c *collector) isWaitingFor(phase event.Phase) bool {
	return c.cycle != nil && c.progress.Waiting && c.cycle.Settled == (phase == event.Cleanup)
}

// advance takes one step of the concurrent phases.
func (c *collector) advance() {
	switch y, phase := c.cycle, c.progress.Phase; {
	case !c.progress.IsAnnounced():
		c.progress.Announce(&c.host)
	case phase == event.RootRegionScan:
		if !c.scanRootRegion() {
			c.beginMarking()
		}
	case phase == event.ConcurrentMark && y.MarkNext(), phase == event.Scrub && c.scrubNext():
	default:
		c.host.EndPhase(c.progress.Record)
		c.progress.Waiting = true
		c.host.Spend(0)
	}
}

func (c *collector) Cycle() gc.Cycle { return c.progress.Cycle }

func (c *collector) logCycleStart(undone bool) {
	record := gclog.ConcurrentPhase{Name: gclog.ConcurrentCycle, Start: c.host.Clock.Elapsed}
	if undone {
		record.Name = gclog.ConcurrentUndo
	}
	if c.host.LogPhase(record); undone {
		c.host.EndPhase(record)
	}
}

func (c *collector) logCycleEnd(abandoned bool) {
	c.host.EndPhase(gclog.ConcurrentPhase{Name: gclog.ConcurrentCycle, Start: c.cycle.began, Abandoned: abandoned, Freed: c.cycle.freed > 0})
}

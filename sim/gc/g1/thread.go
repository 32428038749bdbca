package g1

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

func (c *collector) Due() time.Duration {
	if c.cycle == nil && c.awaited <= c.begun {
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
	return c.cycle != nil && c.cycle.finished && c.cycle.Settled == (phase == event.Cleanup)
}

// advance takes one step of the concurrent phases.
func (c *collector) advance() {
	switch y := c.cycle; {
	case y.record.Name == "":
		c.begin(y.phase)
	case y.phase == event.RootRegionScan:
		if !c.scanRootRegion() {
			c.beginMarking()
		}
	case y.phase == event.ConcurrentMark && y.MarkNext(), y.phase == event.Scrub && c.scrubNext():
	default:
		c.host.EndPhase(y.record)
		y.finished = true
		c.pass(0)
	}
}

func (c *collector) Cycle() gc.Cycle {
	described := gc.Cycle{Stages: stages, Number: c.begun, Awaited: c.awaited}
	if c.cycle != nil {
		described.Phase = c.cycle.phase
	}
	return described
}

var phaseNames = map[event.Phase]string{
	event.RootRegionScan: gclog.ConcurrentRootRegions,
	event.ConcurrentMark: gclog.ConcurrentMark,
	event.Scrub:          gclog.ConcurrentScrub,
}

// proceed ends one concurrent phase and begins another.
func (c *collector) proceed(next event.Phase) {
	c.host.EndPhase(c.cycle.record)
	c.begin(next)
}

func (c *collector) begin(phase event.Phase) {
	c.cycle.phase, c.cycle.record = phase, c.host.BeginPhase(phaseNames[phase])
	c.host.Clock.Step(0, event.PhaseBegan{Phase: phase})
}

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

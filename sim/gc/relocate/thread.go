package relocate

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
)

func (c *collector) Due() time.Duration {
	if c.cycle == nil && c.used <= c.threshold && !c.progress.IsAwaited() {
		return gc.Never
	}
	return c.due
}

func (c *collector) Threads() int {
	if c.cycle == nil {
		return 0
	}
	return 1
}

func (c *collector) Turn() (request gc.Request, wantsPause bool) {
	switch {
	case c.cycle == nil:
		return gc.Request{Cause: event.InitialMarkDue}, true
	case c.progress.Waiting:
		return gc.Request{Cause: event.RemarkDue}, true
	}
	c.due += gc.TimeFor(gc.Beside(c.host.Clock, c.due, c.advance), 1, c.options.CPUs)
	return gc.Request{}, false
}

func (c *collector) Cycle() gc.Cycle { return c.progress.Cycle }

// advance takes one step of the concurrent phases.
func (c *collector) advance() {
	switch y, phase := c.cycle, c.progress.Phase; {
	case !c.progress.IsAnnounced():
		c.progress.Announce(&c.host)
	case phase == event.ConcurrentMark:
		if c.progress.Waiting = !y.MarkNext(); c.progress.Waiting {
			c.host.EndPhase(c.progress.Record)
			c.host.Spend(0)
		}
	case phase == event.Relocate:
		if !c.relocateNext() {
			c.beginRemap()
		}
	case c.remapNext():
	case len(y.chosen) > 0:
		c.freeChosen()
	default:
		c.host.EndPhase(c.progress.Record)
		c.endCycle()
	}
}

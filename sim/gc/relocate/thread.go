package relocate

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

func (c *collector) Due() time.Duration {
	if c.cycle == nil && c.used <= c.threshold && c.awaited <= c.begun {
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
	case c.cycle.finished:
		return gc.Request{Cause: event.RemarkDue}, true
	}
	c.due += gc.TimeFor(gc.Beside(c.host.Clock, c.due, c.advance), 1, c.options.CPUs)
	return gc.Request{}, false
}

func (c *collector) Cycle() gc.Cycle {
	described := gc.Cycle{Stages: stages, Number: c.begun, Awaited: c.awaited}
	if c.cycle != nil {
		described.Phase = c.cycle.phase
	}
	return described
}

// advance takes one step of the concurrent phases.
func (c *collector) advance() {
	switch y := c.cycle; {
	case y.record.Name == "":
		c.begin(y.phase)
	case y.phase == event.ConcurrentMark:
		if y.finished = !y.MarkNext(); y.finished {
			c.host.EndPhase(y.record)
			c.pass(0)
		}
	case y.phase == event.Relocate:
		if !c.relocateNext() {
			c.beginRemap()
		}
	case c.remapNext():
	case len(y.chosen) > 0:
		c.freeChosen()
	default:
		c.host.EndPhase(y.record)
		c.endCycle()
	}
}

var phaseNames = map[event.Phase]string{
	event.ConcurrentMark: gclog.ConcurrentMark, event.Relocate: gclog.ConcurrentRelocate, event.Remap: gclog.ConcurrentRemap,
}

func (c *collector) begin(phase event.Phase) {
	y := c.cycle
	y.phase, y.record = phase, c.host.BeginPhase(phaseNames[phase])
	c.host.Clock.Step(0, event.PhaseBegan{Phase: phase})
}

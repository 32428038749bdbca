package cms

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
)

// initialMark greys the old objects that are referred to from outside old, and follows nothing. So it is short.
func (c *collector) initialMark() {
	clock := c.host.Clock
	pause := c.beginPause(event.InitialMarkDue)
	began, _ := c.trigger()
	c.progress.Begin()
	began.Number, c.cycle, c.history.expanded, c.wantsUnloading = c.progress.Number, c.newCycle(), false, false
	clock.Step(0, began)

	record := gclog.Collection{Kind: gclog.InitialMark, Start: clock.Elapsed, Before: c.Summary()}
	c.markRoots(c.cycle.marker, event.InitialMark)
	c.endPause(pause, record, event.ConcurrentMark)
}

// remark finishes the marking while nothing can change. The roots are scanned again, as stores to them pass no barrier.
func (c *collector) remark() {
	y, clock := c.cycle, c.host.Clock
	c.host.EndPhase(c.progress.Record)
	c.progress.Enter(event.Remark)
	pause := c.beginPause(event.RemarkDue)
	if c.options.CMS.ScavengeBeforeRemark {
		pause.Collections = append(pause.Collections, c.Scavenge(event.RemarkDue))
		c.history.noteCollection(clock.Elapsed)
	}

	record := gclog.Collection{Kind: gclog.Remark, Start: clock.Elapsed, Before: c.Summary()}
	c.host.Timed(&record, gclog.PhaseRescan, func() {
		c.markRoots(c.cycle.marker, event.Remark)
		for _, object := range y.born { // no barrier saw their class words being written
			y.marker.Root(c.host.LoaderOf(c.host.Heap.Shape(object)), object)
		}
		for y.beginRound(); y.marker.Blacken() || c.rescanDirty(); {
		}
	})
	c.host.Timed(&record, gclog.PhaseWeakRefs, func() { y.marker.References.Process(y.marker) })
	c.host.Timed(&record, gclog.PhaseStrings, y.marker.DropWeakRoots)

	y.sweeper = sweep.New(c.host, c.old, c.spare)
	if c.options.NoBarrier {
		c.findMissed()
	}
	c.endPause(pause, record, event.ConcurrentSweep)
}

// markRoots takes every young object for a root, alive or not: only a young collection could tell.
func (c *collector) markRoots(marker *trace.Marker, phase event.Phase) {
	h := c.host.Heap
	marker.RootsAs(phase, gc.RootsCost)
	for _, young := range c.YoungSpaces() {
		for holder := range space.Objects(h, young) {
			marker.Root(c.host.LoaderOf(h.Shape(holder)), holder)
			for slot := range h.Slots(holder) {
				marker.Root(h.LoadRef(slot), holder)
			}
			c.host.Spend(gc.VisitCost)
		}
	}
}

func (c *collector) beginPause(cause event.Cause) gclog.Pause {
	pause := gclog.Pause{Start: c.host.Clock.Elapsed, Cause: gc.LoggedCause(cause)}
	c.host.Clock.Step(gc.PauseCost, event.PauseBegan{Cause: cause})
	return pause
}

// endPause logs a pause, and leaves the next phase to the collector's thread.
func (c *collector) endPause(pause gclog.Pause, record gclog.Collection, next event.Phase) {
	clock := c.host.Clock
	record.Duration, record.After = clock.Elapsed-record.Start, c.Summary()
	pause.Collections = append(pause.Collections, record)
	pause.Duration, pause.After = clock.Elapsed-pause.Start, record.After
	c.host.Log(pause)
	c.progress.Enter(next)
	c.wake()
	clock.Step(0, event.PauseEnded{Duration: pause.Duration, Satisfied: true})
}

package cms

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// initialMark greys the old objects that are referred to from outside old, and follows nothing. So it is short.
func (c *collector) initialMark() {
	clock := c.host.Clock
	pause := c.beginPause(event.InitialMarkDue, gclog.CMSInitialMark)
	began, _ := c.trigger()
	c.begun++
	began.Number, c.cycle, c.history.expanded, c.wantsUnloading = c.begun, c.newCycle(), false, false
	clock.Step(0, began)

	record := gclog.Collection{Kind: gclog.InitialMark, Start: clock.Elapsed, Before: c.Summary()}
	c.markRoots(c.cycle.marker, event.InitialMark)
	c.endPause(pause, record, event.ConcurrentMark)
}

// remark finishes the marking while nothing can change. The roots are scanned again, as stores to them pass no barrier.
func (c *collector) remark() {
	y, clock := c.cycle, c.host.Clock
	c.logEnd()
	y.phase = event.Remark
	pause := c.beginPause(event.RemarkDue, gclog.CMSFinalRemark)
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

	y.sweeper, y.readyForRemark = sweep.New(c.host, c.old, c.spare), false
	if c.options.NoBarrier {
		c.findMissed()
	}
	c.endPause(pause, record, event.ConcurrentSweep)
}

// markRoots takes every young object for a root, alive or not: only a young collection could tell.
func (c *collector) markRoots(marker *trace.Marker, phase event.Phase) {
	h := c.host.Heap
	c.host.Clock.Step(gc.RootsCost, event.PhaseBegan{Phase: phase})
	c.host.Roots.VisitRoots(func(object heap.Ref) heap.Ref {
		marker.Root(object, heap.Null)
		return object
	})
	for _, young := range c.YoungSpaces() {
		for _, run := range space.Occupied(young) {
			for holder := range h.Objects(run) {
				marker.Root(c.host.LoaderOf(h.Shape(holder)), holder)
				for slot := range h.Slots(holder) {
					marker.Root(h.LoadRef(slot), holder)
				}
				c.pass(gc.VisitCost)
			}
		}
	}
}

func (c *collector) beginPause(cause event.Cause, logged gclog.Cause) gclog.Pause {
	pause := gclog.Pause{Start: c.host.Clock.Elapsed, Cause: logged}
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
	c.cycle.phase, c.cycle.record = next, gclog.ConcurrentPhase{}
	c.wake()
	clock.Step(0, event.PauseEnded{Duration: pause.Duration, Satisfied: true})
}

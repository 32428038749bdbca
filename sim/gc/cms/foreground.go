package cms

import (
	"heaplab/sim/event"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
)

// GiveWay ends the cycle, if there is one, since a full collection is about to do all its work over again.
func (c *collector) GiveWay(cause event.Cause) (cutShort gclog.ConcurrentPhase) {
	if c.cycle == nil {
		return cutShort
	}
	if c.progress.Phase == event.Reset {
		c.reset()
		return cutShort
	}
	now := c.host.Clock.Elapsed
	cutShort = c.progress.RecordAt(now).EndedAt(now)
	abandoned := event.CycleAbandoned{Number: c.progress.Number, Phase: c.progress.Phase, Interrupted: cause != event.AllocationFailure, Free: c.old.Free()}
	c.clearMarks()
	c.cycle = nil
	c.progress.End()
	c.host.Clock.Step(resetCost, abandoned)
	return cutShort
}

// Sweeps reports whether this full collection is to do without compacting. That is quicker, but leaves the
// holes as they are and the young generation as it is, so by default it never does.
func (c *collector) Sweeps(cause event.Cause, reason event.Reason) bool {
	limits := c.options.CMS
	e := event.CompactionSkipped{Since: c.fullSinceCycle, Allowed: limits.FullGCsBeforeCompaction, Forbidden: !limits.CompactAtFullCollection}
	c.fullSinceCycle++
	youngIsStuck := reason == event.GuaranteeRefused || reason == event.PromotionFailure || reason == event.EarlierFailure || !c.Guarantee().Passed
	if reason == event.LastResort || !e.Forbidden && (e.Since >= e.Allowed || cause == event.Explicit || youngIsStuck) {
		return false
	}
	c.host.Clock.Step(0, e)
	return true
}

// MarkSweep does a cycle's work with the program stopped.
func (c *collector) MarkSweep(record *gclog.Collection) {
	marker := trace.NewOldMarker(c.options, c.host, c.old)
	c.markRoots(marker, event.Mark)
	marker.Drain()
	c.host.Timed(record, gclog.PhaseWeakRefs, func() { marker.References.Process(marker) })
	c.host.Timed(record, gclog.PhaseStrings, marker.DropWeakRoots)

	record.Swept, c.sweeping = true, true
	sweep.Garbage(c.host, c.old)
	c.sweeping = false
}

package cms

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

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
	marker := trace.NewOldMarker(c.host, c.old)
	marker.References, marker.Wary = references.New(c.options, c.host), c.options.NoBarrier
	c.markRoots(marker, event.Mark)
	marker.Drain()
	c.host.Timed(record, gclog.PhaseWeakRefs, func() { marker.References.Process(marker) })
	c.host.Timed(record, gclog.PhaseStrings, marker.DropWeakRoots)

	h := c.host.Heap
	record.Swept, c.sweeping = true, true
	sweep.Begin(c.host, c.old, func(object heap.Ref) {
		h.SetHeader(object, h.Header(object).WithoutMark())
		c.pass(gc.VisitCost)
	}).Finish()
	c.sweeping = false
}

package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
)

// collectFull marks the whole heap and slides what lives to the bottom of the
// old generation. Young objects go there too, whatever their age, as far as they fit.
func (c *Collector) collectFull(cause event.Cause, reason event.Reason) gclog.Collection {
	clock := c.host.Clock
	record := gclog.Collection{Kind: gclog.Old, Start: clock.Elapsed, Before: c.Summary()}
	if c.Background != nil {
		record.CutShort = c.Background.GiveWay(cause)
	}
	c.fullCount++
	began, before := event.CollectionBegan{Scope: event.Full, Number: c.fullCount, Reason: reason}, c.used()
	clock.Step(0, began)

	spaces := append(space.List{c.old}, c.young()...)
	marker, compactor := trace.NewMarker(c.host, spaces), compact.New(c.host, spaces)
	c.compactor, marker.References = compactor, references.New(c.options, c.host)
	marker.References.ClearAllSoft = reason == event.LastResort
	c.Timed(&record, gclog.PhaseMark, func() {
		marker.Roots()
		marker.Drain()
		marker.References.Process(marker)
		marker.DropWeakRoots()
	})
	c.Timed(&record, gclog.PhaseCompute, func() { compactor.Plan(marker.Count, c.deadSpaceAllowance(reason)) })
	c.Timed(&record, gclog.PhaseAdjust, compactor.Adjust)
	c.Timed(&record, gclog.PhaseMove, compactor.Slide)
	c.compactor = nil
	c.resetCards()

	c.reportEnd(began, before, compactor.KeptInFirst())
	record.Duration, record.After = clock.Elapsed-record.Start, c.Summary()
	return record
}

// Timed runs one phase of a collection, and adds it to the record.
func (c *Collector) Timed(record *gclog.Collection, name string, run func()) {
	start := c.host.Clock.Elapsed
	run()
	record.Phases = append(record.Phases, gclog.Phase{Name: name, Duration: c.host.Clock.Elapsed - start})
}

// deadSpaceAllowance is how much garbage may stay in the old generation. Every few collections none does.
func (c *Collector) deadSpaceAllowance(reason event.Reason) int {
	period := c.options.MarkSweepAlwaysCompactCount
	if reason == event.LastResort || period > 0 && c.fullCount%period == 0 {
		return 0
	}
	return c.old.Capacity() * c.policy.DeadRatio / 100
}

// resetCards follows a compaction, after which the cards say nothing of the objects under
// them. If any young objects are left, then any old object might refer to one.
func (c *Collector) resetCards() {
	c.old.Cards().Clean()
	if c.young().Used() > 0 {
		c.old.Cards().DirtyBelow(c.old.Top())
	}
}

package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// collectYoung scavenges, unless the old generation is unlikely to hold what that would promote.
func (c *Collector) collectYoung(cause event.Cause) gclog.Collection {
	clock := c.host.Clock
	record := gclog.Collection{Kind: gclog.YoungSkipped, Start: clock.Elapsed, Before: c.Summary()}
	oldUsed := c.old.Used()

	guarantee := c.Guarantee()
	clock.Step(0, guarantee)
	if guarantee.Passed {
		c.RunYoung(&record, cause, func(team *gc.Team) { record.Kind, record.Tenuring = c.scavenge(team) })
	}
	// A refusal counts as promoting nothing, so the forecast sinks until a scavenge is risked again.
	c.promoted.Sample(float32(c.old.Used() - oldUsed))

	record.Duration, record.After = clock.Elapsed-record.Start, c.Summary()
	return record
}

// Guarantee is the promotion guarantee. It is a bet: room for the usual amount is enough,
// even if the worst case, that everything young survives, would not fit.
func (c *Collector) Guarantee() event.GuaranteeChecked {
	g := event.GuaranteeChecked{
		Available: c.oldReserved.Size() - c.old.Used(),
		Expected:  c.promoted.Forecast(),
		YoungUsed: c.eden.Used() + c.survivors.Used(),
	}
	if c.From() != nil {
		g.Stranded = c.survivors.Used() - c.From().Used()
	}
	g.Passed = g.Stranded == 0 && g.Available >= min(g.Expected, g.YoungUsed)
	return g
}

// scavenge empties Eden and the from-space. Dirty cards are roots, because old objects are not traced.
func (c *Collector) scavenge(team *gc.Team) (gclog.Kind, gclog.Tenuring) {
	oldTop := c.old.Top()
	e := c.Evacuator(evacuate.Plan{Survivor: c.To(), Threshold: c.threshold, Promote: c.allocateOld, Team: team})
	if c.Background != nil {
		e.Promoted = c.Background.Promoted
	}
	if single, ok := c.To().(*space.FreeList); ok {
		c.sweepInPlace(single, e)
	}
	e.Roots()
	e.DirtyCards(c.old.Cards(), oldTop)
	e.Drain()
	e.References.Process(e)

	c.Reclaim(e)
	c.SwapSurvivors()
	if e.Failed() {
		return gclog.PromotionFailed, gclog.Tenuring{}
	}
	return gclog.Young, c.chooseThreshold(&e.Ages)
}

// sweepInPlace makes room in a survivor space that has no empty twin to be copied into.
func (c *Collector) sweepInPlace(survivor *space.FreeList, e *evacuate.Evacuator) {
	if survivor.Used() == 0 {
		return
	}
	marker := trace.NewMarker(c.host, c.Young())
	marker.References, e.References = e.References, nil // what the sweep is to free is decided here
	marker.Roots()
	marker.KeepWeakRoots()
	marker.DirtyCards(c.old)
	marker.Drain()
	marker.References.Process(marker)
	sweep.All(c.host, survivor, e.Keep)
}

// chooseThreshold is dynamic tenuring: if the survivors fill more of their
// space than TargetSurvivorRatio, the older of them are promoted next time.
func (c *Collector) chooseThreshold(ages *evacuate.AgeTable) gclog.Tenuring {
	limit := c.options.MaxTenuringThreshold
	if c.From() == nil {
		return gclog.Tenuring{MaxThreshold: limit}
	}
	words := c.From().Bounds().Size() / heap.WordSize
	desired := words * c.options.TargetSurvivorRatio / 100 * heap.WordSize

	previous := c.threshold
	if !c.options.NeverTenure {
		c.threshold = min(ages.Threshold(desired), limit)
	}
	c.host.Clock.Step(0, event.ThresholdChosen{
		Threshold: c.threshold, Previous: previous, Max: limit, Desired: desired, Total: ages.UpTo(c.threshold),
	})
	return gclog.Tenuring{DesiredSurvivorSize: int64(desired), Threshold: c.threshold, MaxThreshold: limit, Ages: ages.Logged()}
}

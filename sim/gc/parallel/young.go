package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gclog"
)

// collectYoung scavenges, unless old is unlikely to hold what that would promote. A refusal leaves no trace in the log.
func (p *pause) collectYoung() gclog.Kind {
	clock := p.host.Clock
	guarantee := p.guarantee()
	if clock.Step(0, guarantee); !guarantee.Passed {
		return gclog.YoungSkipped
	}
	record := gclog.Collection{Kind: gclog.PromotionFailed, Start: clock.Elapsed, Before: p.Summary()}
	p.TLABs().RetireAll(p.host.Heap, p.Eden())
	oldUsed, to := p.Old().Used(), &labs{Space: p.To(), heap: p.host.Heap, size: youngLabSize}
	p.RunYoung(&record, p.request.Cause, func(team *gc.Team) {
		if p.scavenge(team, to) {
			record.Kind = gclog.Young
		}
	})
	p.history.young.note(record.Start, clock.Elapsed, p.wanted.eden, p.isTypical())

	if record.Kind == gclog.Young {
		p.history.noteSurvivors(p.From().Used(), p.Old().Used()-oldUsed, to.full)
		p.overhead.count = 0
		if p.options.Parallel.Adaptive {
			record.Tenuring = p.adaptYoung(to.full)
		}
	}
	p.log(record)
	return record.Kind
}

// guarantee is the promotion guarantee. Up to JDK 8 it does not count on old's growing.
func (c *collector) guarantee() event.GuaranteeChecked {
	g := event.GuaranteeChecked{
		Available: c.Old().Free(), Expected: c.history.promoted.Forecast(),
		YoungUsed: c.Eden().Used() + c.From().Used(), Stranded: c.To().Used(),
	}
	if c.options.Profile.Release > 8 {
		g.Available = int(c.options.Heap.Old.Max) - c.Old().Used()
	}
	g.Passed = g.Stranded == 0 && min(g.Expected, g.YoungUsed) < g.Available
	return g
}

// scavenge empties Eden and the from-space, and reports whether it could.
func (c *collector) scavenge(team *gc.Team, to *labs) bool {
	oldTop, old := c.Old().Top(), &labs{Space: c.Old(), heap: c.host.Heap, size: oldLabSize, grow: c.GrowOldFor}
	e := c.Evacuator(evacuate.Plan{Survivor: to, Threshold: c.threshold, Promote: old.promote, Team: team})
	descent := evacuate.Descent{Evacuator: e}
	descent.Run(c.Old().Cards(), oldTop)
	e.References.Process(e)
	descent.WeakRoots()
	to.retire()
	old.retire()

	c.Reclaim(e)
	if !e.Failed() {
		c.SwapSurvivors()
	}
	return !e.Failed()
}

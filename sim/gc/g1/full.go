package g1

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// collectFull is what G1 is built to avoid. It marks the whole heap, and slides what lives
// into the lowest regions, round the humongous objects. No pause goal is heeded.
func (c *collector) collectFull(p *pause, reason event.Reason) {
	clock := c.host.Clock
	c.tlabs.RetireAll(c.host.Heap, &c.eden)
	record := gclog.Collection{Kind: gclog.Old, Before: c.Summary()}
	if c.cycle != nil {
		c.abandonCycle(reason == event.Requested)
	}
	c.stage, c.candidates, c.wantsCycle, c.tenuring.cycleBegan, c.ages = youngOnly, nil, false, 0, evacuate.AgeTable{}
	c.fullCount++
	clock.Step(0, event.CollectionBegan{Scope: event.Full, Number: c.fullCount, Reason: reason})

	oldBefore := c.oldUsed()
	c.markAndCompact(reason, &record)
	clock.Step(0, event.CollectionEnded{
		Scope: event.Full, Number: c.fullCount, Before: int(record.Before.Total().Used), After: c.used(), Promoted: max(0, c.oldUsed()-oldBefore),
	})

	if c.fitToLive(); c.modern() {
		c.requestCycle()
	}
	clock.Step(0, c.sizeYoung())
	c.tlabs.ResizeAll(&c.eden)
	c.growth.notePause(p.logged, clock.Elapsed)
	cause := gc.LoggedCause(p.Cause)
	if reason != event.Requested && p.Size > 0 && c.modern() {
		cause = gclog.G1Compaction
	}
	c.record(p, cause, record)
}

func (c *collector) markAndCompact(reason event.Reason, record *gclog.Collection) {
	marker := trace.NewMarker(c.host, c.List())
	if c.modern() { // until JDK 10, one thread did it all
		marker.Team = gc.NewTeam(c.options.G1.Workers, c.options.CPUs)
	}
	marker.References = references.New(c.options, c.host)
	marker.References.ClearAllSoft = reason == event.LastResort
	c.host.Timed(record, gclog.PhaseMark, marker.MarkAll)

	pinned := c.sweepHumongous()
	c.compactor = compact.New(c.host, asSpaces(c.With(event.Free, event.Eden, event.Survivor, event.Old)))
	c.compactor.Pinned, c.compactor.Team = pinned, marker.Team
	if !c.isAllHumongous() {
		c.host.Timed(record, gclog.PhasePrepare, func() { c.compactor.Plan(marker.Count, 0) })
		c.host.Timed(record, gclog.PhaseAdjust, c.compactor.Adjust)
		c.host.Timed(record, gclog.PhaseCompact, c.slide)
	}
	c.compactor = nil
	c.host.Timed(record, gclog.PhaseReset, func() {
		if reason == event.LastResort && c.modern() {
			c.packHumongous()
		}
		c.rebuildRememberedSets(marker.Team)
	})
	record.Overlap, record.Loads = marker.Team.Overlap(), marker.Team.Loads()
}

func (c *collector) isAllHumongous() bool { return c.Count[event.Humongous] == c.committed() }

// sweepHumongous frees the humongous objects that are not marked, and returns the others.
func (c *collector) sweepHumongous() (live []heap.Ref) {
	for r := range c.With(event.Humongous) {
		if object := humongousIn(r); c.host.Heap.Header(object).Marked() {
			c.host.Unmark(object)
			live = append(live, object)
		} else {
			c.freeHumongous(r, false)
		}
	}
	return live
}

// slide leaves every region that is not humongous old or free, whatever the ages of its objects.
func (c *collector) slide() {
	c.eden.stop()
	c.leftover.stop()
	c.survivors.stop()
	c.old.stop()
	for r := range c.With(event.Free, event.Eden, event.Survivor, event.Old) {
		c.cards.ForgetWithin(r.Bounds())
		c.Recast(r, event.Old)
		r.Notes.archived, r.Garbage, r.Notes.remembered = false, 0, rememberedSet{}
	}
	c.compactor.Slide()
	for r := range c.With(event.Old) {
		if r.Used() == 0 {
			c.Renew(r.Number(), event.Free)
		}
		for object, size := range c.host.Heap.Objects(r.Objects()) {
			c.cards.NoteObject(object.Addr(), size)
		}
	}
}

func (c *collector) rebuildRememberedSets(team *gc.Team) {
	for r := range c.With(event.Humongous) {
		r.Notes.remembered, r.Notes.untracked = rememberedSet{}, c.modern()
	}
	for r := range c.inUse() {
		for object := range c.host.Heap.Objects(r.Objects()) {
			c.rememberAll(object)
			c.host.Spend(team.Share(gc.AdjustCost))
		}
	}
}

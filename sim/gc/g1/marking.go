package g1

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/regions"
	"heaplab/sim/gc/space"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// A marking cycle frees next to nothing. Its job is to find out how much lives in each old region.
var stages = []gc.Stage{
	{Phase: event.InitialMark},
	{Phase: event.RootRegionScan, Concurrent: true, Logged: gclog.ConcurrentRootRegions},
	{Phase: event.ConcurrentMark, Concurrent: true, Logged: gclog.ConcurrentMark},
	{Phase: event.Remark},
	{Phase: event.Scrub, Concurrent: true, Logged: gclog.ConcurrentScrub},
	{Phase: event.Cleanup},
}

// A cycle is all that there is to know of the marking under way. It is plain
// data, so the work can be put down after any step, and copied.
type cycle struct {
	began time.Duration
	freed int

	*regions.Marking[notes]
	rootRegions space.Walk // the survivors that have yet to be scanned
	scrubbing   int        // a region's number
}

func (y *cycle) clone(owner *collector) *cycle {
	clone := *y
	clone.Marking, clone.rootRegions = y.Clone(owner.host, &owner.table), slices.Clone(y.rootRegions)
	return &clone
}

func (c *collector) isMarking() bool { return c.cycle != nil && !c.cycle.Settled }

func (c *collector) isDead(object heap.Ref) bool { return c.cycle != nil && c.cycle.IsDead(object) }

// beginCycle is the initial mark, which ends a young pause. It takes the snapshot, and greys what the roots refer
// to. It returns false if JDK 21 thinks better of it, because the pause has freed enough humongous objects.
func (c *collector) beginCycle(p *pause, reason event.Reason) bool {
	clock, began := c.host.Clock, c.trigger(p, reason)
	if began.Trigger == event.HumongousRequest && c.modern() && !c.needsMarking(0) {
		clock.Step(0, event.CycleUndone{Crowding: c.crowding(0)})
		return false
	}
	y := &cycle{began: clock.Elapsed}
	y.Marking = regions.NewMarking(c.host, &c.table, event.Old, event.Humongous)
	for r := range c.With(event.Survivor) {
		y.rootRegions = append(y.rootRegions, r.Objects())
	}
	c.cycle, c.tenuring.cycleBegan = y, clock.Elapsed
	c.progress.Begin()
	clock.Step(0, began)

	y.Roots()
	c.progress.Enter(event.RootRegionScan)
	return true
}

// scanRootRegion takes one survivor for a root. It returns false if there was none.
func (c *collector) scanRootRegion() bool {
	holder := c.cycle.rootRegions.Next(c.host.Heap)
	if holder == heap.Null {
		return false
	}
	c.cycle.Marker.Scan(holder)
	c.host.Spend(gc.VisitCost)
	return true
}

// finishRootRegions begins a young pause, which has to wait for that scan, since it is about to move the survivors.
func (c *collector) finishRootRegions() {
	for c.cycle != nil && c.scanRootRegion() {
	}
}

// beginMarking follows the scan of the root regions, whose References count as strong: they are not old.
func (c *collector) beginMarking() {
	c.cycle.Marker.References = references.New(c.options, c.host)
	c.progress.Proceed(&c.host, event.ConcurrentMark)
}

// remark only has to follow what the barrier has saved last. Unlike CMS's, it scans no
// root and no young object again, since all that they can lead to was in the snapshot, or is new.
func (c *collector) remark(p *pause) {
	y, clock := c.cycle, c.host.Clock
	record := gclog.Collection{Kind: gclog.Remark, Before: c.Summary()}
	c.progress.Enter(event.Remark)
	clock.Step(0, event.PhaseBegan{Phase: event.Remark})
	c.host.Timed(&record, gclog.PhaseFinalize, y.Finish)
	c.host.Timed(&record, gclog.PhaseWeakRefs, func() { y.Marker.References.Process(y.Marker) })
	if c.options.NoBarrier {
		c.checkMarks()
	}
	y.Settle()
	if c.modern() {
		c.freeEmpty()
		c.fitToLive()
	}
	c.record(p, gclog.G1Remark, record)
	c.progress.Enter(event.Scrub)
}

// freeEmpty frees the regions where nothing lives, which takes no copying at all.
func (c *collector) freeEmpty() {
	before, freed := c.oldUsed(), event.RegionsFreed{Marking: true}
	for r := range c.With(event.Old, event.Humongous) {
		if r.Live() == 0 && r.Role() == event.Old {
			freed.Regions, freed.Garbage = append(freed.Regions, r.Number()), freed.Garbage+r.Used()
			c.release(r)
		}
	}
	if len(freed.Regions) > 0 {
		c.host.Clock.Step(time.Duration(len(freed.Regions))*regionCost, freed)
	}
	for r := range c.With(event.Humongous) {
		if r.Live() == 0 {
			c.freeHumongous(r, false)
		}
	}
	c.cycle.freed += before - c.oldUsed()
}

// scrubNext scrubs one object, so that no scan of a card will meet a dead one. It returns false if there was none.
func (c *collector) scrubNext() bool {
	y, clock := c.cycle, c.host.Clock
	for ; y.scrubbing < len(c.All); y.scrubbing++ {
		r := &c.All[y.scrubbing]
		if r.Unscrubbed() >= r.TAMS || r.Live() == 0 && r.Role() == event.Humongous {
			continue
		}
		dead, wasDead := y.Scrub(r)
		if !wasDead {
			c.host.Spend(gc.VisitCost)
			return true
		}
		c.cards.ForgetObject(heap.Range{Start: dead.Addr, End: dead.Addr + dead.Size})
		if clock.Tick(gc.VisitCost) {
			clock.Report(event.Scrubbed{Object: dead, Space: r.Name()})
		}
		return true
	}
	return false
}

// cleanup ends the cycle, by ranking the old regions for the mixed collections to come.
func (c *collector) cleanup(p *pause) {
	y, clock := c.cycle, c.host.Clock
	record := gclog.Collection{Kind: gclog.Cleanup, Before: c.Summary()}
	c.progress.Enter(event.Cleanup)
	clock.Step(0, event.PhaseBegan{Phase: event.Cleanup})
	c.freeEmpty()
	for r := range c.With(event.Humongous) {
		r.Notes.untracked = false
	}
	clock.Step(time.Duration(c.Count[event.Old])*gc.CardCost, c.rankCandidates())
	c.record(p, gclog.G1Cleanup, record)

	ended := event.CycleEnded{Number: c.progress.Number, Freed: y.freed, Duration: clock.Elapsed - y.began}
	var old []heap.Range
	for r := range c.With(event.Old, event.Humongous) {
		old = append(old, r.Objects())
	}
	ended.Floating, ended.FloatingObjects = census.Garbage(c.host, old)
	c.endCycle(false)
	clock.Step(0, ended)
}

// abandonCycle is for a full collection, which is about to do all the work over again.
func (c *collector) abandonCycle(interrupted bool) {
	h, y, phase := c.host.Heap, c.cycle, c.progress.Phase
	for r := range c.With(event.Old, event.Humongous) {
		for object := range h.Objects(heap.Range{Start: r.Unscrubbed(), End: r.TAMS}) {
			if y.Settled { // some of what the dead refer to has been freed
				y.Scrub(r)
			}
			c.host.Unmark(object)
		}
	}
	c.endCycle(true)
	c.host.Clock.Step(0, event.CycleAbandoned{Number: c.progress.Number, Phase: phase, Interrupted: interrupted, Free: c.Count[event.Free] * c.RegionSize})
}

func (c *collector) endCycle(abandoned bool) {
	c.cycle.End()
	c.logCycleEnd(abandoned)
	c.cycle = nil
	c.progress.End()
}

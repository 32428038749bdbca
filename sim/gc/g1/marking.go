package g1

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// A marking cycle frees next to nothing. Its job is to find out how much lives in each old region.
var stages = []gc.Stage{
	{Phase: event.InitialMark},
	{Phase: event.RootRegionScan, Concurrent: true},
	{Phase: event.ConcurrentMark, Concurrent: true},
	{Phase: event.Remark},
	{Phase: event.Scrub, Concurrent: true},
	{Phase: event.Cleanup},
}

// A cycle is all that there is to know of the marking under way. It is plain
// data, so the work can be put down after any step, and copied.
type cycle struct {
	began      time.Duration
	usedBefore int
	freed      int

	phase    event.Phase
	record   gclog.ConcurrentPhase // of that phase; it has no name until the phase has been announced
	finished bool                  // the phase's work is done, and the thread is waiting for its pause

	marker      *trace.Marker
	rootRegions []heap.Range // the survivors that have yet to be scanned
	logged      []heap.Ref   // what the barrier has saved
	settled     bool         // the remark is over: what is white is dead
	scrubbing   int          // a region's number
}

func (y *cycle) clone(owner *collector) *cycle {
	clone := *y
	clone.marker = y.marker.Clone(owner.host, owner.everyRegion()...)
	clone.marker.Snapshot = owner
	clone.rootRegions, clone.logged = slices.Clone(y.rootRegions), slices.Clone(y.logged)
	return &clone
}

func (c *collector) everyRegion() (list space.List) {
	for i := range c.regions {
		list = append(list, &c.regions[i])
	}
	return list
}

func (c *collector) isMarking() bool { return c.cycle != nil && !c.cycle.settled }

// Has implements trace.Snapshot. What lies above its region's top at mark start is newer than the snapshot.
func (c *collector) Has(object heap.Ref) bool { return object.Addr() < c.at(object.Addr()).tams }

// Live implements trace.Snapshot.
func (c *collector) Live(object heap.Ref) { c.at(object.Addr()).marked += c.host.Heap.Size(object) }

// isDead reports whether marking has found an object dead that is yet to be scrubbed. What it refers to may be gone.
func (c *collector) isDead(object heap.Ref) bool {
	return c.cycle != nil && c.cycle.settled && c.Colour(object) == gc.White
}

// beginCycle is the initial mark, which ends a young pause. It takes the snapshot, and greys what the roots refer
// to. It returns false if JDK 21 thinks better of it, because the pause has freed enough humongous objects.
func (c *collector) beginCycle(p *pause, reason event.Reason) bool {
	clock, began := c.host.Clock, c.trigger(p, reason)
	if began.Trigger == event.HumongousRequest && c.modern() && !c.needsMarking(0) {
		clock.Step(0, event.CycleUndone{Crowding: c.crowding(0)})
		return false
	}
	y := &cycle{began: clock.Elapsed, usedBefore: c.oldUsed(), phase: event.InitialMark, marker: trace.NewMarker(c.host, c.everyRegion())}
	y.marker.Snapshot = c
	for r := range c.with(event.Old, event.Humongous) {
		r.tams = r.Top()
	}
	for r := range c.with(event.Survivor) {
		y.rootRegions = append(y.rootRegions, r.objects())
	}
	c.cycle, c.begun, c.tenuring.cycleBegan = y, began.Number, clock.Elapsed
	clock.Step(0, began)

	clock.Step(0, event.PhaseBegan{Phase: event.InitialMark})
	c.host.Roots.VisitRoots(func(object heap.Ref) heap.Ref {
		y.marker.Root(object, heap.Null)
		return object
	})
	y.phase = event.RootRegionScan
	return true
}

// scanRootRegion takes one survivor for a root. It returns false if there was none.
func (c *collector) scanRootRegion() bool {
	y := c.cycle
	if len(y.rootRegions) == 0 {
		return false
	}
	run := &y.rootRegions[0]
	holder := heap.RefAt(run.Start)
	if run.Start += c.host.Heap.Size(holder); run.Size() == 0 {
		y.rootRegions = y.rootRegions[1:]
	}
	y.marker.Scan(holder)
	c.pass(gc.VisitCost)
	return true
}

// finishRootRegions begins a young pause, which has to wait for that scan, since it is about to move the survivors.
func (c *collector) finishRootRegions() {
	for c.cycle != nil && c.scanRootRegion() {
	}
}

// markNext scans a grey object, or else takes up one that the barrier has saved. It returns false if there was neither.
func (c *collector) markNext() bool {
	y := c.cycle
	if y.marker.Blacken() {
		return true
	}
	if len(y.logged) == 0 {
		return false
	}
	object, marked := y.logged[0], y.marker.Count
	y.logged = y.logged[1:]
	if y.marker.Root(object, heap.Null); y.marker.Count == marked {
		c.pass(gc.VisitCost)
	}
	return true
}

// beginMarking follows the scan of the root regions, whose References count as strong: they are not old.
func (c *collector) beginMarking() {
	c.cycle.marker.References = references.New(c.options, c.host)
	c.proceed(event.ConcurrentMark)
}

// remark only has to follow what the barrier has saved last. Unlike CMS's, it scans no
// root and no young object again, since all that they can lead to was in the snapshot, or is new.
func (c *collector) remark(p *pause) {
	y, clock := c.cycle, c.host.Clock
	record := gclog.Collection{Kind: gclog.Remark, Before: c.Summary()}
	y.phase = event.Remark
	clock.Step(0, event.PhaseBegan{Phase: event.Remark})
	c.host.Timed(&record, gclog.PhaseFinalize, func() {
		for c.markNext() {
		}
	})
	c.host.Timed(&record, gclog.PhaseWeakRefs, func() { y.marker.References.Process(y.marker) })
	if c.options.NoBarrier {
		c.checkMarks()
	}
	y.marker.DropWeakRoots()

	y.settled = true
	for r := range c.with(event.Old, event.Humongous) {
		r.garbage = max(0, r.tams-r.Bounds().Start) - r.marked
	}
	if c.modern() {
		c.freeEmpty()
		c.fitToLive()
	}
	c.record(p, gclog.G1Remark, record)
	y.phase, y.record, y.finished = event.Scrub, gclog.ConcurrentPhase{}, false
}

// freeEmpty frees the regions where nothing lives, which takes no copying at all.
func (c *collector) freeEmpty() {
	before, freed := c.oldUsed(), event.RegionsFreed{Marking: true}
	for r := range c.with(event.Old, event.Humongous) {
		if r.live() == 0 && r.role() == event.Old {
			freed.Regions, freed.Garbage = append(freed.Regions, r.number()), freed.Garbage+r.Used()
			c.release(r)
		}
	}
	if len(freed.Regions) > 0 {
		c.host.Clock.Step(time.Duration(len(freed.Regions))*regionCost, freed)
	}
	for r := range c.with(event.Humongous) {
		if r.live() == 0 {
			c.freeHumongous(r, false)
		}
	}
	c.cycle.freed += before - c.oldUsed()
}

// scrubNext clears one object's mark, or turns a dead one into filler, so that no scan of a
// card will follow its references into regions that are gone. It returns false if there was none.
func (c *collector) scrubNext() bool {
	y, h, clock := c.cycle, c.host.Heap, c.host.Clock
	for ; y.scrubbing < len(c.regions); y.scrubbing++ {
		r := &c.regions[y.scrubbing]
		object := heap.RefAt(max(r.scrubbed, r.Bounds().Start))
		if object.Addr() >= r.tams || r.live() == 0 && r.role() == event.Humongous {
			continue
		}
		r.scrubbed = object.Addr() + h.Size(object)
		if header := h.Header(object); header.Marked() || h.IsFiller(object) {
			h.SetHeader(object, header.WithoutMark())
			c.pass(gc.VisitCost)
			return true
		}
		dead, bytes := h.Describe(object), heap.Range{Start: object.Addr(), End: r.scrubbed}
		h.Fill(bytes)
		c.cards.ForgetObject(bytes)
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
	y.phase = event.Cleanup
	clock.Step(0, event.PhaseBegan{Phase: event.Cleanup})
	c.freeEmpty()
	clock.Step(time.Duration(c.count[event.Old])*gc.CardCost, c.rankCandidates())
	c.record(p, gclog.G1Cleanup, record)

	ended := event.CycleEnded{Number: c.begun, Before: y.usedBefore, After: c.oldUsed(), Freed: y.freed, Duration: clock.Elapsed - y.began}
	var old []heap.Range
	for r := range c.with(event.Old, event.Humongous) {
		old = append(old, r.objects())
	}
	ended.Floating, ended.FloatingObjects = census.Garbage(c.host, old)
	c.endCycle(false)
	clock.Step(0, ended)
}

// abandonCycle is for a full collection, which is about to do all the work over again.
func (c *collector) abandonCycle(interrupted bool) {
	h, phase := c.host.Heap, c.cycle.phase
	for r := range c.with(event.Old, event.Humongous) {
		for object := range h.Objects(heap.Range{Start: max(r.scrubbed, r.Bounds().Start), End: r.tams}) {
			if c.isDead(object) { // some of what it refers to has been freed
				h.Fill(heap.Range{Start: object.Addr(), End: object.Addr() + h.Size(object)})
			}
			h.SetHeader(object, h.Header(object).WithoutMark())
		}
	}
	c.endCycle(true)
	c.host.Clock.Step(0, event.CycleAbandoned{Number: c.begun, Phase: phase, Interrupted: interrupted, Free: c.count[event.Free] * c.regionSize})
}

func (c *collector) endCycle(abandoned bool) {
	for r := range c.with(event.Old, event.Humongous) {
		r.tams, r.marked, r.scrubbed = 0, 0, 0
	}
	c.logCycleEnd(abandoned)
	c.cycle = nil
}

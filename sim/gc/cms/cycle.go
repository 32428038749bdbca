package cms

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

var stages = []gc.Stage{
	{Phase: event.InitialMark},
	{Phase: event.ConcurrentMark, Concurrent: true, Logged: gclog.ConcurrentMark},
	{Phase: event.Preclean, Concurrent: true, Logged: gclog.ConcurrentPreclean},
	{Phase: event.AbortablePreclean, Concurrent: true, Logged: gclog.ConcurrentAbortablePreclean},
	{Phase: event.Remark},
	{Phase: event.ConcurrentSweep, Concurrent: true, Logged: gclog.ConcurrentSweep},
	{Phase: event.Reset, Concurrent: true, Logged: gclog.ConcurrentReset},
}

// A cycle is all that there is to know of the collection under way. It is plain
// data, so the work can be put down after any step, and copied.
type cycle struct {
	began time.Duration

	marker *trace.Marker
	dirty  modUnion
	card   int        // the card that is being rescanned
	onCard []heap.Ref // its marked objects that have yet to be
	round  round
	born   []heap.Ref // objects allocated in old while marking

	sweeper *sweep.Sweeper
	freed   int
	missed  []heap.Ref // see lost.go
	// fault ends the run at the next turn. A real JVM would go on, and crash or compute nonsense some time later.
	fault error
}

func (c *collector) newCycle() *cycle {
	return &cycle{
		began: c.host.Clock.Elapsed, marker: trace.NewOldMarker(c.options, c.host, c.old),
		dirty: modUnion{table: heap.NewMemory(c.Covers().Size() / space.CardSize)},
	}
}

func (y *cycle) clone(owner *collector) *cycle {
	clone := *y
	clone.marker, clone.dirty, clone.onCard = y.marker.Clone(owner.host, owner.old), y.dirty.clone(), slices.Clone(y.onCard)
	clone.born = slices.Clone(y.born)
	if y.sweeper != nil {
		clone.sweeper = y.sweeper.Clone(owner.host, owner.old, owner.spare)
	}
	return &clone
}

// isMarking reports whether there is a cycle that has not yet settled what is garbage.
func (c *collector) isMarking() bool { return c.cycle != nil && c.cycle.sweeper == nil }

// advance takes one step of the concurrent phases.
func (c *collector) advance() {
	switch y, phase := c.cycle, c.progress.Phase; {
	case !c.progress.IsAnnounced():
		c.progress.Announce(&c.host)
	case phase == event.ConcurrentMark:
		if !y.marker.Blacken() {
			c.beginPreclean(event.Preclean)
		}
	case phase == event.Preclean, phase == event.AbortablePreclean:
		if !y.marker.Blacken() && !c.rescanDirty() {
			c.endRound()
		}
	case phase == event.ConcurrentSweep:
		if !c.sweepNext() {
			c.GrowOld()
			c.progress.Proceed(&c.host, event.Reset)
		}
	default:
		c.reset()
	}
}

// sweepNext frees or spares one object. It returns false if there was none.
func (c *collector) sweepNext() bool {
	if c.reportLost() {
		return true
	}
	free := c.old.Free()
	swept := c.cycle.sweeper.Step()
	c.cycle.freed += c.old.Free() - free
	return swept
}

func (c *collector) spare(object heap.Ref) {
	if clock := c.host.Clock; clock.Tick(gc.VisitCost) {
		clock.Report(event.Spared{Object: c.host.Heap.Describe(object)})
	}
}

// reset clears the marks for the next cycle, and ends this one.
func (c *collector) reset() {
	y, clock := c.cycle, c.host.Clock
	ended := event.CycleEnded{Number: c.progress.Number, Freed: y.freed}
	ended.Floating, ended.FloatingObjects = census.Garbage(c.host, space.Occupied(c.old.Describe()))
	c.clearMarks()
	c.host.EndPhase(c.progress.Record)
	ended.Duration = clock.Elapsed - y.began
	c.history.noteCycle(ended.Duration)
	c.cycle, c.fullSinceCycle = nil, 0
	c.progress.End()
	clock.Step(resetCost, ended)
}

// resetCost stands for wiping HotSpot's bitmap, which is quicker than going through the headers.
const resetCost = 10 * time.Microsecond

func (c *collector) clearMarks() {
	for object := range space.Objects(c.host.Heap, c.old.Describe()) {
		c.host.Unmark(object)
	}
}

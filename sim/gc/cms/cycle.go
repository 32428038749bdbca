package cms

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/sweep"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

var stages = []gc.Stage{
	{Phase: event.InitialMark},
	{Phase: event.ConcurrentMark, Concurrent: true},
	{Phase: event.Preclean, Concurrent: true},
	{Phase: event.AbortablePreclean, Concurrent: true},
	{Phase: event.Remark},
	{Phase: event.ConcurrentSweep, Concurrent: true},
	{Phase: event.Reset, Concurrent: true},
}

// A cycle is all that there is to know of the collection under way. It is plain
// data, so the work can be put down after any step, and copied.
type cycle struct {
	began      time.Duration
	usedBefore int

	phase  event.Phase
	record gclog.ConcurrentPhase // of that phase; it has no name until the phase has been announced
	// readyForRemark says that precleaning is over, and the thread is waiting for its pause.
	readyForRemark bool

	marker *trace.Marker
	dirty  modUnion
	card   int        // the card that is being rescanned
	onCard []heap.Ref // its marked objects that have yet to be
	round  round
	born   []heap.Ref // objects allocated in old while marking

	sweeper *sweep.Sweeper
	freed   int
	missed  []heap.Ref // see census.go
	// fault ends the run at the next turn. A real JVM would go on, and crash or compute nonsense some time later.
	fault error
}

func (c *collector) newCycle() *cycle {
	marker := trace.NewOldMarker(c.host, c.old)
	marker.References = references.New(c.options, c.host)
	// Without the barrier, garbage can be left with references to what has been freed, and young garbage is a root.
	marker.Wary = c.options.NoBarrier
	return &cycle{
		began: c.host.Clock.Elapsed, usedBefore: c.old.Used(), phase: event.InitialMark,
		marker: marker, dirty: modUnion{table: heap.NewMemory(c.Covers().Size() / space.CardSize)},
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
	switch y := c.cycle; {
	case y.record.Name == "":
		c.begin(y.phase)
	case y.phase == event.ConcurrentMark:
		if !y.marker.Blacken() {
			c.proceed(event.Preclean)
		}
	case y.phase == event.Preclean, y.phase == event.AbortablePreclean:
		if !y.marker.Blacken() && !c.rescanDirty() {
			c.endRound()
		}
	case y.phase == event.ConcurrentSweep:
		if !c.sweepNext() {
			c.GrowOld()
			c.proceed(event.Reset)
		}
	default:
		c.reset()
	}
}

// rescanDirty scans one object on a dirty card again, or takes up the next card. It returns false if the round has no more.
func (c *collector) rescanDirty() bool {
	y, clock := c.cycle, c.host.Clock
	if len(y.onCard) == 0 {
		return c.takeCard()
	}
	object, marked := y.onCard[0], y.marker.Count
	y.onCard = y.onCard[1:]
	y.marker.Rescan(object, c.old.Cards().Bounds(y.card))
	if clock.Tick(gc.MarkCost) {
		clock.Report(event.Rescanned{Object: c.host.Heap.Describe(object), Card: y.card, Found: y.marker.Count - marked})
	}
	return true
}

// takeCard passes over white objects: if one is ever reached, it will be scanned as it is then.
func (c *collector) takeCard() bool {
	y, h, cards := c.cycle, c.host.Heap, c.old.Cards()
	if y.round.left == 0 {
		return false
	}
	y.round.left--
	y.card = y.dirty.take()
	for object := range cards.Objects(cards.Bounds(y.card)) {
		if h.Header(object).Marked() && h.Shape(object).HoldsReferences() {
			y.onCard = append(y.onCard, object)
		}
	}
	c.pass(gc.CardCost)
	return true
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
	ended := event.CycleEnded{Number: c.begun, Before: y.usedBefore, After: c.old.Used(), Freed: y.freed}
	ended.Floating, ended.FloatingObjects = census.Garbage(c.host, space.Occupied(c.old.Describe()))
	c.clearMarks()
	c.logEnd()
	ended.Duration = clock.Elapsed - y.began
	c.history.noteCycle(ended.Duration)
	c.cycle, c.fullSinceCycle = nil, 0
	clock.Step(resetCost, ended)
}

// resetCost stands for wiping HotSpot's bitmap, which is quicker than going through the headers.
const resetCost = 10 * time.Microsecond

func (c *collector) clearMarks() {
	h := c.host.Heap
	for object := range c.oldObjects() {
		h.SetHeader(object, h.Header(object).WithoutMark())
	}
}

// GiveWay ends the cycle, if there is one, since a full collection is about to do all its work over again.
func (c *collector) GiveWay(cause event.Cause) (cutShort gclog.ConcurrentPhase) {
	y := c.cycle
	if y == nil {
		return cutShort
	}
	if y.phase == event.Reset {
		c.reset()
		return cutShort
	}
	cutShort = c.recordOfPhase()
	c.clearMarks()
	c.cycle = nil
	c.host.Clock.Step(resetCost, event.CycleAbandoned{
		Number: c.begun, Phase: y.phase, Interrupted: cause != event.AllocationFailure, Free: c.old.Free(), Largest: c.old.Largest(),
	})
	return cutShort
}

func (c *collector) pass(cost time.Duration) {
	if clock := c.host.Clock; clock.Tick(cost) {
		clock.Pass()
	}
}

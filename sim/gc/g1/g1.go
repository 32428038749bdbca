// Package g1 is HotSpot's Garbage-First collector, which collects as much as it has time for.
//
// The heap is cut into regions of one size (regions.go). Each is free, or belongs to Eden, the
// survivors or the old generation, and may belong to another next time. An object of over half a
// region is humongous, and gets regions of its own (humongous.go). Every region has a remembered
// set, which says where in old the references into it are (barrier.go). So any few regions can be
// collected without tracing the rest: what lives there is copied out, and they are free (evacuation.go).
//
// That lets the length of a pause be chosen. From past pauses G1 predicts what a region will cost
// (predictor.go), and lets Eden have as many as fit the pause goal (young.go). Old regions are only
// worth copying if they are mostly garbage. To find out which are, the heap is marked beside the
// program once it is fairly full (trigger.go, marking.go). The next few pauses are then mixed: besides
// the young regions they take the old ones that free the most for their time (candidates.go). Garbage first.
//
// If the free regions run out all the same, objects stay where they are (failure.go), and
// in the end the whole heap is compacted with the program stopped (full.go). To follow one pause, begin at pause.go.
package g1

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/regions"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/tlab"
	"heaplab/sim/heap"
)

type collector struct {
	options *flags.Options
	host    gc.Host

	table
	cards   *space.Cards // where objects begin, in old and humongous regions
	covered heap.Range   // the objects whose stores the barrier has to see
	tlabs   *tlab.Buffers

	eden, survivors, old stream
	leftover             stream            // the unused end of an earlier Eden region
	ages                 evacuate.AgeTable // of the survivors
	threshold            int               // the age at which the next pause promotes

	predictor predictor
	growth    growth
	tenuring  tenuring

	wantsCycle bool   // the next pause is to begin one
	cycle      *cycle // nil between cycles
	progress   gc.Progress
	due        time.Duration

	stage      stage
	candidates []int // the old regions that mixed collections have yet to take, best first
	perMixed   int   // how many each of those takes at least

	youngCount, fullCount int
	stress                gc.Stress

	// These two are only set in a pause.
	choice    *event.CollectionSetChosen
	compactor *compact.Compactor
}

// A stage says which regions the next pause takes.
type stage uint8

const (
	youngOnly   stage = iota
	beforeMixed       // one more young pause, since Eden was sized with no time to spare
	mixed
)

// New returns a G1 collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host) gc.Collector {
	whole := heap.Range{Start: heap.Base, End: heap.Base + int(options.Heap.Max)}
	c := &collector{
		options: options, host: host,
		table: regions.NewTable[notes](whole.Size(), int(options.Heap.Region), uncommitted), cards: space.NewCards(whole, heap.Range{}), tlabs: tlab.New(options),
		predictor: newPredictor(options), growth: growth{last: -bootTime},
		tenuring: tenuring{rate: newSeries(options), marking: newSeries(options)},
	}
	c.eden, c.survivors, c.old = c.newStream(event.Eden), c.newStream(event.Survivor), c.newStream(event.Old)
	c.leftover, c.progress.Stages = c.newStream(event.Eden), stages
	c.commit(int(options.Heap.Initial) / c.RegionSize)
	c.sizeYoung()
	return c
}

// modern reports whether the rules are those of JDK 21, not of 7 and 8.
func (c *collector) modern() bool { return c.options.Profile.Release > 8 }

func (c *collector) Resolve(holder, target heap.Ref) heap.Ref {
	switch {
	case target == heap.Null:
		return heap.Null
	case c.compactor != nil:
		return c.compactor.Resolve(holder, target)
	case holder != heap.Null && c.isDead(holder), c.isFreed(target):
		return heap.Null
	}
	return c.host.Forwardee(target)
}

// isFreed reports whether a reference, which only garbage can hold, points to where no object is.
func (c *collector) isFreed(target heap.Ref) bool {
	r := c.At(target.Addr())
	return target.Addr() >= r.Top() || isOld(r) && !c.cards.HasObject(target)
}

func (c *collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.host, clone.table, clone.cards, clone.tlabs = host, c.Copy(), c.cards.Clone(), c.tlabs.Clone()
	for i := range clone.All {
		clone.All[i].Notes.remembered.share()
	}
	clone.eden.owner, clone.survivors.owner, clone.old.owner, clone.leftover.owner = &clone, &clone, &clone, &clone
	clone.predictor.survival = slices.Clone(c.predictor.survival)
	if c.cycle != nil {
		clone.cycle = c.cycle.clone(&clone)
	}
	return &clone
}

// percent returns a share of a count, rounded up.
func percent(count, share int) int { return (count*share + 99) / 100 }

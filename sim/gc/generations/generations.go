// Package generations is the two-generation heap that Serial, ParNew and CMS share.
//
// Most objects die young. So new objects go to Eden, and when Eden is full a young collection,
// or scavenge, copies the few that live to a survivor space. They go back and forth between
// two such spaces, a collection older each time, until they are promoted to the old generation.
// When that cannot take any more, a full collection marks and compacts the whole heap.
//
// The algorithms are in the packages beside this one. A Heap (heap.go) is the spaces and what
// can be done to them, and Parallel uses it too. The Collector is policy: where an object
// goes (allocate.go), what a pause does (pause.go), the two collections (young.go, full.go),
// and how large the generations are (resize.go).
//
// HotSpot has two survivor spaces. To show why, this collector can also run with
// none, with one that is swept in place, or with three or more that take turns.
package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// PromotionPadding is HotSpot's PromotedPadding.
const PromotionPadding = 3

// A Policy is what depends on the kind of old generation.
type Policy struct {
	NewOld func(bounds heap.Range, cards *space.Cards) space.Carded
	// PromotionWeight is how much the last scavenge counts in the forecast of the next, in percent.
	PromotionWeight int
	// DeadRatio is the percentage of old that a full collection may leave as dead space.
	DeadRatio int
	// CompactsEarly has a full collection follow a scavenge that has nearly filled old, or made it grow.
	CompactsEarly bool
	// GrowsOnFailure commits all of old once a scavenge has been refused or has failed.
	GrowsOnFailure bool
	// ScavengesFirst is for an old generation whose full collections leave the young one alone.
	ScavengesFirst bool
}

// A Background collects the old generation between pauses, and has to know what pauses do to it.
type Background interface {
	// Promoted is told of each object that a scavenge has moved to old.
	Promoted(object heap.Ref, size int)
	// GiveWay is called before a full collection. It returns the phase that this cuts short, if any.
	GiveWay(cause event.Cause) gclog.ConcurrentPhase
	// Sweeps says whether that collection is to be a MarkSweep of old, in place of a compaction.
	Sweeps(cause event.Cause, reason event.Reason) bool
	MarkSweep(record *gclog.Collection)
	// Expanded is called when old has had to grow for an allocation.
	Expanded()
}

// A Collector collects a young and an old generation, with the program stopped.
type Collector struct {
	Heap
	Background Background // nil if only full collections collect old

	policy Policy

	youngSize int              // committed: Eden and the survivor spaces
	threshold int              // the age at which the next scavenge promotes
	promoted  gc.PaddedAverage // bytes for each scavenge
	// scavengeFailed says that the last scavenge was refused or failed, and that no full collection has
	// made room for one since. Until one has, new objects may go to the from-space and to old.
	scavengeFailed bool
	shrinkPercent  int // how much of its excess the old generation gives back next time

	stress gc.Stress
}

// New returns a collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host, policy Policy) *Collector {
	c := &Collector{
		Heap:      NewHeap(options, host, policy.NewOld),
		policy:    policy,
		threshold: options.MaxTenuringThreshold,
		promoted:  gc.PaddedAverage{Average: gc.Average{Weight: policy.PromotionWeight}, Padding: PromotionPadding},
	}
	c.layOutYoung(int(options.Heap.Young.Initial))
	c.LimitYoung(c.splitYoung(c.youngReserved.Size()))
	return c
}

// Clone implements gc.Collector.
func (c *Collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.Heap = c.Heap.Clone(host)
	return &clone
}

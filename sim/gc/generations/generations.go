// Package generations is the two-generation heap that Serial, ParNew and CMS share.
//
// Most objects die young. So new objects go to Eden, and when Eden is full a young collection,
// or scavenge, copies the few that live to a survivor space. They go back and forth between
// two such spaces, a collection older each time, until they are promoted to the old generation.
// When that cannot take any more, a full collection marks and compacts the whole heap.
//
// The algorithms are in the packages beside this one. Here is only policy: where an object
// goes (allocate.go), what a pause does (pause.go), the two collections (young.go, full.go),
// and how large the generations are (resize.go).
//
// HotSpot has two survivor spaces. To show why, this collector can also run with
// none, with one that is swept in place, or with three or more that take turns.
package generations

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/tlab"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// promotionPadding is HotSpot's PromotedPadding.
const promotionPadding = 3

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
}

// A Background collects the old generation between pauses, and has to know what pauses do to it.
type Background interface {
	// Promoted is told of each object that a scavenge has moved to old.
	Promoted(object heap.Ref, size int)
	// GiveWay is called before a full collection. It returns the phase that this cuts short, if any.
	GiveWay(cause event.Cause) gclog.ConcurrentPhase
	// Expanded is called when old has had to grow for an allocation.
	Expanded()
}

// A Collector collects a young and an old generation, with the program stopped.
type Collector struct {
	Background Background // nil if only full collections collect old

	policy  Policy
	options *flags.Options
	host    gc.Host

	// The addresses reserved for each generation. Its spaces start at the bottom, and may grow.
	youngReserved, oldReserved heap.Range

	youngSize int // committed: Eden and the survivor spaces
	eden      *space.Bump
	survivors space.List
	fromIndex int // the survivor space that holds the survivors
	old       space.Carded
	tlabs     *tlab.Buffers

	threshold int              // the age at which the next scavenge promotes
	promoted  gc.PaddedAverage // bytes for each scavenge
	// scavengeFailed says that the last scavenge was refused or failed, and that no full collection has
	// made room for one since. Until one has, new objects may go to the from-space and to old.
	scavengeFailed bool
	shrinkPercent  int // how much of its excess the old generation gives back next time

	youngCount, fullCount, stressCount, recordCount int

	compactor *compact.Compactor // while a full collection is under way
}

// New returns a collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host, policy Policy) *Collector {
	boundary := heap.Base + int(options.Heap.Young.Max)
	c := &Collector{
		policy:        policy,
		options:       options,
		host:          host,
		youngReserved: heap.Range{Start: heap.Base, End: boundary},
		oldReserved:   heap.Range{Start: boundary, End: boundary + int(options.Heap.Old.Max)},
		eden:          space.NewBump(event.Space{Kind: event.Eden}, heap.Range{Start: heap.Base, End: heap.Base}),
		survivors:     newSurvivors(options.Survivors),
		tlabs:         tlab.New(options),
		threshold:     options.MaxTenuringThreshold,
		promoted:      gc.PaddedAverage{Average: gc.Average{Weight: policy.PromotionWeight}, Padding: promotionPadding},
	}
	c.layOutYoung(int(options.Heap.Young.Initial))
	committed := heap.Range{Start: boundary, End: boundary + int(options.Heap.Old.Initial)}
	c.old = policy.NewOld(committed, space.NewCards(c.oldReserved, c.youngReserved))
	return c
}

// newSurvivors returns the survivor spaces. A single one is never emptied, so it needs a free list.
func newSurvivors(count int) (survivors space.List) {
	if count == 1 {
		return space.List{space.NewFreeList(event.Space{Kind: event.Survivor}, heap.Range{})}
	}
	for i := range count {
		survivors = append(survivors, space.NewBump(event.Space{Kind: event.Survivor, Index: i}, heap.Range{}))
	}
	return survivors
}

// from returns the survivor space that holds the survivors, and to the one that the next
// scavenge copies into. With one survivor space they are the same, and with none they are nil.
func (c *Collector) from() space.Space { return c.survivorAfter(0) }
func (c *Collector) to() space.Space   { return c.survivorAfter(1) }

func (c *Collector) survivorAfter(turns int) space.Space {
	if len(c.survivors) == 0 {
		return nil
	}
	return c.survivors[(c.fromIndex+turns)%len(c.survivors)]
}

// young returns Eden, the from-space, and then the other survivor spaces.
func (c *Collector) young() space.List {
	return slices.Concat(space.List{c.eden}, c.survivors[c.fromIndex:], c.survivors[:c.fromIndex])
}

func (c *Collector) used() int { return c.young().Used() + c.old.Used() }

// Barrier returns the card table.
func (c *Collector) Barrier() gc.Barrier { return c.old.Cards() }

// Old returns the old generation's space.
func (c *Collector) Old() space.Carded { return c.old }

// YoungSpaces describes Eden and the survivor spaces.
func (c *Collector) YoungSpaces() []gc.Space {
	eden := c.eden.Describe()
	maxEden, maxSurvivor := c.splitYoung(c.youngReserved.Size())
	eden.Gaps = c.tlabs.Gaps()
	eden.Reserved = max(eden.Reserved, maxEden)

	spaces := []gc.Space{eden}
	for _, s := range c.survivors {
		described := s.Describe()
		described.Reserved, described.Role = max(described.Reserved, maxSurvivor), c.roleOf(s)
		spaces = append(spaces, described)
	}
	return spaces
}

// Spaces implements gc.Collector.
func (c *Collector) Spaces() []gc.Space {
	old := c.old.Describe()
	old.Reserved = c.oldReserved.Size()
	spaces := append(c.YoungSpaces(), old)
	if c.compactor != nil {
		for i, s := range spaces {
			spaces[i] = c.compactor.Describe(s)
		}
	}
	return spaces
}

// Usage is for gc.Usage.
func (c *Collector) Usage() (used, capacity int) {
	if c.compactor != nil && c.compactor.IsSliding() {
		return gc.Total(c.Spaces())
	}
	used, capacity = gc.Total(c.YoungSpaces())
	return used + c.old.Used(), capacity + c.old.Capacity()
}

func (c *Collector) roleOf(survivor space.Space) gc.Role {
	switch {
	case c.from() == c.to():
		return gc.NoRole
	case survivor == c.from():
		return gc.From
	case survivor == c.to():
		return gc.To
	}
	return gc.NoRole
}

// Resolve implements gc.Collector.
func (c *Collector) Resolve(holder, target heap.Ref) heap.Ref {
	switch {
	case target == heap.Null:
		return heap.Null
	case c.compactor != nil:
		return c.compactor.Resolve(holder, target)
	}
	return evacuate.Resolve(c.host.Heap, target)
}

// Summary implements gc.Collector.
func (c *Collector) Summary() gclog.Heap {
	figures := func(s space.Space, generation heap.Range) gclog.Space {
		if s == nil {
			return gclog.Space{}
		}
		return gclog.Space{Offset: int64(s.Bounds().Start - generation.Start), Used: int64(s.Used()), Capacity: int64(s.Bounds().Size())}
	}
	summary := gclog.Heap{
		Eden: figures(c.eden, c.youngReserved),
		From: figures(c.from(), c.youngReserved),
		Old:  figures(c.old, c.oldReserved),
	}
	if c.to() != c.from() {
		summary.To = figures(c.to(), c.youngReserved)
	}
	return summary
}

// Clone implements gc.Collector.
func (c *Collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.host = host
	clone.eden, clone.old = c.eden.Clone().(*space.Bump), c.old.Clone().(space.Carded)
	clone.survivors = make(space.List, len(c.survivors))
	for i, s := range c.survivors {
		clone.survivors[i] = s.Clone()
	}
	clone.tlabs = c.tlabs.Clone()
	return &clone
}

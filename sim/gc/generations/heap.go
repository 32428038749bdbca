package generations

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/tlab"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// A Heap is Eden, the survivor spaces and an old generation. It decides nothing.
type Heap struct {
	options *flags.Options
	host    gc.Host

	// The addresses reserved for each generation. Its spaces start at the bottom, and may grow.
	youngReserved, oldReserved heap.Range
	maxEden, maxSurvivor       int

	eden      *space.Bump
	survivors space.List
	fromIndex int // the survivor space that holds the survivors
	old       space.Carded
	tlabs     *tlab.Buffers

	youngCount, fullCount int

	compactor *compact.Compactor // while a full collection is under way
}

// NewHeap returns an empty heap whose young spaces have no size yet.
func NewHeap(options *flags.Options, host gc.Host, newOld func(heap.Range, *space.Cards) space.Carded) Heap {
	boundary := heap.Base + int(options.Heap.Young.Max)
	h := Heap{
		options:       options,
		host:          host,
		youngReserved: heap.Range{Start: heap.Base, End: boundary},
		oldReserved:   heap.Range{Start: boundary, End: boundary + int(options.Heap.Old.Max)},
		eden:          space.NewBump(event.Space{Kind: event.Eden}, heap.Range{Start: heap.Base, End: heap.Base}),
		survivors:     newSurvivors(options.Survivors),
		tlabs:         tlab.New(options),
	}
	committed := heap.Range{Start: boundary, End: boundary + int(options.Heap.Old.Initial)}
	h.old = newOld(committed, space.NewCards(h.oldReserved, h.youngReserved))
	return h
}

// NewBumpOld returns an old generation that only compaction can free.
func NewBumpOld(bounds heap.Range, cards *space.Cards) space.Carded {
	return space.NewCardedBump(event.Space{Kind: event.Old}, bounds, cards)
}

// LimitYoung says how large Eden and a survivor space may become.
func (h *Heap) LimitYoung(eden, survivor int) { h.maxEden, h.maxSurvivor = eden, survivor }

// Eden returns the space in which objects begin.
func (h *Heap) Eden() *space.Bump { return h.eden }

// TLABs returns the threads' buffers in Eden.
func (h *Heap) TLABs() *tlab.Buffers { return h.tlabs }

// Buffer implements gc.Collector.
func (h *Heap) Buffer(thread int) *gc.Buffer { return h.tlabs.Of(thread, h.eden) }

// Retire implements gc.Collector.
func (h *Heap) Retire(thread int) { h.tlabs.Retire(h.host.Heap, thread) }

// AllocateBuffered finds room in a thread's TLAB, or returns 0.
func (h *Heap) AllocateBuffered(thread, size int) (heap.Addr, event.Placement) {
	if !h.options.TLAB.Enabled {
		return 0, event.Placement{}
	}
	addr, route := h.tlabs.Allocate(h.host.Heap, h.eden, thread, size)
	return addr, event.Placement{Space: h.eden.Name(), Route: route}
}

// AllocateTenured implements gc.Collector.
func (h *Heap) AllocateTenured(size int) heap.Addr { return h.old.Allocate(size) }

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

// From returns the survivor space that holds the survivors, or nil if there is none.
func (h *Heap) From() space.Space { return h.survivorAfter(0) }

// To returns the one that the next scavenge copies into. With one survivor space, it is the same.
func (h *Heap) To() space.Space { return h.survivorAfter(1) }

func (h *Heap) survivorAfter(turns int) space.Space {
	if len(h.survivors) == 0 {
		return nil
	}
	return h.survivors[(h.fromIndex+turns)%len(h.survivors)]
}

// Young returns Eden, the from-space, and then the other survivor spaces.
func (h *Heap) Young() space.List {
	return slices.Concat(space.List{h.eden}, h.survivors[h.fromIndex:], h.survivors[:h.fromIndex])
}

func (h *Heap) used() int { return h.Young().Used() + h.old.Used() }

// Old returns the old generation's space.
func (h *Heap) Old() space.Carded { return h.old }

// YoungSpaces describes Eden and the survivor spaces.
func (h *Heap) YoungSpaces() []gc.Space {
	eden := h.eden.Describe()
	eden.Gaps = h.tlabs.Gaps()
	eden.Reserved = max(eden.Reserved, h.maxEden)

	spaces := []gc.Space{eden}
	for _, s := range h.survivors {
		described := s.Describe()
		described.Reserved, described.Role = max(described.Reserved, h.maxSurvivor), h.roleOf(s)
		spaces = append(spaces, described)
	}
	return spaces
}

// Spaces implements gc.Collector.
func (h *Heap) Spaces() []gc.Space {
	old := h.old.Describe()
	old.Reserved = h.oldReserved.Size()
	spaces := append(h.YoungSpaces(), old)
	if h.compactor != nil {
		for i, s := range spaces {
			spaces[i] = h.compactor.Describe(s)
		}
	}
	return spaces
}

// Usage is for gc.Usage.
func (h *Heap) Usage() (used, capacity int) {
	if h.compactor != nil && h.compactor.IsSliding() {
		return gc.Total(h.Spaces())
	}
	used, capacity = gc.Total(h.YoungSpaces())
	return used + h.old.Used(), capacity + h.old.Capacity()
}

func (h *Heap) roleOf(survivor space.Space) gc.Role {
	switch {
	case h.From() == h.To():
		return gc.NoRole
	case survivor == h.From():
		return gc.From
	case survivor == h.To():
		return gc.To
	}
	return gc.NoRole
}

// Resolve implements gc.Collector.
func (h *Heap) Resolve(holder, target heap.Ref) heap.Ref {
	switch {
	case target == heap.Null:
		return heap.Null
	case h.compactor != nil:
		return h.compactor.Resolve(holder, target)
	}
	return h.host.Forwardee(target)
}

// Summary implements gc.Collector.
func (h *Heap) Summary() gclog.Heap {
	figures := func(s space.Space, generation heap.Range) gclog.Space {
		if s == nil {
			return gclog.Space{}
		}
		return gclog.Space{Offset: int64(s.Bounds().Start - generation.Start), Used: int64(s.Used()), Capacity: int64(s.Bounds().Size())}
	}
	summary := gclog.Heap{
		Eden: figures(h.eden, h.youngReserved),
		From: figures(h.From(), h.youngReserved),
		Old:  figures(h.old, h.oldReserved),
	}
	if h.To() != h.From() {
		summary.To = figures(h.To(), h.youngReserved)
	}
	return summary
}

// Clone returns an independent copy.
func (h *Heap) Clone(host gc.Host) Heap {
	clone := *h
	clone.host = host
	clone.eden, clone.old = h.eden.Clone().(*space.Bump), h.old.Clone().(space.Carded)
	clone.survivors = make(space.List, len(h.survivors))
	for i, s := range h.survivors {
		clone.survivors[i] = s.Clone()
	}
	clone.tlabs = h.tlabs.Clone()
	return clone
}

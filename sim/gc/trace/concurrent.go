package trace

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Snapshot is the objects that were in the heap when marking began. Newer ones count as alive.
type Snapshot interface {
	Has(object heap.Ref) bool
	// Live is told of each one that is marked.
	Live(object heap.Ref)
}

// NewOldMarker returns a marker for an old generation alone, which may grow while it is being marked.
func NewOldMarker(options *flags.Options, host gc.Host, old space.Carded) *Marker {
	return &Marker{host: host, spaces: space.List{old}, within: old.Cards().Covers(), References: references.New(options, host), wary: options.NoBarrier}
}

// Clone returns an independent copy, to work on clones of the spaces.
func (m *Marker) Clone(host gc.Host, spaces ...space.Space) *Marker {
	clone := *m
	clone.host, clone.spaces, clone.grey = host, spaces, slices.Clone(m.grey)
	clone.References = m.References.Clone(host)
	return &clone
}

// Blacken is Step as a step of its own, for marking that is watched beside the program.
func (m *Marker) Blacken() bool {
	if len(m.grey) == 0 {
		return false
	}
	object, marked, clock := m.grey[len(m.grey)-1], m.Count, m.host.Clock
	m.Step()
	if clock.Tick(gc.MarkCost) {
		clock.Report(event.Scanned{Object: m.host.Heap.Describe(object), Found: m.Count - marked})
	}
	return true
}

// Colour returns how far marking has got with an object.
func (m *Marker) Colour(object heap.Ref) gc.Colour {
	switch {
	case !m.judges(object):
		return gc.NoColour
	case !m.host.Heap.Header(object).Marked():
		return gc.White
	case m.host.Heap.Shape(object).HoldsReferences() && slices.Contains(m.grey, object):
		return gc.Grey
	}
	return gc.Black
}

// Root marks an object that is held by a root or, if there is a holder, by an object that counts as one.
func (m *Marker) Root(object, holder heap.Ref) { m.mark(object, holder, false) }

// Rescan follows a marked object's references again, since the program may have changed them.
// Of an array, it takes only the part that is on the card.
func (m *Marker) Rescan(holder heap.Ref, card heap.Range) {
	h, shape := m.host.Heap, m.host.Heap.Shape(holder)
	if shape.ElementSize == 0 {
		card = m.within
	}
	m.mark(m.host.LoaderOf(shape), holder, true)
	referent := m.References.Discover(holder, shape)
	for slot := range h.SlotsWithin(holder, card) {
		if slot != referent {
			m.mark(h.LoadRef(slot), holder, true)
		}
	}
}

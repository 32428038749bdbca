// Package trace finds the live objects, by marking everything that the roots lead to.
//
// In the textbook's colours, a white object is unmarked, a grey one is marked and waits on
// the stack for its references to be followed, and a black one is marked and off the stack.
// When no grey object is left, whatever is still white is garbage.
//
// The stack is a slice, not Go's own. So a list of a million nodes cannot overflow
// it, and marking can be put down after any Step and taken up again later.
package trace

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Marker marks the live objects of some spaces. It does not follow references out of them.
type Marker struct {
	host   gc.Host
	spaces space.List
	within heap.Range
	grey   []heap.Ref
	// wary has an old marker ignore references to where no object is. Under --barrier none, garbage
	// can be left with references to what has been freed, and young garbage is a root.
	wary bool

	// References, if set, is told of each Reference, whose referent is then not followed.
	References *references.Processor
	// Snapshot, if set, narrows the marking to some of the spaces' objects.
	Snapshot Snapshot
	// Team is the workers that share the marking, or nil for a single thread.
	Team *gc.Team
	// Count is how many objects are marked so far.
	Count int
}

// NewMarker returns a marker for spaces that have no other space between them.
func NewMarker(host gc.Host, spaces space.List) *Marker {
	within := spaces[0].Bounds()
	for _, s := range spaces {
		within = heap.Range{Start: min(within.Start, s.Bounds().Start), End: max(within.End, s.Bounds().End)}
	}
	return &Marker{host: host, spaces: spaces, within: within}
}

// MarkAll is the marking of a full collection.
func (m *Marker) MarkAll() {
	m.Roots()
	m.Drain()
	m.References.Process(m)
	m.DropWeakRoots()
}

// Roots marks what the roots refer to.
func (m *Marker) Roots() { m.RootsAs(event.Mark, m.Team.Begin(gc.RootsCost)) }

// RootsAs is Roots as the beginning of another phase than Mark.
func (m *Marker) RootsAs(phase event.Phase, cost time.Duration) {
	m.host.Clock.Step(cost, event.PhaseBegan{Phase: phase})
	m.host.Roots.VisitRoots(m.root)
}

// KeepWeakRoots treats the weak roots as strong ones.
func (m *Marker) KeepWeakRoots() { m.host.Roots.VisitWeakRoots(m.root) }

// DropWeakRoots is for when marking is over. It drops the weak roots whose objects were not reached.
func (m *Marker) DropWeakRoots() {
	m.host.Roots.VisitWeakRoots(func(object heap.Ref) heap.Ref {
		if m.judges(object) && !m.host.Heap.Header(object).Marked() {
			return heap.Null
		}
		return object
	})
}

func (m *Marker) root(object heap.Ref) heap.Ref {
	m.mark(object, heap.Null, false)
	return object
}

// DirtyCards marks the young objects that an old space refers to. The cards stay dirty.
func (m *Marker) DirtyCards(old space.Carded) {
	old.Cards().Scan(m.host, old.Cards().DirtyRuns(old.Top()), m.within, func(holder heap.Ref, slot heap.Addr) {
		m.mark(m.host.Heap.LoadRef(slot), holder, true)
	})
}

// Drain marks all that the marked objects lead to.
func (m *Marker) Drain() {
	for m.Step() {
	}
}

// Step turns one grey object black. It returns false if there was none.
func (m *Marker) Step() bool {
	last := len(m.grey) - 1
	if last < 0 {
		return false
	}
	holder := m.grey[last]
	m.grey = m.grey[:last]
	m.Scan(holder)
	return true
}

// Scan marks what an object refers to.
func (m *Marker) Scan(holder heap.Ref) {
	h := m.host.Heap
	shape := h.Shape(holder)
	if shape.Unloadable {
		m.mark(m.host.LoaderOf(shape), holder, false)
	}
	referent := m.References.Discover(holder, shape)
	for slot := range h.Slots(holder) {
		if target := h.LoadRef(slot); target != heap.Null && slot != referent {
			m.mark(target, holder, false)
		}
	}
}

// judges reports whether it is for this marker to say if an object lives.
func (m *Marker) judges(object heap.Ref) bool {
	return m.within.Contains(object.Addr()) && (m.Snapshot == nil || m.Snapshot.Has(object))
}

// Reached implements references.Tracer.
func (m *Marker) Reached(object heap.Ref) (heap.Ref, bool) {
	return object, !m.judges(object) || m.host.Heap.Header(object).Marked()
}

// Follow implements references.Tracer.
func (m *Marker) Follow(holder heap.Ref, slot heap.Addr) {
	m.mark(m.host.Heap.LoadRef(slot), holder, false)
	m.Drain()
}

// mark turns a white object grey, or black at once if it has no references to follow.
func (m *Marker) mark(object, holder heap.Ref, card bool) {
	h := m.host.Heap
	if !m.judges(object) || m.wary && !m.spaces[0].(space.Carded).Cards().HasObject(object) {
		return
	}
	header := h.Header(object)
	if header.Marked() {
		return
	}
	h.SetHeader(object, header.WithMark())
	if m.Count++; m.Snapshot != nil {
		m.Snapshot.Live(object)
	}
	if h.Shape(object).HoldsReferences() {
		m.grey = append(m.grey, object)
	}
	if m.host.Clock.Tick(m.Team.Share(gc.MarkCost)) {
		m.report(object, holder, card)
	}
}

func (m *Marker) report(object, holder heap.Ref, card bool) {
	h := m.host.Heap
	m.host.Clock.Report(event.Marked{
		Object: h.Describe(object),
		Via:    event.Via{Holder: h.Describe(holder), Card: card},
		Space:  m.spaces.NameOf(object),
	})
}

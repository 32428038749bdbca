package regions

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/trace"
	"heaplab/sim/heap"
)

// A Marking finds what was alive at one instant, while the program goes on changing the heap.
// It is plain data, so the work can be put down after any step, and copied.
type Marking[N any] struct {
	Marker  *trace.Marker
	Settled bool // it is over: what is white is dead

	host   gc.Host
	table  *Table[N]
	logged []heap.Ref // what the barrier has saved
}

// NewMarking takes the snapshot, which is only to note the top of each region that has one of some roles.
func NewMarking[N any](host gc.Host, table *Table[N], roles ...event.SpaceKind) *Marking[N] {
	for r := range table.With(roles...) {
		r.TAMS = r.Top()
	}
	m := &Marking[N]{Marker: trace.NewMarker(host, table.List()), host: host, table: table}
	m.Marker.Snapshot = m
	return m
}

// Clone returns an independent copy, to work on a copy of the table.
func (m *Marking[N]) Clone(host gc.Host, table *Table[N]) *Marking[N] {
	clone := &Marking[N]{m.Marker.Clone(host, table.List()...), m.Settled, host, table, slices.Clone(m.logged)}
	clone.Marker.Snapshot = clone
	return clone
}

// Has implements trace.Snapshot. What lies above its region's top at mark start is newer than the snapshot.
func (m *Marking[N]) Has(object heap.Ref) bool { return object.Addr() < m.table.At(object.Addr()).TAMS }

// Live implements trace.Snapshot.
func (m *Marking[N]) Live(object heap.Ref) {
	m.table.At(object.Addr()).marked += m.host.Heap.Size(object)
}

// Roots greys what the roots refer to. The program must stand still.
func (m *Marking[N]) Roots() { m.Marker.RootsAs(event.InitialMark, 0) }

// Log is the snapshot-at-the-beginning barrier. Marking loses a live object only if the program stores it
// in a black one, and also cuts every path from a grey one. SATB defeats the second: a path that is
// cut is followed all the same. So whatever could be reached when marking began survives this cycle.
func (m *Marking[N]) Log(object, holder heap.Ref) {
	h, clock := m.host.Heap, m.host.Clock
	if object == heap.Null || !m.Has(object) || h.Header(object).Marked() {
		return
	}
	m.logged = append(m.logged, object)
	if clock.Watched() {
		clock.Note(event.Logged{Object: h.Describe(object), Via: event.Via{Holder: h.Describe(holder)}})
	}
}

// MarkNext scans a grey object, or else takes up one that the barrier has saved. It returns false if there was neither.
func (m *Marking[N]) MarkNext() bool {
	if m.Marker.Blacken() {
		return true
	}
	if len(m.logged) == 0 {
		return false
	}
	object, marked := m.logged[0], m.Marker.Count
	m.logged = m.logged[1:]
	if m.Marker.Root(object, heap.Null); m.Marker.Count == marked {
		m.host.Spend(gc.VisitCost)
	}
	return true
}

// Finish marks all that is left to mark. The program must stand still.
func (m *Marking[N]) Finish() {
	for m.MarkNext() {
	}
}

// Settle is for when the References have been processed too. It works out each region's garbage.
func (m *Marking[N]) Settle() {
	m.Marker.DropWeakRoots()
	m.Settled = true
	for i := range m.table.All {
		if r := &m.table.All[i]; r.TAMS != 0 {
			r.Garbage = r.TAMS - r.Bounds().Start - r.marked
		}
	}
}

// Colour shows what the barrier has saved as grey, and what is newer than the snapshot as black.
func (m *Marking[N]) Colour(object heap.Ref) gc.Colour {
	if !m.Has(object) || object.Addr() < m.table.At(object.Addr()).scrubbed {
		return gc.Black
	}
	colour := m.Marker.Colour(object)
	if colour == gc.White && slices.Contains(m.logged, object) {
		return gc.Grey
	}
	return colour
}

// IsDead reports whether an object has been found dead, and is yet to be scrubbed. What it refers to may be gone.
func (m *Marking[N]) IsDead(object heap.Ref) bool { return m.Settled && m.Colour(object) == gc.White }

// Unscrubbed returns the address of the first object that Scrub has yet to pass.
func (r *Region[N]) Unscrubbed() heap.Addr { return max(r.scrubbed, r.Bounds().Start) }

// Scrub passes that object. It clears the mark of a live one. A dead one it turns into filler, so
// that nobody follows its references into regions that are gone, and returns. It takes no step.
func (m *Marking[N]) Scrub(r *Region[N]) (dead event.Object, wasDead bool) {
	h, object := m.host.Heap, heap.RefAt(r.Unscrubbed())
	r.scrubbed = object.Addr() + h.Size(object)
	if header := h.Header(object); header.Marked() || !m.Has(object) || h.IsFiller(object) {
		h.SetHeader(object, header.WithoutMark())
		return dead, false
	}
	dead = h.Describe(object)
	h.Fill(heap.Range{Start: object.Addr(), End: r.scrubbed})
	return dead, true
}

// End forgets the snapshot.
func (m *Marking[N]) End() {
	for i := range m.table.All {
		r := &m.table.All[i]
		r.TAMS, r.marked, r.scrubbed = 0, 0, 0
	}
}

package gc

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// A Host is what a collector is given to work with.
type Host struct {
	Heap       *heap.Heap
	Clock      *event.Clock
	Roots      Roots
	References *References
	// Log takes the record of a pause, just before the pause's last step. A collection of
	// last resort has a record of its own, so a pause may have two.
	Log func(gclog.Pause)
	// LogPhase takes the record of a concurrent phase, when that begins and again when it ends.
	LogPhase func(gclog.ConcurrentPhase)
	// Loader returns the class loader of an Unloadable shape, where its weak root has it.
	Loader func(*heap.Shape) heap.Ref
}

// LoaderOf returns the class loader that an object keeps alive by way of its class word, or null if its
// class stays for good. Whoever drops weak roots has to follow this reference too, though it is in no slot.
func (h *Host) LoaderOf(shape *heap.Shape) heap.Ref {
	if !shape.Unloadable {
		return heap.Null
	}
	return h.Loader(shape)
}

// Spend takes a step that has nothing to tell. The collector may be parked here.
func (h *Host) Spend(cost time.Duration) {
	if h.Clock.Tick(cost) {
		h.Clock.Pass()
	}
}

// Forwardee returns the address that has been left in an object's header, or the object's own if there is none.
func (h *Host) Forwardee(object heap.Ref) heap.Ref {
	if header := h.Heap.Header(object); header.Forwarded() {
		return header.Forwardee()
	}
	return object
}

// Unmark clears an object's mark.
func (h *Host) Unmark(object heap.Ref) { h.Heap.SetHeader(object, h.Heap.Header(object).WithoutMark()) }

// References is what the program and its collector share about java.lang.ref.
type References struct {
	// Pending are the References that a collector has dealt with, and that
	// the program's side has yet to put in their queues. They are roots.
	Pending []heap.Ref
	// SoftClock is the virtual time of the last collection in milliseconds, and UsedAfterLast the bytes that it left.
	SoftClock     int64
	UsedAfterLast int
}

// Roots are the references that are held outside the heap.
type Roots interface {
	// VisitRoots calls visit for each root that is not null, and stores what it returns.
	VisitRoots(visit func(heap.Ref) heap.Ref)

	// VisitWeakRoots does the same for references that need not keep their objects
	// alive, such as interned strings and class loaders. If visit returns null, the root is dropped.
	VisitWeakRoots(visit func(heap.Ref) heap.Ref)
}

// GroupedRoots come in groups, for a collector that follows one group to its end before it looks at the next.
type GroupedRoots interface {
	// VisitRootGroups is VisitRoots, but calls follow after each group.
	VisitRootGroups(visit func(heap.Ref) heap.Ref, follow func())
}

// A RootsFunc visits one kind of root, as VisitRoots does.
type RootsFunc func(visit func(heap.Ref) heap.Ref)

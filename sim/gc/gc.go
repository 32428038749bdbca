// Package gc is the boundary between a garbage collector and the rest of the JVM.
//
// A collector sees a heap, a clock and a set of roots, never the interpreter, so
// it can be tested on object graphs built by hand. It describes its spaces as
// data, so no view has to ask which collector it is drawing.
//
// Allocation never collects. When Allocate fails, the scheduler stops the
// program and calls Collect, and the instruction is tried again afterwards, so
// nobody holds an address that the collection has made stale.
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

// A Collector manages the heap.
type Collector interface {
	// Buffer returns a thread's TLAB. It is empty when there are none.
	Buffer(thread int) *Buffer

	// Retire takes back the TLAB of a thread that has ended.
	Retire(thread int)

	// Allocate finds size bytes of free memory, in the thread's TLAB if they fit, or
	// returns 0 if that takes a collection. It takes no step.
	Allocate(thread, size int) (heap.Addr, event.Placement)

	// AllocateTenured finds memory where long-lived objects are kept, or returns 0. It is for
	// the objects that a JVM loads from its archive before anything else is allocated.
	AllocateTenured(size int) heap.Addr

	// Collect runs one pause, from PauseBegan to PauseEnded.
	Collect(request Request)

	// Barrier returns what the program must call when it stores a reference.
	Barrier() Barrier

	// Spaces describes the heap as it stands, also in the middle of a pause.
	Spaces() []Space

	// Resolve returns where the object that a reference stands for is right now. In a pause, a
	// reference may lag behind its object or run ahead of it. The holder is null for a root.
	// What garbage refers to may be gone already; the answer is then null, or no object's address.
	Resolve(holder, target heap.Ref) heap.Ref

	// Summary returns the heap's figures for the log.
	Summary() gclog.Heap

	// Clone copies the collector, between pauses, to work on a clone of its heap.
	Clone(host Host) Collector
}

// A Concurrent collector also works while the program runs. That work is explicit state, not a
// coroutine: the scheduler calls Turn between slices of the program, and may clone in between.
type Concurrent interface {
	// Due returns the virtual time up to which the collector has done its work, or at which it
	// next has any. It returns Never if only the program's doing can give it some.
	Due() time.Duration

	// Turn does a little work, which takes at least one step and moves Due on, but leaves
	// the clock's Elapsed as it was. Or it does nothing, and asks for a pause instead.
	Turn() (request Request, wantsPause bool)

	// Threads returns how many processors the collector is using at present.
	Threads() int

	// Cycle says how far the collector has got.
	Cycle() Cycle
}

// A Request asks for a pause.
type Request struct {
	Cause  event.Cause
	Size   int // the allocation that failed, or 0
	Thread int // whose allocation it was

	// Grant is called as soon as the pause has found room, and makes an object of it. If
	// the pause ends without the call, the heap is out of memory.
	Grant func(heap.Addr, event.Placement)
	// GiveUp, if set, is called instead when there may be room, but collecting has come to take nearly all the time.
	GiveUp func()
}

// A Buffer is a thread-local allocation buffer. The thread
// allocates from it by itself, raising Top as long as that does not pass End.
type Buffer struct {
	Top, End   heap.Addr
	Start      heap.Addr
	WasteLimit int // the most that may be thrown away to get another
}

// A Barrier is told of the program's reference stores into objects.
type Barrier interface {
	// Covers returns the addresses of the objects whose stores matter. It holds until the next pause or humongous object.
	Covers() heap.Range

	// BeforeStore is called while the slot still has its old value.
	BeforeStore(holder heap.Ref, slot heap.Addr, target heap.Ref)

	// Remembers reports whether the collector has the record that it needs of a reference. The verifier asks.
	Remembers(slot heap.Addr, target heap.Ref) bool
}

// A CardTable is a Barrier that does nothing but dirty cards for young collections, and can show them.
type CardTable interface {
	// DirtyCards returns the runs of dirty cards, lowest first, and how many cards that is.
	DirtyCards() (runs []heap.Range, count int)
}

// A Space describes a part of the heap. From Start to Top it is objects, side by side, but for its Gaps.
type Space struct {
	Name event.Space
	Role Role
	heap.Range
	Reserved int // the size that it may grow to
	Top      heap.Addr
	Gaps     []Gap // by address
	Used     int
}

// Usage returns the bytes in use in all of a collector's spaces, and their capacity. A collector whose
// Spaces can be slow, with a great many holes to list, answers by a method of this name.
func Usage(c Collector) (used, capacity int) {
	if gauge, ok := c.(interface{ Usage() (int, int) }); ok {
		return gauge.Usage()
	}
	return Total(c.Spaces())
}

// Total adds up some spaces.
func Total(spaces []Space) (used, capacity int) {
	for _, s := range spaces {
		used, capacity = used+s.Used, capacity+s.Size()
	}
	return used, capacity
}

// A Role is a space's part in the next or the present young collection.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	From
	To
)

// A Gap is a range below a space's top that holds no object.
type Gap struct {
	heap.Range
	Buffered bool // the unused part of a TLAB, which counts as used; otherwise free
}

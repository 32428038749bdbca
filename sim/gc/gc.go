// Package gc is the boundary between a garbage collector and the rest of the JVM.
//
// A collector sees a heap, a clock and a set of roots, never the interpreter, so
// it can be tested on object graphs built by hand. It describes its spaces as
// data, so no view has to ask which collector it is drawing.
//
// Allocation never collects. When Allocate fails, the scheduler stops the
// program and calls Collect, and the instruction is tried again afterwards, so
// nobody holds an address that the collection has made stale.
//
// Every collector is a Collector, and is given a Host (host.go). It may be more besides: Concurrent
// (concurrent.go), Regional (regions.go), Relocating (relocating.go) or Eager (eager.go). The packages
// below this one are the algorithms, and the collectors that are composed of them. Begin with textbook.
package gc

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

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

// Bulky is a collector, or a part of one, whose clones take more than a little of the host's memory.
type Bulky interface {
	// Footprint returns about how many bytes Clone copies.
	Footprint() int
}

// Footprint returns that of a collector or a space, which is 0 unless it is Bulky.
func Footprint(of any) int {
	if bulky, ok := of.(Bulky); ok {
		return bulky.Footprint()
	}
	return 0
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

// Offer takes the result of an allocation. It grants the request if that has found room, and reports whether it has.
func (r Request) Offer(addr heap.Addr, placement event.Placement) bool {
	if addr != 0 {
		r.Grant(addr, placement)
	}
	return addr != 0
}

// Stress counts the pauses that --stress has asked for.
type Stress int

// WantsFull counts one more, and reports whether it is to collect everything. Between two such, objects get to age.
func (s *Stress) WantsFull() bool {
	const period = 4
	*s++
	return *s%period == 0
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

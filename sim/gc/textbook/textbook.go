// Package textbook has the four collectors that every course begins with. No JVM ships them.
//
// Each has one heap of fixed size, with no generations and no TLABs. Three of them trace: when
// the heap is full they stop the program and find what is reachable. They differ in how they get
// the rest back, which is by sweeping (marksweep.go), by copying (copying.go) or by sliding
// (markcompact.go). The fourth never traces. It counts the references to each object, frees the
// object when there are none, and so never frees a cycle (refcount.go).
package textbook

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// base is what the four have in common: a space to allocate in, and the outline of a pause.
type base struct {
	options *flags.Options
	host    gc.Host
	space   space.Space

	noBuffer    gc.Buffer
	collections int
}

// theHeap is the name of a space that is the whole heap.
var theHeap = event.Space{Kind: event.Heap}

func boundsOf(options *flags.Options) heap.Range {
	return heap.Range{Start: heap.Base, End: heap.Base + int(options.Heap.Max)}
}

func (b base) clone(host gc.Host) base {
	b.host, b.space = host, b.space.Clone()
	return b
}

func (b *base) Buffer(int) *gc.Buffer               { return &b.noBuffer }
func (b *base) Retire(int)                          {}
func (b *base) AllocateTenured(int) heap.Addr       { return 0 }
func (b *base) Barrier() gc.Barrier                 { return noBarrier{} }
func (b *base) Footprint() int                      { return gc.Footprint(b.space) }
func (b *base) Spaces() []gc.Space                  { return []gc.Space{b.space.Describe()} }
func (b *base) Resolve(_, target heap.Ref) heap.Ref { return target }

func (b *base) Allocate(_, size int) (heap.Addr, event.Placement) {
	return b.space.Allocate(size), event.Placement{Space: b.space.Name(), Route: event.OnlySpace}
}

// Summary counts the space as an old generation, there being no young one.
func (b *base) Summary() gclog.Heap {
	return gclog.Heap{Old: gclog.Space{Used: int64(b.space.Used()), Capacity: int64(b.space.Bounds().Size())}}
}

// pause reclaims memory once, and if that is not enough, once more with no mercy for soft references.
func (b *base) pause(c gc.Collector, request gc.Request, reclaim func(event.Reason)) {
	clock := b.host.Clock
	start := clock.Elapsed
	clock.Step(gc.PauseCost, event.PauseBegan{Cause: request.Cause, Request: request.Size, Space: b.space.Name(), Free: b.space.Free()})

	attempt := func(reason event.Reason) bool {
		record := gclog.Collection{Kind: gclog.Old, Start: clock.Elapsed, Before: b.Summary()}
		reclaim(reason)
		record.Duration, record.After = clock.Elapsed-record.Start, b.Summary()
		b.host.Log(record.AsPause(plainCause(request.Cause, reason)))
		return request.Size == 0 || request.Offer(c.Allocate(request.Thread, request.Size))
	}
	reason := event.Requested
	switch request.Cause {
	case event.AllocationFailure:
		reason = event.HeapExhausted
	case event.LastDitch:
		reason = event.LastResort
	}
	satisfied := attempt(reason) || attempt(event.LastResort)
	clock.Step(0, event.PauseEnded{Duration: clock.Elapsed - start, Request: request.Size, Satisfied: satisfied})
}

func plainCause(cause event.Cause, reason event.Reason) gclog.Cause {
	switch {
	case reason == event.LastResort:
		return "still no room, clearing soft references"
	case cause == event.AllocationFailure:
		return "no room"
	case cause == event.Stress:
		return "--stress"
	}
	return gc.LoggedCause(cause)
}

// tracingPause is a pause in which each attempt is a collection of the whole heap.
func (b *base) tracingPause(c gc.Collector, request gc.Request, collect func(*references.Processor)) {
	b.pause(c, request, func(reason event.Reason) {
		b.collections++
		before, refs := b.space.Used(), references.New(b.options, b.host)
		refs.ClearAllSoft = reason == event.LastResort
		b.host.Clock.Step(0, event.CollectionBegan{Scope: event.Full, Number: b.collections, Reason: reason})
		collect(refs)
		b.host.Clock.Step(0, event.CollectionEnded{Scope: event.Full, Number: b.collections, Before: before, After: b.space.Used()})
	})
}

// mark marks all that is reachable, and returns how many objects that is.
func (b *base) mark(refs *references.Processor) int {
	marker := trace.NewMarker(b.host, space.List{b.space})
	marker.References = refs
	marker.MarkAll()
	return marker.Count
}

// noBarrier is for a collector that traces the whole heap with the program stopped, and so needs no records.
type noBarrier struct{}

func (noBarrier) Covers() heap.Range                        { return heap.Range{} }
func (noBarrier) BeforeStore(heap.Ref, heap.Addr, heap.Ref) {}
func (noBarrier) Remembers(heap.Addr, heap.Ref) bool        { return true }

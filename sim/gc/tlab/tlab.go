// Package tlab gives each thread a piece of Eden to itself: a thread-local allocation buffer.
//
// Threads that shared Eden's top would have to agree on every allocation. Instead each takes
// a buffer now and then, and fills it without asking anybody. The price is waste: a buffer
// counts as used from the moment it is taken, and what is left of it when the thread moves
// on is lost until the next collection. So buffers are sized for a thread to get through
// about fifty between two collections, and one is only given up when little of it is left.
package tlab

import (
	"cmp"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
	"heaplab/sim/order"
)

// reserve is kept free at the end of each buffer. It leaves room for the filler that
// closes the buffer, and in HotSpot for compiled code to prefetch without leaving it.
const reserve = 576

// Buffers are the TLABs of all threads.
type Buffers struct {
	options    *flags.Options
	threads    []*buffer
	allocating gc.Average // how many threads allocate between two collections
}

type buffer struct {
	gc.Buffer
	thread int

	desired int        // the size of the next buffer
	share   gc.Average // the thread's part of all allocation

	refills, allocated int // since the last collection
}

// New returns the buffers of a JVM that has no threads yet.
func New(options *flags.Options) *Buffers {
	b := &Buffers{options: options, allocating: gc.Average{Weight: options.TLAB.AllocationWeight}}
	b.allocating.Sample(1)
	return b
}

// Clone returns an independent copy.
func (b *Buffers) Clone() *Buffers {
	clone := &Buffers{options: b.options, allocating: b.allocating}
	for _, t := range b.threads {
		copied := *t
		clone.threads = append(clone.threads, &copied)
	}
	return clone
}

// Of returns a thread's buffer.
func (b *Buffers) Of(thread int, eden space.Allocator) *gc.Buffer {
	return &b.find(thread, eden).Buffer
}

func (b *Buffers) find(thread int, eden space.Allocator) *buffer {
	for _, t := range b.threads {
		if t.thread == thread {
			return t
		}
	}
	t := b.newBuffer(thread, eden.Capacity())
	b.threads = append(b.threads, t)
	return t
}

// Allocate finds room in the thread's buffer or in a new one. It returns 0 if the object must go elsewhere.
func (b *Buffers) Allocate(h *heap.Heap, eden space.Allocator, thread, size int) (heap.Addr, event.Route) {
	t, route := b.find(thread, eden), event.InBuffer
	if left := t.End - t.Top; size > left {
		if left > t.WasteLimit {
			// The limit creeps up, or a thread could be stuck for good with a buffer that nothing fits.
			t.WasteLimit += b.options.TLAB.WasteIncrement * heap.WordSize
			return 0, event.Shared
		}
		t.retire(h)
		if !b.refill(t, eden, size) {
			return 0, event.Shared
		}
		route = event.InNewBuffer
	}
	t.Top += size
	return t.Top - size, route
}

// refill takes a buffer with room for an object and the desired size besides, or all that Eden has left.
func (b *Buffers) refill(t *buffer, eden space.Allocator, objectSize int) bool {
	size, least := min(eden.Largest(), t.desired+objectSize), objectSize+reserve
	if b.options.Profile.Release > 8 {
		least = max(least, int(b.options.TLAB.MinSize))
	}
	if size < least {
		return false
	}
	if t.Start = eden.Allocate(size); t.Start == 0 {
		return false
	}
	t.Top, t.End = t.Start, t.Start+size-reserve
	t.refills++
	b.resetWasteLimit(t)
	return true
}

// CountOutside credits a thread with an object that it allocated outside its buffer.
func (b *Buffers) CountOutside(eden space.Allocator, thread, size int) {
	b.find(thread, eden).allocated += size
}

// RetireAll takes every buffer back before a collection, so that Eden can be walked.
func (b *Buffers) RetireAll(h *heap.Heap, eden space.Allocator) {
	b.sampleShares(eden)
	for _, t := range b.threads {
		t.retire(h)
	}
}

// Retire takes back the buffer of a thread that has ended, and forgets the thread.
func (b *Buffers) Retire(h *heap.Heap, thread int) {
	if i := slices.IndexFunc(b.threads, func(t *buffer) bool { return t.thread == thread }); i >= 0 {
		b.threads[i].retire(h)
		b.threads = slices.Delete(b.threads, i, i+1)
	}
}

func (t *buffer) retire(h *heap.Heap) {
	if t.Start != 0 {
		t.allocated += t.Top - t.Start
		h.Fill(t.unused())
		t.Start, t.Top, t.End = 0, 0, 0
	}
}

func (t *buffer) unused() heap.Range { return heap.Range{Start: t.Top, End: t.End + reserve} }

// Gaps returns the unused parts of the buffers, by address.
func (b *Buffers) Gaps() (gaps []gc.Gap) {
	for _, t := range b.threads {
		if t.Start != 0 {
			gaps = append(gaps, gc.Gap{Range: t.unused(), Buffered: true})
		}
	}
	order.Sort(gaps, func(a, b gc.Gap) int { return cmp.Compare(a.Start, b.Start) })
	return gaps
}

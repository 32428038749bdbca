// Package space keeps the books on parts of the heap: which bytes are taken, and which are free.
//
// A Bump space has all its free memory in one piece, so allocating is one addition, but
// it can only be freed as a whole. A FreeList can take back any object, and pays for it
// with a search at each allocation and with holes too small to use. A Segregated space
// saves the search by sorting its holes. Cards remember where in a space the program has stored references.
//
// A space only hands out addresses. Whoever frees memory clears it in the heap.
package space

import (
	"iter"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// An Allocator hands out memory: from one space, or from one region after another.
type Allocator interface {
	Name() event.Space

	// Allocate takes size bytes, or returns 0 if they are not to be had in one piece.
	Allocate(size int) heap.Addr

	// Capacity, Used and Free count bytes. Largest is the most that one Allocate could get.
	Capacity() int
	Used() int
	Free() int
	Largest() int
}

// An Area is some of the heap's addresses, such as a heap.Range.
type Area interface{ Contains(addr heap.Addr) bool }

// A Space is a range of the heap that objects can be put in.
type Space interface {
	Allocator
	Bounds() heap.Range

	// Reset makes the whole space free, and gives it new bounds.
	Reset(bounds heap.Range)

	// Describe says where the objects are.
	Describe() gc.Space

	// Clone returns an independent copy.
	Clone() Space
}

// A Carded space has a card table and can grow, so it can be an old generation.
type Carded interface {
	Space
	Cards() *Cards
	// Top returns the end of the last object.
	Top() heap.Addr
	// Resize moves the end of the space, which must stay at or above the top.
	Resize(capacity int)
}

// A Sweepable space can take back single objects.
type Sweepable interface {
	Space
	// Release frees a range, and returns the hole that it has become part of.
	Release(r heap.Range) heap.Range
}

// Occupied returns the ranges of a space that are filled with objects, lowest first.
func Occupied(s gc.Space) []heap.Range {
	runs := make([]heap.Range, 0, len(s.Gaps)+1)
	start := s.Start
	for _, gap := range s.Gaps {
		if start < gap.Start {
			runs = append(runs, heap.Range{Start: start, End: gap.Start})
		}
		start = gap.End
	}
	if start < s.Top {
		runs = append(runs, heap.Range{Start: start, End: s.Top})
	}
	return runs
}

// Objects yields each object of a space, lowest first, and its size.
func Objects(h *heap.Heap, s gc.Space) iter.Seq2[heap.Ref, int] {
	return func(yield func(heap.Ref, int) bool) {
		for _, run := range Occupied(s) {
			for object, size := range h.Objects(run) {
				if !yield(object, size) {
					return
				}
			}
		}
	}
}

// A Walk is the runs of objects that are yet to be gone through. It is for work that is put down between any two.
type Walk []heap.Range

// Peek returns the next object, or null.
func (w Walk) Peek() heap.Ref {
	if len(w) == 0 {
		return heap.Null
	}
	return heap.RefAt(w[0].Start)
}

// Next is Peek, and goes past the object.
func (w *Walk) Next(h *heap.Heap) heap.Ref {
	object := w.Peek()
	if object != heap.Null {
		run := &(*w)[0]
		if run.Start += h.Size(object); run.Size() == 0 {
			*w = (*w)[1:]
		}
	}
	return object
}

// Empty frees all of a space at once, without looking at what is in it.
func Empty(h *heap.Heap, s Space) {
	h.Clear(heap.Range{Start: s.Bounds().Start, End: s.Describe().Top})
	s.Reset(s.Bounds())
}

// A List is some of a heap's spaces.
type List []Space

// Index returns which of the spaces has an address, or -1.
func (l List) Index(addr heap.Addr) int {
	for i, s := range l {
		if s.Bounds().Contains(addr) {
			return i
		}
	}
	return -1
}

// NameOf returns the name of the space that an object is in.
func (l List) NameOf(object heap.Ref) event.Space { return l[l.Index(object.Addr())].Name() }

// Used returns the bytes in use in all the spaces.
func (l List) Used() (total int) {
	for _, s := range l {
		total += s.Used()
	}
	return total
}

// area is what every kind of space has.
type area struct {
	name   event.Space
	bounds heap.Range
}

// Name returns the space's name.
func (a *area) Name() event.Space { return a.name }

// Rename gives the space another name.
func (a *area) Rename(name event.Space) { a.name = name }

// Bounds returns the space's committed addresses.
func (a *area) Bounds() heap.Range { return a.bounds }

// Capacity returns the space's committed size.
func (a *area) Capacity() int { return a.bounds.Size() }

func (a *area) describe(top heap.Addr, used int) gc.Space {
	return gc.Space{Name: a.name, Range: a.bounds, Reserved: a.Capacity(), Top: top, Used: used}
}

// describeHoles takes holes in address order. One at the very end counts as lying above the top.
func (a *area) describeHoles(holes []heap.Range, used int) gc.Space {
	described := a.describe(a.bounds.End, used)
	described.Gaps = slices.Grow(described.Gaps, len(holes)-min(len(holes), 1))
	for _, hole := range holes {
		if hole.End == a.bounds.End {
			described.Top = hole.Start
		} else if hole.Size() > 0 {
			described.Gaps = append(described.Gaps, gc.Gap{Range: hole})
		}
	}
	return described
}

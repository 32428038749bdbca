package space

import (
	"slices"
	"sort"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A FreeList is a space whose free memory is a list of holes, in address order.
type FreeList struct {
	area
	free int

	// The list is holes followed by ahead. It is cut where memory was last released, so that
	// a sweep, which releases from low to high, only ever adds to the end of holes.
	holes, ahead []heap.Range

	// allocated says that holes have been taken from since the last release, so some may be used up.
	allocated bool
	// tooSmall counts, for each size in words, the leading holes that are known not to fit it.
	tooSmall [64]int
}

// NewFreeList returns a space that is one hole.
func NewFreeList(name event.Space, bounds heap.Range) *FreeList {
	f := &FreeList{area: area{name: name}}
	f.Reset(bounds)
	return f
}

// Allocate takes the start of the first hole that is large enough.
func (f *FreeList) Allocate(size int) heap.Addr {
	f.holes, f.ahead, f.allocated = append(f.holes, f.ahead...), nil, true
	class := min(size/heap.WordSize, len(f.tooSmall)-1)
	for i := f.tooSmall[class]; i < len(f.holes); i++ {
		hole := &f.holes[i]
		if hole.Size() >= size {
			hole.Start += size
			f.free -= size
			return hole.Start - size
		}
		if i == f.tooSmall[class] && hole.Size() < class*heap.WordSize {
			f.tooSmall[class]++
		}
	}
	return 0
}

// Release makes a range free, merges it with its free neighbours, and returns the resulting hole.
func (f *FreeList) Release(r heap.Range) heap.Range {
	f.free += r.Size()
	f.cutAt(r.Start)
	if last := len(f.holes) - 1; last >= 0 && f.holes[last].End == r.Start {
		r.Start, f.holes = f.holes[last].Start, f.holes[:last]
	}
	if len(f.ahead) > 0 && f.ahead[0].Start == r.End {
		r.End, f.ahead = f.ahead[0].End, f.ahead[1:]
	}
	f.holes = append(f.holes, r)
	return r
}

// cutAt leaves the holes below an address in holes, and the others in ahead.
func (f *FreeList) cutAt(addr heap.Addr) {
	if last := len(f.holes) - 1; f.allocated || last >= 0 && f.holes[last].Start > addr {
		f.holes, f.ahead, f.allocated = nil, f.list(), false
		clear(f.tooSmall[:])
	}
	below := sort.Search(len(f.ahead), func(i int) bool { return f.ahead[i].Start > addr })
	f.holes, f.ahead = append(f.holes, f.ahead[:below]...), f.ahead[below:]
}

// list returns the holes, less those that have been used up.
func (f *FreeList) list() []heap.Range {
	return slices.DeleteFunc(slices.Concat(f.holes, f.ahead), func(hole heap.Range) bool { return hole.Size() == 0 })
}

// Used returns the bytes that are in no hole.
func (f *FreeList) Used() int { return f.Capacity() - f.free }

// Free returns the bytes in all the holes together.
func (f *FreeList) Free() int { return f.free }

// Largest returns the size of the largest hole.
func (f *FreeList) Largest() (size int) {
	for _, hole := range f.list() {
		size = max(size, hole.Size())
	}
	return size
}

// Reset makes the space one hole.
func (f *FreeList) Reset(bounds heap.Range) {
	*f = FreeList{area: area{f.name, bounds}, free: bounds.Size(), holes: []heap.Range{bounds}}
}

// Describe says where the objects are.
func (f *FreeList) Describe() gc.Space { return f.describeHoles(f.list(), f.Used()) }

// Clone returns an independent copy.
func (f *FreeList) Clone() Space { return &FreeList{area: f.area, free: f.free, holes: f.list()} }

// Footprint returns about how many bytes Clone copies.
func (f *FreeList) Footprint() int { return 16 * (len(f.holes) + len(f.ahead)) }

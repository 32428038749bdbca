// Package regions is a heap that is cut into pieces of one size, and the marking that goes with it.
//
// A region is a small bump space, so it can only be freed as a whole. But it is small enough to be
// emptied in a short time, and a collector can choose which ones are worth that (table.go). To choose, it has
// to know how much lives in each, which it finds out beside the program, from a snapshot (marking.go).
package regions

import (
	"iter"
	"math/bits"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// Uncommitted is the role of a region that the heap has yet to grow into.
const Uncommitted event.SpaceKind = 0

// A Region is a bump space whose name says what it is being used for. The first region of
// a humongous object stretches over the others, which are left with no bounds of their own.
type Region[N any] struct {
	space.Bump
	Notes N // the collector's own; zero when the region is renewed

	Chosen  bool      // it is being emptied
	TAMS    heap.Addr // the top when marking began; 0 between cycles
	Garbage int       // bytes that are known to be dead

	marked   int       // bytes below the TAMS
	scrubbed heap.Addr // the marks below this have been acted on, and cleared
}

// Number returns the region's place in its table.
func (r *Region[N]) Number() int { return r.Name().Index }

// Role returns what the region is being used for.
func (r *Region[N]) Role() event.SpaceKind { return r.Name().Kind }

// Live returns the bytes that are not known to be dead.
func (r *Region[N]) Live() int { return r.Used() - r.Garbage }

// Objects returns the part that is in use.
func (r *Region[N]) Objects() heap.Range { return heap.Range{Start: r.Bounds().Start, End: r.Top()} }

// A Table is all the regions that a heap can have.
type Table[N any] struct {
	All        []Region[N]
	RegionSize int
	Count      [event.Free + 1]int // by role
	shift      int
}

// NewTable cuts a heap into regions whose size is a power of two, and gives them all one role.
func NewTable[N any](heapSize, regionSize int, role event.SpaceKind) Table[N] {
	t := Table[N]{All: make([]Region[N], heapSize/regionSize), RegionSize: regionSize, shift: bits.TrailingZeros(uint(regionSize))}
	t.Count[Uncommitted] = len(t.All)
	for number := range t.All {
		t.Renew(number, role)
	}
	return t
}

// Copy returns a table with regions of its own.
func (t *Table[N]) Copy() Table[N] {
	clone := *t
	clone.All = slices.Clone(t.All)
	return clone
}

// At returns the region that an address is in. It takes only a shift, which is why all are one size.
func (t *Table[N]) At(addr heap.Addr) *Region[N] { return &t.All[(addr-heap.Base)>>(t.shift&63)] }

// Bounds returns the addresses of a run of regions.
func (t *Table[N]) Bounds(first, count int) heap.Range {
	return heap.Range{Start: heap.Base + first*t.RegionSize, End: heap.Base + (first+count)*t.RegionSize}
}

// Renew makes a region an empty one with a role.
func (t *Table[N]) Renew(number int, role event.SpaceKind) *Region[N] {
	r := &t.All[number]
	t.Count[r.Role()]--
	t.Count[role]++
	*r = Region[N]{Bump: *space.NewBump(event.Region(role, number), t.Bounds(number, 1))}
	return r
}

// Recast gives a region another role, with all that is in it.
func (t *Table[N]) Recast(r *Region[N], role event.SpaceKind) {
	t.Count[r.Role()]--
	t.Count[role]++
	r.Rename(event.Region(role, r.Number()))
}

// Release frees a region, or all of a humongous object's, without looking at what is in it.
func (t *Table[N]) Release(h *heap.Heap, r *Region[N]) {
	h.Clear(r.Objects())
	first := r.Number()
	for i := range r.Capacity() / t.RegionSize {
		t.Renew(first+i, event.Free)
	}
}

// List returns every region as a space.
func (t *Table[N]) List() (list space.List) {
	for i := range t.All {
		list = append(list, &t.All[i])
	}
	return list
}

// With yields the regions that have one of some roles, by address. A humongous object's count as one.
func (t *Table[N]) With(roles ...event.SpaceKind) iter.Seq[*Region[N]] {
	return func(yield func(*Region[N]) bool) {
		for i := range t.All {
			if r := &t.All[i]; slices.Contains(roles, r.Role()) && r.Capacity() > 0 && !yield(r) {
				return
			}
		}
	}
}

// Lowest returns the number of the first region with a role, or -1.
func (t *Table[N]) Lowest(role event.SpaceKind) int {
	for r := range t.With(role) {
		return r.Number()
	}
	return -1
}

// Highest returns the number of the last, or -1.
func (t *Table[N]) Highest(role event.SpaceKind) int {
	i := len(t.All) - 1
	for i >= 0 && t.All[i].Role() != role {
		i--
	}
	return i
}

// IsHumongous reports whether an object is over half a region. It would waste much of one,
// and take long to copy. So it gets as many adjacent regions as it needs, and stays there.
func (t *Table[N]) IsHumongous(size int) bool { return size > t.RegionSize/2 }

// RegionsFor returns how many regions it takes to hold some bytes.
func (t *Table[N]) RegionsFor(size int) int { return (size + t.RegionSize - 1) / t.RegionSize }

// FindRun returns the first of the lowest run of free regions that is long enough, or -1.
func (t *Table[N]) FindRun(length int, mayGrow bool) int {
	found := 0
	for i := range t.All {
		if role := t.All[i].Role(); role != event.Free && (role != Uncommitted || !mayGrow) {
			found = 0
		} else if found++; found == length {
			return i + 1 - length
		}
	}
	return -1
}

// Occupy takes a run of regions for one humongous object.
func (t *Table[N]) Occupy(first, size int) *Region[N] {
	length := t.RegionsFor(size)
	for i := 1; i < length; i++ {
		t.Renew(first+i, event.Humongous).Reset(t.Bounds(first+i, 0))
	}
	r := t.Renew(first, event.Humongous)
	r.Reset(t.Bounds(first, length))
	r.Allocate(size)
	return r
}

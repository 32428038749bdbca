package parallel

import (
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

const (
	youngLabSize = 32 << 10           // HotSpot's YoungPLABSize
	oldLabSize   = 8 << 10            // and OldPLABSize
	closing      = heap.MinObjectSize // what each buffer keeps for a filler
)

// labs is a space as a worker sees it. So as not to contend for each object, it takes a promotion-local
// buffer, a PLAB, and wastes the rest of that when a small object does not fit. Here the copies
// simply lie side by side, and what a buffer has left is only counted until it is given up.
type labs struct {
	space.Space
	heap *heap.Heap
	size int
	grow func(size int) // if the space can
	left int
	full bool // a buffer was not to be had
}

// Free returns the most that one Allocate could get, without growing.
func (l *labs) Free() int {
	if l.full {
		return 0
	}
	return max(l.Space.Free()-l.left, l.left-closing)
}

// Largest is the same as Free.
func (l *labs) Largest() int { return l.Free() }

// Allocate takes a large object's bytes from the space itself.
func (l *labs) Allocate(size int) heap.Addr {
	switch {
	case size+closing <= l.left:
		l.left -= size
	case l.full:
		return 0
	case size > l.size/2:
		if !l.hasRoom(size) {
			return 0
		}
	default:
		l.retire()
		if l.full = !l.hasRoom(l.size); l.full {
			return 0
		}
		l.left = l.size - size
	}
	return l.Space.Allocate(size)
}

func (l *labs) hasRoom(size int) bool {
	if size > l.Space.Free()-l.left && l.grow != nil {
		l.grow(size)
	}
	return size <= l.Space.Free()-l.left
}

// promote is Allocate for old, in which a worker stops looking after its first failure.
func (l *labs) promote(size int) heap.Addr {
	addr := l.Allocate(size)
	l.full = l.full || addr == 0
	return addr
}

func (l *labs) retire() {
	if l.left > 0 {
		start := l.Space.Allocate(l.left)
		l.heap.Fill(heap.Range{Start: start, End: start + l.left})
		l.left = 0
	}
}

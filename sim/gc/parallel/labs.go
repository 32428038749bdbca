package parallel

import (
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

const (
	labSize = 32 << 10           // HotSpot's YoungPLABSize
	closing = heap.MinObjectSize // what each buffer keeps for a filler
)

// labs is the to-space as a worker sees it. So as not to contend for each object, it takes a
// promotion-local buffer, a PLAB, and gives that up when a small object does not fit. The
// copies lie side by side here, and what the buffers waste is put after them in one piece.
type labs struct {
	space.Space
	left, wasted int // of the present buffer, and of those before it
	overflowed   bool
}

func (l *labs) untaken() int { return l.Space.Free() - l.left - l.wasted }

// Free returns the most that one Allocate could get, since what the buffers have wasted is of no use.
func (l *labs) Free() int {
	if l.overflowed {
		return 0
	}
	return max(l.untaken(), l.left-closing)
}

// Largest is the same as Free.
func (l *labs) Largest() int { return l.Free() }

// Allocate takes a large object's bytes from the space itself. Only a buffer that is not to be had counts as an overflow.
func (l *labs) Allocate(size int) heap.Addr {
	switch {
	case size+closing <= l.left:
		l.left -= size
	case l.overflowed:
		return 0
	case size > labSize/2:
		if size > l.untaken() {
			return 0
		}
	default:
		l.wasted, l.left = l.wasted+l.left, 0
		if l.overflowed = l.untaken() < labSize; l.overflowed {
			return 0
		}
		l.left = labSize - size
	}
	return l.Space.Allocate(size)
}

func (l *labs) retire(h *heap.Heap) {
	if waste := l.wasted + l.left; waste > 0 {
		start := l.Space.Allocate(waste)
		h.Fill(heap.Range{Start: start, End: start + waste})
	}
}

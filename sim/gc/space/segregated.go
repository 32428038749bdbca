package space

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// largestExact is the size up to which every size of hole has a list of its own.
const largestExact = 2048

// A Segregated space sorts its holes by size, so that allocating does not mean searching. A small
// object takes a hole of just its size if there is one. Otherwise the smallest that fits is split.
type Segregated struct {
	area
	cards *Cards
	free  int

	exact [largestExact/heap.WordSize + 1][]heap.Addr // by size in words
	large []heap.Range                                // largest first

	// Every filed hole can be found from either end, to merge it with what is freed beside it.
	byStart map[heap.Addr]filed
	byEnd   map[heap.Addr]heap.Addr

	// recent is the hole that was last released into or taken from. It is not filed yet, as it is likely to change again.
	recent heap.Range
}

type filed struct {
	end   heap.Addr
	index int // in its exact list
}

// NewSegregated returns a space that is one hole. The cards may be nil.
func NewSegregated(name event.Space, bounds heap.Range, cards *Cards) *Segregated {
	s := &Segregated{area: area{name: name}, cards: cards}
	s.Reset(bounds)
	return s
}

// Allocate takes the start of the hole that fits best.
func (s *Segregated) Allocate(size int) heap.Addr {
	if hole, found := s.bestFiled(size); found && (s.recent.Size() < size || fitsBetter(hole, s.recent)) {
		s.fileRecent()
		s.unfile(hole)
		s.recent = hole
	} else if s.recent.Size() < size {
		return 0
	}
	addr := s.recent.Start
	s.recent.Start += size
	s.free -= size
	if s.cards != nil {
		s.cards.NoteObject(addr, size)
	}
	return addr
}

// fitsBetter prefers the smaller hole. Of two that are equal it takes the recent one if they are small, and else the lower.
func fitsBetter(filed, recent heap.Range) bool {
	return filed.Size() < recent.Size() || filed.Size() == recent.Size() && filed.Size() > largestExact && filed.Start < recent.Start
}

func (s *Segregated) bestFiled(size int) (hole heap.Range, found bool) {
	if len(s.byStart) > len(s.large) {
		for words := size / heap.WordSize; words < len(s.exact); words++ {
			if list := s.exact[words]; len(list) > 0 {
				start := list[len(list)-1]
				return heap.Range{Start: start, End: start + words*heap.WordSize}, true
			}
		}
	}
	fitting := s.rank(heap.Range{End: size})
	if fitting == 0 {
		return heap.Range{}, false
	}
	return s.large[fitting-1], true
}

// rank returns how many large holes come before this one: those that are larger, or as large and higher.
func (s *Segregated) rank(hole heap.Range) int {
	i, _ := slices.BinarySearchFunc(s.large, hole, func(a, b heap.Range) int {
		return cmp.Or(b.Size()-a.Size(), b.Start-a.Start)
	})
	return i
}

func (s *Segregated) file(hole heap.Range) {
	entry := filed{end: hole.End}
	switch size := hole.Size(); {
	case size == 0:
		return
	case size > largestExact:
		s.large = slices.Insert(s.large, s.rank(hole), hole)
	default:
		list := &s.exact[size/heap.WordSize]
		entry.index, *list = len(*list), append(*list, hole.Start)
	}
	s.byStart[hole.Start], s.byEnd[hole.End] = entry, hole.Start
}

func (s *Segregated) unfile(hole heap.Range) {
	if size := hole.Size(); size > largestExact {
		i := s.rank(hole)
		s.large = slices.Delete(s.large, i, i+1)
	} else {
		list := &s.exact[size/heap.WordSize]
		i, last := s.byStart[hole.Start].index, (*list)[len(*list)-1]
		(*list)[i], s.byStart[last] = last, filed{last + size, i}
		*list = (*list)[:len(*list)-1]
	}
	delete(s.byStart, hole.Start)
	delete(s.byEnd, hole.End)
}

func (s *Segregated) fileRecent() {
	s.file(s.recent)
	s.recent = heap.Range{}
}

// Release frees an object's bytes, merges them with their free neighbours, and returns the resulting hole.
func (s *Segregated) Release(r heap.Range) heap.Range {
	if s.cards != nil {
		s.cards.ForgetObject(r)
	}
	s.free += r.Size()
	if s.recent.End == r.Start {
		r.Start = s.recent.Start
	} else {
		s.fileRecent()
		if start, found := s.byEnd[r.Start]; found {
			s.unfile(heap.Range{Start: start, End: r.Start})
			r.Start = start
		}
	}
	if next, found := s.byStart[r.End]; found {
		s.unfile(heap.Range{Start: r.End, End: next.end})
		r.End = next.end
	}
	s.recent = r
	return r
}

// Used returns the bytes that are in no hole.
func (s *Segregated) Used() int { return s.Capacity() - s.free }

// Free returns the bytes in all the holes together.
func (s *Segregated) Free() int { return s.free }

// Largest returns the size of the largest hole.
func (s *Segregated) Largest() int {
	if len(s.large) > 0 {
		return max(s.large[0].Size(), s.recent.Size())
	}
	words := len(s.exact) - 1
	for words > 0 && len(s.exact[words]) == 0 {
		words--
	}
	return max(words*heap.WordSize, s.recent.Size())
}

// Top returns the end of the last object.
func (s *Segregated) Top() heap.Addr {
	if s.recent.End == s.bounds.End {
		return s.recent.Start
	}
	if start, found := s.byEnd[s.bounds.End]; found {
		return start
	}
	return s.bounds.End
}

// Cards returns the space's card table.
func (s *Segregated) Cards() *Cards { return s.cards }

// Resize moves the end of the space, which must stay at or above the top.
func (s *Segregated) Resize(capacity int) {
	s.fileRecent()
	tail := heap.Range{Start: s.Top(), End: s.bounds.End}
	if tail.Size() > 0 {
		s.unfile(tail)
	}
	s.free += capacity - s.Capacity()
	s.bounds.End = s.bounds.Start + capacity
	s.file(heap.Range{Start: tail.Start, End: s.bounds.End})
}

// Reset makes the space one hole.
func (s *Segregated) Reset(bounds heap.Range) {
	if s.cards != nil {
		s.cards.ForgetObjects()
	}
	*s = Segregated{
		area: area{s.name, bounds}, cards: s.cards, free: bounds.Size(), recent: bounds,
		byStart: map[heap.Addr]filed{}, byEnd: map[heap.Addr]heap.Addr{},
	}
}

// Describe says where the objects are.
func (s *Segregated) Describe() gc.Space {
	// There may be a hole after every object. Flipping a bit at both ends of each puts them in order far sooner than sorting.
	var edges []uint64
	flip := func(addr heap.Addr) {
		word := uint(addr-s.bounds.Start) / heap.WordSize
		for word/64 >= uint(len(edges)) {
			edges = append(edges, make([]uint64, len(edges)+1)...)
		}
		edges[word/64] ^= 1 << (word % 64)
	}
	note := func(start, end heap.Addr) {
		if start < end {
			if flip(start); end < s.bounds.End { // or it would take bits for all of the space
				flip(end)
			}
		}
	}
	note(s.recent.Start, s.recent.End)
	for start, hole := range s.byStart {
		note(start, hole.end)
	}
	holes, inHole := make([]heap.Range, 0, len(s.byStart)+1), false
	for i, set := range edges {
		for ; set != 0; set &= set - 1 {
			addr := s.bounds.Start + (64*i+bits.TrailingZeros64(set))*heap.WordSize
			if inHole = !inHole; inHole {
				holes = append(holes, heap.Range{Start: addr, End: s.bounds.End})
			} else {
				holes[len(holes)-1].End = addr
			}
		}
	}
	return s.describeHoles(holes, s.Used())
}

// Clone returns an independent copy, with cards of its own.
func (s *Segregated) Clone() Space {
	clone := *s
	if s.cards != nil {
		clone.cards = s.cards.Clone()
	}
	clone.large = slices.Clone(s.large)
	clone.byStart, clone.byEnd = maps.Clone(s.byStart), maps.Clone(s.byEnd)
	for words, list := range s.exact {
		clone.exact[words] = slices.Clone(list)
	}
	return &clone
}

// Footprint returns about how many bytes Clone copies: each hole is in a list and in two maps.
func (s *Segregated) Footprint() int { return 80 * len(s.byStart) }

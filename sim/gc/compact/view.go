package compact

import (
	"sort"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// IsSliding reports whether objects are being moved, so that a space's own figures are incomplete.
func (c *Compactor) IsSliding() bool { return c.phase == event.Slide }

// Describe completes a space's description of itself with the objects that are yet to slide out of it.
func (c *Compactor) Describe(s gc.Space) gc.Space {
	rest := c.sliding
	if s.Name != rest.Name || rest.Start == rest.Top {
		return s
	}
	if s.Top < rest.Start {
		s.Gaps = append(s.Gaps, gc.Gap{Range: heap.Range{Start: s.Top, End: rest.Start}})
	}
	s.Top = rest.Top
	s.Used += rest.Top - rest.Start
	for _, gap := range rest.Gaps {
		if gap.Start >= rest.Start {
			s.Gaps = append(s.Gaps, gap)
			s.Used -= gap.Size()
		}
	}
	return s
}

// Resolve returns where the object that a reference stands for is right now.
// From Adjust until its object has slid, a reference is ahead of the facts.
func (c *Compactor) Resolve(holder, target heap.Ref) heap.Ref {
	if c.directory.Index(holder.Addr()) < 0 {
		holder = heap.Null // a pinned object is adjusted with the roots
	}
	if c.directory.Index(target.Addr()) < 0 {
		return target
	}
	switch c.phase {
	case event.Adjust:
		if holder != heap.Null && !c.isDone(holder) {
			return target
		}
		return c.moves[c.arrivingAt(target)].from
	case event.Slide:
		if holder != heap.Null && c.isGarbage(holder) {
			return heap.Null
		}
		if i := c.arrivingAt(target); i >= c.done && i < len(c.moves) {
			return c.moves[i].from
		}
	}
	return target
}

// isDone reports whether Adjust has dealt with an object.
func (c *Compactor) isDone(object heap.Ref) bool {
	return c.host.Heap.Header(object).Marked() && c.done > 0 && c.rank(object) <= c.rank(c.moves[c.done-1].from)
}

// isGarbage reports whether an object that Slide has not yet passed is dead.
func (c *Compactor) isGarbage(object heap.Ref) bool {
	return !c.host.Heap.Header(object).Marked() && (c.done == 0 || c.rank(object) > c.rank(c.moves[c.done-1].to))
}

// arrivingAt returns the number of the move that ends at an address.
func (c *Compactor) arrivingAt(to heap.Ref) int {
	rank := c.rank(to)
	return sort.Search(len(c.moves), func(i int) bool { return c.rank(c.moves[i].to) >= rank })
}

// rank orders addresses as the row of spaces does.
func (c *Compactor) rank(object heap.Ref) int64 {
	return int64(c.directory.Index(object.Addr()))<<32 | int64(object)
}

// Package sweep frees the objects that marking did not reach, and moves nothing.
//
// A sweep walks a space from bottom to top and gives each unmarked object's bytes to the
// free list. It costs time for every object, dead or alive, and leaves the free memory
// in holes between the survivors. Where it has got to is plain data, so it can be
// put down after any Step and taken up again later.
package sweep

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Sweeper goes once through the objects that a space had when the sweep began.
type Sweeper struct {
	host    gc.Host
	space   space.Sweepable
	unswept space.Walk
	keep    func(object heap.Ref)
}

// All sweeps a space in one go, as a phase of its own. Each marked object is passed to keep, whose job it is to unmark it.
func All(host gc.Host, s space.Sweepable, keep func(object heap.Ref)) {
	host.Clock.Step(0, event.PhaseBegan{Phase: event.Sweep})
	for sweeper := New(host, s, keep); sweeper.Step(); {
	}
}

// Garbage is All for a collector that does nothing with the survivors but unmark them.
func Garbage(host gc.Host, s space.Sweepable) {
	All(host, s, func(object heap.Ref) {
		host.Unmark(object)
		host.Spend(gc.VisitCost)
	})
}

// New returns a sweep that has yet to take its first Step.
func New(host gc.Host, s space.Sweepable, keep func(object heap.Ref)) *Sweeper {
	return &Sweeper{host: host, space: s, unswept: space.Occupied(s.Describe()), keep: keep}
}

// Clone returns an independent copy, to work on a clone of the space.
func (s *Sweeper) Clone(host gc.Host, to space.Sweepable, keep func(object heap.Ref)) *Sweeper {
	return &Sweeper{host: host, space: to, unswept: slices.Clone(s.unswept), keep: keep}
}

// Next returns the object that Step takes next, or null.
func (s *Sweeper) Next() heap.Ref { return s.unswept.Peek() }

// Step sweeps one object. It returns false if there was none.
func (s *Sweeper) Step() bool {
	object := s.unswept.Next(s.host.Heap)
	if object == heap.Null {
		return false
	}
	if s.host.Heap.Header(object).Marked() {
		s.keep(object)
	} else {
		s.free(object)
	}
	return true
}

func (s *Sweeper) free(object heap.Ref) {
	dead := s.host.Heap.Describe(object)
	bytes := heap.Range{Start: dead.Addr, End: dead.Addr + dead.Size}
	s.host.Heap.Clear(bytes)
	hole := s.space.Release(bytes)
	if s.host.Clock.Tick(gc.FreeCost) {
		s.host.Clock.Report(event.Swept{Object: dead, Space: s.space.Name(), Hole: hole.Size()})
	}
}

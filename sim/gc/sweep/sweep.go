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
	unswept []heap.Range
	keep    func(object heap.Ref)
}

// Begin starts a sweep. Each marked object is passed to keep, whose job it is to unmark it.
func Begin(host gc.Host, s space.Sweepable, keep func(object heap.Ref)) *Sweeper {
	host.Clock.Step(0, event.PhaseBegan{Phase: event.Sweep})
	return New(host, s, keep)
}

// New is Begin for a collector that announces its own phases.
func New(host gc.Host, s space.Sweepable, keep func(object heap.Ref)) *Sweeper {
	return &Sweeper{host: host, space: s, unswept: space.Occupied(s.Describe()), keep: keep}
}

// Clone returns an independent copy, to work on a clone of the space.
func (s *Sweeper) Clone(host gc.Host, to space.Sweepable, keep func(object heap.Ref)) *Sweeper {
	return &Sweeper{host: host, space: to, unswept: slices.Clone(s.unswept), keep: keep}
}

// Next returns the object that Step takes next, or null.
func (s *Sweeper) Next() heap.Ref {
	if len(s.unswept) == 0 {
		return heap.Null
	}
	return heap.RefAt(s.unswept[0].Start)
}

// Finish sweeps all that is left.
func (s *Sweeper) Finish() {
	for s.Step() {
	}
}

// Step sweeps one object. It returns false if there was none.
func (s *Sweeper) Step() bool {
	if len(s.unswept) == 0 {
		return false
	}
	h, run := s.host.Heap, &s.unswept[0]
	object := heap.RefAt(run.Start)
	if run.Start += h.Size(object); run.Size() == 0 {
		s.unswept = s.unswept[1:]
	}
	if h.Header(object).Marked() {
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

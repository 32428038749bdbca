package inspect

import (
	"slices"

	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// Cards is the card table of the old generation.
type Cards struct {
	Dirty int          // how many
	Runs  []heap.Range // the addresses that those stand for, lowest first
}

func cards(m *machine.Machine) *Cards {
	table, ok := m.Collector.Barrier().(gc.CardTable)
	if !ok {
		return nil
	}
	runs, count := table.DirtyCards()
	return &Cards{count, runs}
}

// holdsYoung reports whether a young collection would find something by searching an object's dirty cards.
func (s *snapshot) holdsYoung(object heap.Ref, size int) bool {
	old := s.m.Collector.Barrier().Covers()
	for _, run := range s.cards.Over(object.Addr(), size) {
		for slot := range s.heap.SlotsWithin(object, run) {
			if target := s.heap.LoadRef(slot); target != heap.Null && !old.Contains(target.Addr()) {
				return true
			}
		}
	}
	return false
}

// Over returns the runs of dirty cards that reach into some bytes.
func (c *Cards) Over(start, size int) []heap.Range {
	first, _ := slices.BinarySearchFunc(c.Runs, start+1, func(run heap.Range, addr int) int { return run.End - addr })
	end, _ := slices.BinarySearchFunc(c.Runs, start+size, func(run heap.Range, addr int) int { return run.Start - addr })
	return c.Runs[first:max(first, end)]
}

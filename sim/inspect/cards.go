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

// Over returns the runs of dirty cards that reach into some bytes.
func (c *Cards) Over(start, size int) []heap.Range {
	first, _ := slices.BinarySearchFunc(c.Runs, start+1, func(run heap.Range, addr int) int { return run.End - addr })
	end, _ := slices.BinarySearchFunc(c.Runs, start+size, func(run heap.Range, addr int) int { return run.Start - addr })
	return c.Runs[first:max(first, end)]
}

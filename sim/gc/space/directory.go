package space

import (
	"cmp"
	"slices"

	"heaplab/sim/heap"
	"heaplab/sim/order"
)

// A Directory is List.Index for thousands of spaces, whose bounds do not change meanwhile.
type Directory struct {
	entries []entry // by address
	last    entry   // the next question is likely to have the same answer
}

type entry struct {
	heap.Range
	index int
}

// NewDirectory returns a directory of the spaces.
func NewDirectory(spaces List) Directory {
	var d Directory
	for i, s := range spaces {
		if s.Bounds().Size() > 0 {
			d.entries = append(d.entries, entry{s.Bounds(), i})
		}
	}
	order.Sort(d.entries, func(a, b entry) int { return cmp.Compare(a.Start, b.Start) })
	return d
}

// Index returns which of the spaces has an address, or -1.
func (d *Directory) Index(addr heap.Addr) int {
	if d.last.Contains(addr) {
		return d.last.index
	}
	i, _ := slices.BinarySearchFunc(d.entries, addr, func(e entry, addr heap.Addr) int { return cmp.Compare(e.End-1, addr) })
	if i == len(d.entries) || !d.entries[i].Contains(addr) {
		return -1
	}
	d.last = d.entries[i]
	return d.last.index
}

package gc

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Space describes a part of the heap. From Start to Top it is objects, side by side, but for its Gaps.
type Space struct {
	Name event.Space
	Role Role
	heap.Range
	Reserved int // the size that it may grow to
	Top      heap.Addr
	Gaps     []Gap // by address
	Used     int
}

// A Role is a space's part in the next or the present young collection.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	From
	To
)

// A Gap is a range below a space's top that holds no object.
type Gap struct {
	heap.Range
	Buffered bool // the unused part of a TLAB, which counts as used; otherwise free
}

// Usage returns the bytes in use in all of a collector's spaces, and their capacity. A collector whose
// Spaces can be slow, with a great many holes to list, answers by a method of this name.
func Usage(c Collector) (used, capacity int) {
	if gauge, ok := c.(interface{ Usage() (int, int) }); ok {
		return gauge.Usage()
	}
	return Total(c.Spaces())
}

// Total adds up some spaces.
func Total(spaces []Space) (used, capacity int) {
	for _, s := range spaces {
		used, capacity = used+s.Used, capacity+s.Size()
	}
	return used, capacity
}

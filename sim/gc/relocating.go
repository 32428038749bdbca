package gc

import "heaplab/sim/heap"

// A Relocating collector moves objects while the program runs. Meanwhile a slot may hold the address that an object
// used to have, also between pauses, so onlookers have to Resolve it. A root never does.
type Relocating interface {
	// IsRelocating reports whether that is so now. It only changes in a pause, or in the collector's turn.
	IsRelocating() bool

	// Load is the load barrier, by which the program must then read every reference. It takes no step.
	Load(holder heap.Ref, slot heap.Addr) heap.Ref
}

// IsRelocating reports whether a collector has its load barrier on.
func IsRelocating(c Collector) bool {
	relocating, ok := c.(Relocating)
	return ok && relocating.IsRelocating()
}

// A Relocation is how far such a collector has got.
type Relocation struct {
	BarrierOn  bool
	Departures []Departure // in the order in which it goes through them
}

// A Departure is one region's survivors on their way to another.
type Departure struct {
	From, To   int
	Live, Left int // bytes: all of them, and those that have yet to move
}

package gc

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Regional collector cuts its heap into regions of one size. Its Spaces are the committed
// ones, by address, except that the regions of a humongous object make one space together.
type Regional interface {
	Regions() Regions
}

// Regions is what there is to know of them besides.
type Regions struct {
	Size, Count int // of a region; how many there can be
	EdenTarget  int // how many Eden may take before the next pause
	Crowding    event.Crowding
	// Choice is the collection set of the present pause, or else the one that the next is expected to have.
	Choice event.CollectionSetChosen
	Each   []Region // one for each of the Spaces
	// Relocation is set if regions are emptied while the program runs. There are then no generations, and no Choice.
	Relocation *Relocation
}

// A Region is what a collector knows of one.
type Region struct {
	// TAMS is the top at mark start. What lies above counts as alive. It is 0 unless a cycle is judging the region.
	TAMS heap.Addr
	// Chosen says that the region is being evacuated.
	Chosen     bool
	Remembered []Referrer
}

// A Referrer is a part of a remembered set: another region, and how many of its cards may point into this one.
type Referrer struct{ Region, Cards int }

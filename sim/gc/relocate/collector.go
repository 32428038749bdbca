// Package relocate is a collector that compacts the heap while the program runs. It is a model
// of the idea behind ZGC and Shenandoah, and is neither of them.
//
// G1 marks beside the program, but stops it to move objects, since nothing else keeps the program from
// using an old copy. Here a load barrier does (barrier.go). It looks at every reference that the program
// reads from the heap, and hands over the object's new address instead; if need be it moves the object first.
// The roots are put right in a pause, so the program never holds an old address, and never writes to an old copy.
//
// The heap is regions of one size, with no generations (allocate.go). A cycle marks from a snapshot as G1's does, and
// then chooses the emptiest regions (cycle.go). It copies out what lives there, corrects the references that the
// program has not happened to read, and frees the regions (relocate.go). Its two pauses depend on the
// roots, not on the heap. The price is the barrier, and room: a program that runs out has to wait (stall.go).
package relocate

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/regions"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

type region = regions.Region[notes]

// notes are what this collector keeps for a region, during a cycle.
type notes struct {
	into     int       // of a chosen region: the number of the one that its survivors go to
	left     int       // and how many of their bytes have yet to go
	isTarget bool      // its room is promised to such survivors
	stale    heap.Addr // the objects below this may hold old addresses
}

type collector struct {
	options *flags.Options
	host    gc.Host

	regions.Table[notes]
	filling  int // the region that the program allocates in, or -1
	used     int
	noBuffer gc.Buffer

	threshold int    // the bytes in use at which a cycle begins
	cycle     *cycle // nil between cycles
	progress  gc.Progress
	due       time.Duration
}

// New returns a collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host) gc.Collector {
	c := &collector{options: options, host: host, filling: -1}
	c.Table = regions.NewTable[notes](int(options.Heap.Max), int(options.Heap.Region), event.Free)
	c.progress.Stages = stages
	c.setThreshold()
	return c
}

func (c *collector) Clone(host gc.Host) gc.Collector {
	clone := *c
	clone.host, clone.Table = host, c.Copy()
	if c.cycle != nil {
		clone.cycle = new(*c.cycle)
		clone.cycle.Marking = c.cycle.Clone(host, &clone.Table)
	}
	return &clone
}

func (c *collector) capacity() int { return len(c.All) * c.RegionSize }

// Usage is for gc.Usage.
func (c *collector) Usage() (used, capacity int) { return c.used, c.capacity() }

// Summary counts the heap as an old generation, there being no young one.
func (c *collector) Summary() gclog.Heap {
	return gclog.Heap{Old: gclog.Space{Used: int64(c.used), Capacity: int64(c.capacity())}}
}

func (c *collector) Spaces() (spaces []gc.Space) {
	for r := range c.With(event.Free, event.Heap, event.Humongous) {
		spaces = append(spaces, r.Describe())
	}
	return spaces
}

// Regions implements gc.Regional.
func (c *collector) Regions() gc.Regions {
	described := gc.Regions{
		Size: c.RegionSize, Count: len(c.All), Relocation: &gc.Relocation{BarrierOn: c.IsRelocating()},
		Crowding: event.Crowding{Occupied: c.used, Threshold: c.threshold, Capacity: c.capacity()},
	}
	for r := range c.With(event.Free, event.Heap, event.Humongous) {
		described.Each = append(described.Each, gc.Region{TAMS: r.TAMS, Chosen: r.Chosen})
	}
	if c.cycle != nil {
		for _, number := range c.cycle.chosen {
			r := &c.All[number]
			described.Relocation.Departures = append(described.Relocation.Departures,
				gc.Departure{From: number, To: r.Notes.into, Live: r.Live(), Left: r.Notes.left})
		}
	}
	return described
}

// Colour implements gc.Tricolour.
func (c *collector) Colour(object heap.Ref) gc.Colour {
	if !c.isMarking() {
		return gc.NoColour
	}
	return c.cycle.Colour(object)
}

// Dirty is never true: marking goes back to nothing.
func (c *collector) Dirty(heap.Ref) bool { return false }

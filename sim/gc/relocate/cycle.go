package relocate

import (
	"cmp"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/census"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/regions"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
	"heaplab/sim/order"
)

var stages = []gc.Stage{
	{Phase: event.InitialMark},
	{Phase: event.ConcurrentMark, Concurrent: true, Logged: gclog.ConcurrentMark},
	{Phase: event.Remark},
	{Phase: event.Relocate, Concurrent: true, Logged: gclog.ConcurrentRelocate},
	{Phase: event.Remap, Concurrent: true, Logged: gclog.ConcurrentRemap},
}

// A cycle is all that there is to know of the collection under way.
type cycle struct {
	*regions.Marking[notes]
	zeal zeal

	chosen    []int     // the regions that are being emptied, emptiest first; never changed in place
	emptied   int       // how many of them have been gone through
	next      heap.Addr // how far the one after those has
	remapping int       // a region's number

	began time.Duration
	freed int
}

// A zeal is how much copying a cycle thinks worth while.
type zeal uint8

const (
	thrifty  zeal = iota // regions whose contents are a quarter garbage; half of the free ones stay the program's
	thorough             // those with any garbage, since the program is waiting
	packing              // also those above a free one, since it is waiting for a run of them
)

// beginCycle is the first pause's work. It takes the snapshot, and greys what the roots refer to.
func (c *collector) beginCycle(trigger event.Trigger, zeal zeal) {
	clock := c.host.Clock
	y := &cycle{zeal: zeal, began: clock.Elapsed}
	y.Marking = regions.NewMarking(c.host, &c.Table, event.Heap, event.Humongous)
	y.Marker.References = references.New(c.options, c.host)
	y.Marker.References.ClearAllSoft = trigger == event.LastChance
	c.cycle = y
	c.progress.Begin()
	clock.Step(0, event.CycleBegan{Number: c.progress.Number, Trigger: trigger, Used: c.used, Capacity: c.capacity()})
	y.Roots()
	c.progress.Enter(event.ConcurrentMark)
}

// remark is the second pause's work. It finishes marking, and gets relocation as far as the program can go on.
func (c *collector) remark() {
	y, clock := c.cycle, c.host.Clock
	c.progress.Enter(event.Remark)
	clock.Step(0, event.PhaseBegan{Phase: event.Remark})
	y.Finish()
	y.Marker.References.Process(y.Marker)
	y.Settle()
	c.freeEmpty()
	clock.Step(time.Duration(c.Count[event.Heap])*gc.CardCost, c.choose())
	c.host.Roots.VisitRoots(c.relocateRoot)
	c.host.Roots.VisitWeakRoots(c.relocateRoot)
	c.progress.Enter(event.Relocate)
}

// freeEmpty frees the regions where nothing lives, which takes no copying at all.
func (c *collector) freeEmpty() {
	h, clock := c.host.Heap, c.host.Clock
	c.free(true, func(r *region) bool { return r.Live() == 0 })
	for r := range c.With(event.Humongous) {
		if r.Live() == 0 {
			freed := event.HumongousFreed{Object: h.Describe(heap.RefAt(r.Bounds().Start)), Regions: r.Capacity() / c.RegionSize}
			if c.release(r); clock.Tick(gc.FreeCost) {
				clock.Report(freed)
			}
		}
	}
}

// free releases some of the ordinary regions, in one step.
func (c *collector) free(byMarking bool, isDue func(*region) bool) {
	freed := event.RegionsFreed{Marking: byMarking}
	for r := range c.With(event.Heap) {
		if isDue(r) {
			freed.Regions, freed.Garbage = append(freed.Regions, r.Number()), freed.Garbage+r.Garbage
			c.release(r)
		}
	}
	if len(freed.Regions) > 0 {
		c.host.Clock.Step(time.Duration(len(freed.Regions))*gc.FreeCost, freed)
	}
}

// choose takes the emptiest regions, as far as free ones can hold their survivors. All
// of one region's go to the same place, so they are sure to fit in whatever order they come.
func (c *collector) choose() event.RelocationChosen {
	y, candidates := c.cycle, c.candidates()
	choice, spare := event.RelocationChosen{Candidates: len(candidates)}, c.Count[event.Free]
	if y.zeal == thrifty {
		spare = (spare + 1) / 2
	}
	into, room := 0, 0
	for _, r := range candidates {
		if r.Live() > room {
			if choice.Targets == spare {
				break
			}
			into, room = c.Lowest(event.Free), c.RegionSize
			c.Renew(into, event.Heap).Notes.isTarget = true
			choice.Targets++
		}
		r.Chosen, r.Notes.into, r.Notes.left, room = true, into, r.Live(), room-r.Live()
		choice.Regions, choice.Live, choice.Garbage = append(choice.Regions, r.Number()), choice.Live+r.Live(), choice.Garbage+r.Garbage
	}
	y.chosen, c.filling = choice.Regions, -1
	return choice
}

// candidates returns the regions that are worth emptying, emptiest first.
func (c *collector) candidates() (list []*region) {
	zeal, firstFree := c.cycle.zeal, c.Lowest(event.Free)
	for r := range c.With(event.Heap) {
		if 4*r.Garbage >= r.Used() || zeal >= thorough && r.Garbage > 0 || zeal == packing && r.Number() > firstFree {
			list = append(list, r)
		}
	}
	order.Sort(list, func(a, b *region) int { return cmp.Compare(a.Live(), b.Live()) })
	return list
}

// freeChosen is for when every reference has been remapped. Only now can the forwarding addresses go.
func (c *collector) freeChosen() {
	c.cycle.chosen = nil
	c.free(false, func(r *region) bool { return r.Chosen })
}

func (c *collector) endCycle() {
	y, clock := c.cycle, c.host.Clock
	var inUse []heap.Range
	for r := range c.With(event.Heap, event.Humongous) {
		r.Notes, inUse = notes{}, append(inUse, r.Objects())
	}
	y.End()
	c.cycle, c.host.References.UsedAfterLast = nil, c.used
	c.progress.End()
	c.setThreshold()

	ended := event.CycleEnded{Number: c.progress.Number, Freed: y.freed, Duration: max(0, clock.Elapsed-y.began)}
	ended.Floating, ended.FloatingObjects = census.Garbage(c.host, inUse)
	c.host.EndPhase(gclog.ConcurrentPhase{Name: gclog.ConcurrentCycle, Start: y.began, Reclaimed: int64(y.freed)})
	clock.Step(0, ended)
}

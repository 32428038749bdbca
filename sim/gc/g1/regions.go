package g1

import (
	"iter"

	"heaplab/sim/event"
	"heaplab/sim/gc/regions"
	"heaplab/sim/gc/space"
)

type (
	region = regions.Region[notes]
	table  = regions.Table[notes]
)

// notes are what only G1 keeps for a region.
type notes struct {
	remembered rememberedSet

	age      int  // of an Eden region: how many were taken before it since the last pause
	archived bool // it holds the JVM's archived objects, which the program never writes to
	unproven bool // a humongous object that this pause has yet to meet a reference to
	// untracked is a humongous object whose remembered set JDK 21 has dropped in a full collection, until a cycle rebuilds it.
	untracked bool
}

const uncommitted = regions.Uncommitted

func isOld(r *region) bool { return r.Role() == event.Old || r.Role() == event.Humongous }

func (c *collector) inUse() iter.Seq[*region] {
	return c.With(event.Eden, event.Survivor, event.Old, event.Humongous)
}

func (c *collector) committed() int { return len(c.All) - c.Count[uncommitted] }
func (c *collector) capacity() int  { return c.committed() * c.RegionSize }

// commit grows the heap by that many regions, as far as it can.
func (c *collector) commit(count int) {
	for r := range c.With(uncommitted) {
		if count--; count < 0 {
			return
		}
		c.Recast(r, event.Free)
	}
}

// release frees a region, or all of a humongous object's.
func (c *collector) release(r *region) {
	if isOld(r) {
		c.cards.ForgetWithin(r.Bounds())
	}
	if r == c.old.current() {
		c.old.stop()
	}
	c.Release(c.host.Heap, r)
}

func asSpaces(members iter.Seq[*region]) (list space.List) {
	for r := range members {
		list = append(list, r)
	}
	return list
}

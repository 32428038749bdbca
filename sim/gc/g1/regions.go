package g1

import (
	"iter"
	"math/bits"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// uncommitted is the role of a region that the heap has yet to grow into.
const uncommitted event.SpaceKind = 0

// A region is a small bump space, whose name says what it is being used for. The first region
// of a humongous object stretches over the others, which are left with no bounds of their own.
type region struct {
	space.Bump
	remembered rememberedSet

	age      int  // of an Eden region: how many were taken before it since the last pause
	archived bool // it holds the JVM's archived objects, which the program never writes to
	chosen   bool // it is in the collection set
	unproven bool // a humongous object that this pause has yet to meet a reference to

	tams     heap.Addr // the top when marking began; 0 between cycles
	marked   int       // bytes below that
	scrubbed heap.Addr // the marks below this have been acted on, and cleared
	garbage  int       // bytes that are known to be dead
}

func (r *region) number() int           { return r.Name().Index }
func (r *region) role() event.SpaceKind { return r.Name().Kind }
func (r *region) isOld() bool           { return r.role() == event.Old || r.role() == event.Humongous }
func (r *region) live() int             { return r.Used() - r.garbage }
func (r *region) objects() heap.Range   { return heap.Range{Start: r.Bounds().Start, End: r.Top()} }

// A table is all the regions that the heap can have.
type table struct {
	regions    []region
	regionSize int
	shift      int
	count      [event.Free + 1]int // by role
}

func newTable(whole heap.Range, regionSize int) table {
	t := table{regions: make([]region, whole.Size()/regionSize), regionSize: regionSize, shift: bits.TrailingZeros(uint(regionSize))}
	t.count[uncommitted] = len(t.regions)
	for number := range t.regions {
		t.renew(number, uncommitted)
	}
	return t
}

func (t *table) clone() table {
	clone := *t
	clone.regions = slices.Clone(t.regions)
	for i := range clone.regions {
		clone.regions[i].remembered.share()
	}
	return clone
}

// at returns the region that an address is in. It takes only a shift, which is why all are one size.
func (t *table) at(addr heap.Addr) *region { return &t.regions[(addr-heap.Base)>>(t.shift&63)] }

func (t *table) bounds(first, count int) heap.Range {
	return heap.Range{Start: heap.Base + first*t.regionSize, End: heap.Base + (first+count)*t.regionSize}
}

// renew makes a region an empty one with a role.
func (t *table) renew(number int, role event.SpaceKind) *region {
	r := &t.regions[number]
	t.count[r.role()]--
	t.count[role]++
	*r = region{Bump: *space.NewBump(event.Region(role, number), t.bounds(number, 1))}
	return r
}

// recast gives a region another role, with all that is in it.
func (t *table) recast(r *region, role event.SpaceKind) {
	t.count[r.role()]--
	t.count[role]++
	r.Rename(event.Region(role, r.number()))
}

// with yields the regions that have one of some roles, by address. A humongous object's count as one.
func (t *table) with(roles ...event.SpaceKind) iter.Seq[*region] {
	return func(yield func(*region) bool) {
		for i := range t.regions {
			if r := &t.regions[i]; slices.Contains(roles, r.role()) && r.Capacity() > 0 && !yield(r) {
				return
			}
		}
	}
}

func (t *table) inUse() iter.Seq[*region] {
	return t.with(event.Eden, event.Survivor, event.Old, event.Humongous)
}

func (t *table) committed() int { return len(t.regions) - t.count[uncommitted] }
func (t *table) capacity() int  { return t.committed() * t.regionSize }

// lowest and highest return the number of a region with a role, or -1.
func (t *table) lowest(role event.SpaceKind) int {
	for i := range t.regions {
		if t.regions[i].role() == role {
			return i
		}
	}
	return -1
}

func (t *table) highest(role event.SpaceKind) int {
	i := len(t.regions) - 1
	for i >= 0 && t.regions[i].role() != role {
		i--
	}
	return i
}

// commit grows the heap by that many regions, as far as it can.
func (t *table) commit(count int) {
	for r := range t.with(uncommitted) {
		if count--; count < 0 {
			return
		}
		t.recast(r, event.Free)
	}
}

// release frees a region, or all of a humongous object's, without looking at what is in it.
func (c *collector) release(r *region) {
	c.host.Heap.Clear(r.objects())
	if r.isOld() {
		c.cards.ForgetWithin(r.Bounds())
	}
	if r == c.old.current() {
		c.old.stop()
	}
	first := r.number()
	for i := range r.Capacity() / c.regionSize {
		c.renew(first+i, event.Free)
	}
}

func asSpaces(regions iter.Seq[*region]) (list space.List) {
	for r := range regions {
		list = append(list, r)
	}
	return list
}

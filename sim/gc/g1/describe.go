package g1

import (
	"sort"

	"iter"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

func (c *collector) listed() iter.Seq[*region] {
	return c.With(event.Free, event.Eden, event.Survivor, event.Old, event.Humongous)
}

func (c *collector) Spaces() []gc.Space {
	spaces, gaps := make([]gc.Space, 0, c.committed()), c.tlabs.Gaps()
	for r := range c.listed() {
		described := r.Describe()
		for ; len(gaps) > 0 && gaps[0].Start < described.End; gaps = gaps[1:] {
			described.Gaps = append(described.Gaps, gaps[0])
		}
		if c.compactor != nil {
			if described = c.compactor.Describe(described); described.Used == 0 {
				described.Name.Kind = event.Free
			}
		}
		spaces = append(spaces, described)
	}
	return spaces
}

// usedBy adds up the regions with some roles. JDK 21 counts all of a humongous object's last region.
func (c *collector) usedBy(roles ...event.SpaceKind) (total int) {
	for r := range c.With(roles...) {
		if r.Role() == event.Humongous && c.modern() {
			total += r.Capacity()
		} else {
			total += r.Used()
		}
	}
	return total
}

func (c *collector) oldUsed() int { return c.usedBy(event.Old, event.Humongous) }
func (c *collector) used() int {
	return c.usedBy(event.Eden, event.Survivor, event.Old, event.Humongous)
}

// Usage is for gc.Usage.
func (c *collector) Usage() (used, capacity int) {
	if c.compactor != nil && c.compactor.IsSliding() {
		return gc.Total(c.Spaces())
	}
	return c.used(), c.capacity()
}

func (c *collector) Summary() gclog.Heap {
	figures := func(used, regions int) gclog.Space {
		return gclog.Space{Used: int64(used), Capacity: int64(regions * c.RegionSize)}
	}
	eden, survivors := min(max(c.eden.limit, c.Count[event.Eden]), c.Count[event.Eden]+c.Count[event.Free]), c.Count[event.Survivor]
	summary := gclog.Heap{
		Eden: figures(c.usedBy(event.Eden), eden),
		From: figures(c.usedBy(event.Survivor), survivors),
		Old:  figures(c.oldUsed(), c.committed()-eden-survivors),
		Regions: gclog.Regions{
			Size: int64(c.RegionSize), Eden: c.Count[event.Eden], Survivor: survivors, Old: c.Count[event.Old], Humongous: c.Count[event.Humongous],
			EdenTarget: c.eden.limit, SurvivorLimit: c.survivors.limit,
		},
	}
	if r := c.eden.current(); r != nil {
		summary.Regions.Filling = int64(r.Used())
	}
	return summary
}

// Regions implements gc.Regional.
func (c *collector) Regions() gc.Regions {
	regions := gc.Regions{Size: c.RegionSize, Count: len(c.All), EdenTarget: c.eden.limit, Crowding: c.crowding(0)}
	if c.choice != nil {
		regions.Choice = *c.choice
	} else {
		regions.Choice = c.choose(c.eden.limit, len(c.candidates) > 0)
	}
	for r := range c.listed() {
		regions.Each = append(regions.Each, gc.Region{TAMS: r.TAMS, Chosen: r.Chosen, Remembered: c.referrers(r)})
	}
	return regions
}

// referrers counts the cards of a remembered set region by region, without looking at each.
func (c *collector) referrers(r *region) (list []gc.Referrer) {
	for cards := r.Notes.remembered.list(); len(cards) > 0; {
		from := c.At(c.cards.Bounds(int(cards[0])).Start)
		count := sort.Search(len(cards), func(i int) bool { return c.At(c.cards.Bounds(int(cards[i])).Start) != from })
		if cards = cards[count:]; isOld(from) {
			list = append(list, gc.Referrer{Region: from.Number(), Cards: count})
		}
	}
	return list
}

// Colour implements gc.Tricolour. Only old objects are marked.
func (c *collector) Colour(object heap.Ref) gc.Colour {
	if c.cycle == nil || !isOld(c.At(object.Addr())) {
		return gc.NoColour
	}
	return c.cycle.Colour(object)
}

// Dirty is never true: marking goes back to nothing.
func (c *collector) Dirty(heap.Ref) bool { return false }

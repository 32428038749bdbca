package g1

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

func (c *collector) Barrier() gc.Barrier { return c }

func (c *collector) Covers() heap.Range { return c.covered }

// cover follows a pause. A store into a young object only matters to marking, and the young regions lie high.
func (c *collector) cover() {
	if c.isMarking() {
		c.covered = c.Bounds(0, len(c.All))
		return
	}
	c.covered = c.Bounds(0, 0)
	for r := range c.With(event.Old, event.Humongous) {
		if !r.Notes.archived {
			c.covered.End = r.Bounds().End
		}
	}
}

// BeforeStore is G1's two write barriers. The first saves the reference that is
// about to be lost, for marking. The second files the new one, for evacuation.
func (c *collector) BeforeStore(holder heap.Ref, slot heap.Addr, target heap.Ref) {
	if c.isMarking() {
		c.log(c.host.Heap.LoadRef(slot), holder)
	}
	if target != heap.Null && isOld(c.At(slot)) {
		c.Remember(slot, target)
	}
}

// KeepAlive implements gc.Snapshotting.
func (c *collector) KeepAlive(object heap.Ref) {
	if c.isMarking() {
		c.log(object, heap.Null)
	}
}

func (c *collector) log(object, holder heap.Ref) {
	if !c.options.NoBarrier {
		c.cycle.Log(object, holder)
	}
}

// IsOld implements evacuate.Remembered.
func (c *collector) IsOld(addr heap.Addr) bool {
	r := c.At(addr)
	return isOld(r) && !r.Chosen
}

// Remember files a reference from an old object with the region that it leads into. The young
// regions' references need no filing, since every collection set has all of those regions.
func (c *collector) Remember(slot heap.Addr, target heap.Ref) {
	if into := c.At(target.Addr()); into != c.At(slot) {
		into.Notes.remembered.add(int32(c.cards.Number(slot)))
	}
}

func (c *collector) Remembers(slot heap.Addr, target heap.Ref) bool {
	from, into := c.At(slot), c.At(target.Addr())
	_, filed := slices.BinarySearch(into.Notes.remembered.list(), int32(c.cards.Number(slot)))
	return filed || from == into || !isOld(from)
}

// cardsInto returns a region's remembered set, less the cards of regions that have been freed since.
func (c *collector) cardsInto(r *region) (cards []heap.Range) {
	for _, number := range r.Notes.remembered.list() {
		if card := c.cards.Bounds(int(number)); isOld(c.At(card.Start)) {
			cards = append(cards, card)
		}
	}
	return cards
}

// A rememberedSet is the cards elsewhere that may hold a reference into a region. Nothing is taken
// out when a reference is overwritten. New cards are appended, and sorted in when there are many.
type rememberedSet struct {
	cards  []int32 // never changed in place, so that clones can share them
	sorted int
}

func (s *rememberedSet) add(card int32) {
	if last := len(s.cards) - 1; last >= 0 && s.cards[last] == card {
		return
	}
	if s.cards = append(s.cards, card); len(s.cards) > 4*s.sorted+256 {
		s.list()
	}
}

// list returns each card once, in order.
func (s *rememberedSet) list() []int32 {
	if s.sorted < len(s.cards) {
		s.cards = slices.Clone(s.cards)
		slices.Sort(s.cards)
		s.cards = slices.Compact(s.cards)
		s.sorted = len(s.cards)
	}
	return s.cards
}

func (s *rememberedSet) share() { s.cards = slices.Clip(s.cards) }

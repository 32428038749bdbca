package space

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// CardSize is how many bytes of the heap one card stands for.
const CardSize = 512

// Cards is a card table. A young collection does not trace the old generation, yet must
// find the old objects that refer to young ones. So the program dirties a card whenever
// it stores a reference there, and the collector searches only the dirty cards.
//
// A card may begin in the middle of an object, so beside the table there is a block
// offset table, which says for each card where that object starts.
type Cards struct {
	covered heap.Range
	young   heap.Range  // the references worth remembering lead here
	table   heap.Memory // a bool for each card
	starts  heap.Memory // a Ref for each card
	dirty   []int       // the dirty cards, so that finding them does not mean reading the table
}

const refSize = 4

// NewCards returns clean cards that remember references from covered into young.
func NewCards(covered, young heap.Range) *Cards {
	count := covered.Size() / CardSize
	return &Cards{covered: covered, young: young, table: heap.NewMemory(count), starts: heap.NewMemory(count * refSize)}
}

// Clone returns an independent copy.
func (c *Cards) Clone() *Cards {
	return &Cards{c.covered, c.young, c.table.Clone(), c.starts.Clone(), slices.Clone(c.dirty)}
}

func (c *Cards) cardOf(addr heap.Addr) int { return (addr - c.covered.Start) / CardSize }

func (c *Cards) startOf(card int) heap.Addr { return c.covered.Start + card*CardSize }

// NoteObject enters a new object in the block offset table.
func (c *Cards) NoteObject(addr heap.Addr, size int) {
	for card := c.cardOf(addr + CardSize - 1); c.startOf(card) < addr+size; card++ {
		heap.Store(&c.starts, card*refSize, heap.RefAt(addr))
	}
}

// Covers returns the addresses that have cards.
func (c *Cards) Covers() heap.Range { return c.covered }

// BeforeStore is the write barrier. Like HotSpot's, it does not stop to ask what is being stored.
func (c *Cards) BeforeStore(_ heap.Ref, slot heap.Addr, _ heap.Ref) {
	if c.covered.Contains(slot) {
		c.Dirty(slot)
	}
}

// Remembers reports whether a young collection would find a reference, or has no need to.
func (c *Cards) Remembers(slot heap.Addr, target heap.Ref) bool {
	return !c.covered.Contains(slot) || !c.young.Contains(target.Addr()) || heap.Load[bool](&c.table, c.cardOf(slot))
}

// Dirty dirties the card of an address.
func (c *Cards) Dirty(addr heap.Addr) {
	if card := c.cardOf(addr); !heap.Load[bool](&c.table, card) {
		heap.Store(&c.table, card, true)
		c.dirty = append(c.dirty, card)
	}
}

// DirtyBelow dirties every card that starts below top.
func (c *Cards) DirtyBelow(top heap.Addr) {
	for addr := c.covered.Start; addr < top; addr += CardSize {
		c.Dirty(addr)
	}
}

// Clean cleans every card.
func (c *Cards) Clean() {
	for _, card := range c.dirty {
		heap.Store(&c.table, card, false)
	}
	c.dirty = c.dirty[:0]
}

// DirtyRuns returns the runs of dirty cards up to top. The highest comes first, as in
// HotSpot: the order decides which objects still find room in the survivor space.
func (c *Cards) DirtyRuns(top heap.Addr) (runs []heap.Range) {
	slices.Sort(c.dirty)
	for _, card := range slices.Backward(c.dirty) {
		start := c.startOf(card)
		if last := len(runs) - 1; last >= 0 && runs[last].Start == start+CardSize {
			runs[last].Start = start
		} else {
			runs = append(runs, heap.Range{Start: start, End: min(start+CardSize, top)})
		}
	}
	return runs
}

// Scan searches runs of cards, and calls found with each slot that refers to a young object.
// A large array is searched only where it is dirty.
func (c *Cards) Scan(host gc.Host, runs []heap.Range, found func(holder heap.Ref, slot heap.Addr)) {
	for _, run := range runs {
		for start := run.Start; start < run.End; start += CardSize {
			c.scanCard(host, heap.Range{Start: start, End: min(start+CardSize, run.End)}, found)
			if host.Clock.Tick(gc.CardCost) {
				host.Clock.Pass()
			}
		}
	}
}

func (c *Cards) scanCard(host gc.Host, card heap.Range, found func(holder heap.Ref, slot heap.Addr)) {
	h, number := host.Heap, c.cardOf(card.Start)
	first := heap.Load[heap.Ref](&c.starts, number*refSize)
	for holder := range h.Objects(heap.Range{Start: first.Addr(), End: card.End}) {
		announced := false
		for slot := range h.SlotsWithin(holder, card) {
			if !c.young.Contains(h.LoadRef(slot).Addr()) {
				continue
			}
			if !announced && host.Clock.Tick(0) {
				host.Clock.Report(event.CardScanned{Object: h.Describe(holder), Card: number})
			}
			announced = true
			found(holder, slot)
		}
	}
}

package space

import (
	"iter"
	"math/bits"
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
// offset table, which says for each card where that object starts. There may be holes
// between objects, so a third table says at which of a card's 64 words an object begins.
type Cards struct {
	covered heap.Range
	young   heap.Range  // the references worth remembering lead here
	table   heap.Memory // a bool for each card
	starts  heap.Memory // a Ref for each card
	begins  heap.Memory // a uint64 for each card
	dirty   []int       // the dirty cards, so that finding them does not mean reading the table
	taken   []int       // those that a young collection has cleaned, and is still searching
}

const refSize = 4

// NewCards returns clean cards that remember references from covered into young.
func NewCards(covered, young heap.Range) *Cards {
	c := &Cards{covered: covered, young: young, table: heap.NewMemory(covered.Size() / CardSize)}
	c.ForgetObjects()
	return c
}

// Clone returns an independent copy.
func (c *Cards) Clone() *Cards {
	return &Cards{c.covered, c.young, c.table.Clone(), c.starts.Clone(), c.begins.Clone(), slices.Clone(c.dirty), slices.Clone(c.taken)}
}

// Number returns which card an address is on.
func (c *Cards) Number(addr heap.Addr) int { return (addr - c.covered.Start) / CardSize }

func (c *Cards) startOf(card int) heap.Addr { return c.covered.Start + card*CardSize }

// Bounds returns the addresses that a card stands for.
func (c *Cards) Bounds(card int) heap.Range {
	return heap.Range{Start: c.startOf(card), End: c.startOf(card + 1)}
}

// NoteObject enters a new object in the tables.
func (c *Cards) NoteObject(addr heap.Addr, size int) {
	c.setStarts(heap.Range{Start: addr, End: addr + size}, heap.RefAt(addr))
	entry, bit := c.beginsAt(addr)
	*heap.At[uint64](c.begins.Own(entry), entry) |= bit
}

// ForgetObject takes a freed object out of them.
func (c *Cards) ForgetObject(object heap.Range) {
	c.setStarts(object, heap.Null)
	entry, bit := c.beginsAt(object.Start)
	*heap.At[uint64](c.begins.Own(entry), entry) &^= bit
}

// ForgetObjects takes every object out of them.
func (c *Cards) ForgetObjects() {
	count := c.covered.Size() / CardSize
	c.starts, c.begins = heap.NewMemory(count*refSize), heap.NewMemory(count*heap.WordSize)
}

// ForgetWithin takes the objects of some whole cards out of them.
func (c *Cards) ForgetWithin(r heap.Range) {
	first, count := c.Number(r.Start), r.Size()/CardSize
	c.starts.Zero(first*refSize, count*refSize)
	c.begins.Zero(first*heap.WordSize, count*heap.WordSize)
}

// setStarts names an object for each card that begins inside it.
func (c *Cards) setStarts(object heap.Range, to heap.Ref) {
	for card := c.Number(object.Start) + 1; c.startOf(card) < object.End; card++ {
		heap.Store(&c.starts, card*refSize, to)
	}
}

func (c *Cards) beginsAt(addr heap.Addr) (entry heap.Addr, bit uint64) {
	return c.Number(addr) * heap.WordSize, 1 << (addr % CardSize / heap.WordSize)
}

// HasObject reports whether an object begins where a reference points.
func (c *Cards) HasObject(object heap.Ref) bool {
	entry, bit := c.beginsAt(object.Addr())
	return heap.Load[uint64](&c.begins, entry)&bit != 0
}

// Objects yields the objects that reach into a card, or into the first part of one, lowest first.
func (c *Cards) Objects(card heap.Range) iter.Seq[heap.Ref] {
	return func(yield func(heap.Ref) bool) {
		number := c.Number(card.Start)
		words := heap.Load[uint64](&c.begins, number*heap.WordSize)
		if first := heap.Load[heap.Ref](&c.starts, number*refSize); first != heap.Null && !yield(first) {
			return
		}
		for ; words != 0; words &= words - 1 {
			if addr := card.Start + bits.TrailingZeros64(words)*heap.WordSize; addr >= card.End || !yield(heap.RefAt(addr)) {
				return
			}
		}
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
	return !c.covered.Contains(slot) || !c.young.Contains(target.Addr()) || heap.Load[bool](&c.table, c.Number(slot))
}

// IsOld reports whether an address has a card.
func (c *Cards) IsOld(addr heap.Addr) bool { return c.covered.Contains(addr) }

// Remember is BeforeStore for a collector, which knows what it has stored.
func (c *Cards) Remember(slot heap.Addr, target heap.Ref) {
	if c.young.Contains(target.Addr()) {
		c.Dirty(slot)
	}
}

// Dirty dirties the card of an address.
func (c *Cards) Dirty(addr heap.Addr) {
	if card := c.Number(addr); !heap.Load[bool](&c.table, card) {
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

// DirtyCount returns how many cards are dirty.
func (c *Cards) DirtyCount() int { return len(c.dirty) }

// Clean cleans every card.
func (c *Cards) Clean() {
	for _, card := range c.dirty {
		heap.Store(&c.table, card, false)
	}
	c.dirty = c.dirty[:0]
}

// DirtyRuns returns the runs of dirty cards up to top. The highest comes first, as in
// HotSpot: the order decides which objects still find room in the survivor space.
func (c *Cards) DirtyRuns(top heap.Addr) []heap.Range {
	slices.Sort(c.dirty)
	return c.runsOf(c.dirty, top)
}

// Take cleans the cards, and has their runs searched. What still refers to a young object must be remembered afresh.
func (c *Cards) Take(top heap.Addr, search func(runs []heap.Range)) {
	runs := c.DirtyRuns(top)
	c.taken = append(c.taken, c.dirty...)
	c.Clean()
	search(runs)
	c.taken = c.taken[:0]
}

// Outstanding returns the cards that are dirty or being searched, as runs from the lowest up, and how many they are.
func (c *Cards) Outstanding() (runs []heap.Range, count int) {
	cards := slices.Concat(c.dirty, c.taken)
	slices.Sort(cards)
	cards = slices.Compact(cards)
	runs = c.runsOf(cards, c.covered.End)
	slices.Reverse(runs)
	return runs, len(cards)
}

func (c *Cards) runsOf(sorted []int, top heap.Addr) (runs []heap.Range) {
	for _, card := range slices.Backward(sorted) {
		start := c.startOf(card)
		if last := len(runs) - 1; last >= 0 && runs[last].Start == start+CardSize {
			runs[last].Start = start
		} else {
			runs = append(runs, heap.Range{Start: start, End: min(start+CardSize, top)})
		}
	}
	return runs
}

// Scan searches runs of cards, and calls found with each slot that refers into an area.
// A large array is searched only where it is dirty.
func (c *Cards) Scan(host gc.Host, runs []heap.Range, into Area, found func(holder heap.Ref, slot heap.Addr)) {
	for _, run := range runs {
		for start := run.Start; start < run.End; start += CardSize {
			c.scanCard(host, heap.Range{Start: start, End: min(start+CardSize, run.End)}, into, found)
			host.Spend(gc.CardCost)
		}
	}
}

func (c *Cards) scanCard(host gc.Host, card heap.Range, into Area, found func(holder heap.Ref, slot heap.Addr)) {
	h := host.Heap
	for holder := range c.Objects(card) {
		announced := false
		for slot := range h.SlotsWithin(holder, card) {
			if !into.Contains(h.LoadRef(slot).Addr()) {
				continue
			}
			if !announced && host.Clock.Tick(0) {
				host.Clock.Report(event.CardScanned{Object: h.Describe(holder)})
			}
			announced = true
			found(holder, slot)
		}
	}
}

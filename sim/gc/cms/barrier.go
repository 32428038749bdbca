package cms

import (
	"iter"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// Marking loses a live object only if two things happen: the program stores a reference to it, still
// white, in a black object, which will not be scanned again; and it cuts every path from a grey one.
// Incremental update defeats the first. Each store dirties a card, and dirty cards are scanned again.

func (c *collector) Barrier() gc.Barrier { return c }

func (c *collector) Covers() heap.Range { return c.old.Cards().Covers() }

func (c *collector) Remembers(slot heap.Addr, target heap.Ref) bool {
	return c.old.Cards().Remembers(slot, target)
}

// BeforeStore is the write barrier. It serves young collections always, and marking during a cycle.
func (c *collector) BeforeStore(holder heap.Ref, slot heap.Addr, target heap.Ref) {
	cards, clock := c.old.Cards(), c.host.Clock
	cards.BeforeStore(holder, slot, target)
	if !c.isMarking() || c.options.NoBarrier || !cards.Covers().Contains(slot) {
		return
	}
	c.cycle.dirty.add(cards.Number(slot))
	if clock.Watched() {
		clock.Note(event.CardDirtied{Object: c.host.Heap.Describe(holder)})
	}
}

func (c *collector) Dirty(object heap.Ref) bool {
	if !c.isMarking() || !c.Covers().Contains(object.Addr()) {
		return false
	}
	for card := range c.cardsOf(object) {
		if c.cycle.dirty.has(card) {
			return true
		}
	}
	return slices.Contains(c.cycle.onCard, object)
}

// cardsOf yields the cards that an object is on, if it can refer to anything.
func (c *collector) cardsOf(object heap.Ref) iter.Seq[int] {
	return func(yield func(int) bool) {
		h, cards := c.host.Heap, c.old.Cards()
		if h.Shape(object).HoldsReferences() {
			last := cards.Number(object.Addr() + h.Size(object) - 1)
			for card := cards.Number(object.Addr()); card <= last && yield(card); {
				card++
			}
		}
	}
}

// A modUnion is the cards that have been dirtied since marking last looked at them. The card table
// itself will not do, since each young collection cleans it. HotSpot copies it to this table
// beforehand; here the barrier writes to both, which comes to the same.
type modUnion struct {
	table heap.Memory // a bool for each card
	queue []int       // the dirty cards, oldest first
}

func (m *modUnion) has(card int) bool { return heap.Load[bool](&m.table, card) }

func (m *modUnion) add(card int) {
	if !m.has(card) {
		heap.Store(&m.table, card, true)
		m.queue = append(m.queue, card)
	}
}

// take cleans the card that has been dirty for longest. A store from now on dirties it afresh.
func (m *modUnion) take() (card int) {
	card, m.queue = m.queue[0], m.queue[1:]
	heap.Store(&m.table, card, false)
	return card
}

func (m *modUnion) clone() modUnion { return modUnion{m.table.Clone(), slices.Clone(m.queue)} }

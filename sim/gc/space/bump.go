package space

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A Bump is a space with objects below its top and free memory above.
type Bump struct {
	area
	top heap.Addr

	cards *Cards // if the space has them, they are told where each object starts
}

// NewBump returns an empty space.
func NewBump(name event.Space, bounds heap.Range) *Bump {
	return &Bump{area: area{name, bounds}, top: bounds.Start}
}

// NewCardedBump returns an empty space with a card table.
func NewCardedBump(name event.Space, bounds heap.Range, cards *Cards) *Bump {
	return &Bump{area: area{name, bounds}, top: bounds.Start, cards: cards}
}

// Cards returns the space's card table, or nil.
func (b *Bump) Cards() *Cards { return b.cards }

// Allocate raises the top.
func (b *Bump) Allocate(size int) heap.Addr {
	if size > b.Free() {
		return 0
	}
	addr := b.top
	b.top += size
	if b.cards != nil {
		b.cards.NoteObject(addr, size)
	}
	return addr
}

// Top returns where the next object will go.
func (b *Bump) Top() heap.Addr { return b.top }

// Used returns the bytes below the top.
func (b *Bump) Used() int { return b.top - b.bounds.Start }

// Free returns the bytes above the top.
func (b *Bump) Free() int { return b.bounds.End - b.top }

// Largest is the same as Free.
func (b *Bump) Largest() int { return b.Free() }

// Resize moves the end of the space, which must stay at or above the top.
func (b *Bump) Resize(capacity int) { b.bounds.End = b.bounds.Start + capacity }

// Reset lowers the top to the bottom.
func (b *Bump) Reset(bounds heap.Range) {
	b.bounds, b.top = bounds, bounds.Start
	if b.cards != nil {
		b.cards.ForgetObjects()
	}
}

// Describe says where the objects are.
func (b *Bump) Describe() gc.Space { return b.describe(b.top, b.Used()) }

// Clone returns an independent copy, with cards of its own.
func (b *Bump) Clone() Space {
	clone := *b
	if b.cards != nil {
		clone.cards = b.cards.Clone()
	}
	return &clone
}

package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// cardMarking is the write barrier of a heap whose only use for one is to spare young collections the tracing of old.
type cardMarking Heap

// Barrier returns a gc.CardTable.
func (h *Heap) Barrier() gc.Barrier { return (*cardMarking)(h) }

func (b *cardMarking) Covers() heap.Range { return b.old.Cards().Covers() }

func (b *cardMarking) Remembers(slot heap.Addr, target heap.Ref) bool {
	return b.old.Cards().Remembers(slot, target)
}

func (b *cardMarking) DirtyCards() (runs []heap.Range, count int) { return b.old.Cards().Outstanding() }

func (b *cardMarking) BeforeStore(holder heap.Ref, slot heap.Addr, target heap.Ref) {
	cards := b.old.Cards()
	before := cards.DirtyCount()
	cards.BeforeStore(holder, slot, target)
	if cards.DirtyCount() > before && b.host.Clock.Watched() {
		b.host.Clock.Note(event.CardDirtied{
			Object: b.host.Heap.Describe(holder), Young: b.youngReserved.Contains(target.Addr()),
		})
	}
}

package textbook

import (
	"maps"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A weakTable lists the weak, final and phantom References to each object. They are not
// counted, so it is the only way to find them when the object's count falls to zero.
// A soft reference is meant to keep its object, and is counted like a strong one.
type weakTable struct {
	lists map[weakKey][]heap.Ref
	index map[heap.Ref]int // where each Reference is in its list
}

type weakKey struct {
	referent heap.Ref
	strength event.Strength
}

func newWeakTable() weakTable { return weakTable{map[weakKey][]heap.Ref{}, map[heap.Ref]int{}} }

// add lists a slot if it is one that is not counted, and reports whether it is.
func (t weakTable) add(h *heap.Heap, holder heap.Ref, slot heap.Addr, target heap.Ref) bool {
	key := weakKey{target, h.StrengthOf(holder, slot)}
	if key.strength >= event.Weak {
		t.index[holder], t.lists[key] = len(t.lists[key]), append(t.lists[key], holder)
	}
	return key.strength >= event.Weak
}

// remove reports whether a slot was listed.
func (t weakTable) remove(h *heap.Heap, holder heap.Ref, slot heap.Addr, target heap.Ref) bool {
	key := weakKey{target, h.StrengthOf(holder, slot)}
	if key.strength < event.Weak {
		return false
	}
	i, listed := t.index[holder]
	if !listed {
		return false
	}
	list := t.lists[key]
	last := len(list) - 1
	list[i], t.index[list[last]], t.lists[key] = list[last], i, list[:last]
	delete(t.index, holder)
	if last == 0 {
		delete(t.lists, key)
	}
	return true
}

// first returns one of the strongest References to an object, or null.
func (t weakTable) first(referent heap.Ref) heap.Ref {
	for strength := event.Weak; strength <= event.Phantom && len(t.lists) > 0; strength++ {
		if list := t.lists[weakKey{referent, strength}]; len(list) > 0 {
			return list[len(list)-1]
		}
	}
	return heap.Null
}

func (t weakTable) clone() weakTable {
	clone := weakTable{maps.Clone(t.lists), maps.Clone(t.index)}
	for key, list := range clone.lists {
		clone.lists[key] = slices.Clone(list)
	}
	return clone
}

// decide deals with a Reference to the object that is next to be freed. A final one becomes
// a counted reference, and so the object lives on until the finalizer thread lets go of it.
func (c *counting) decide(reference heap.Ref) {
	h := c.host.Heap
	shape := h.Shape(reference)
	if shape.Strength != event.Final {
		c.letGo(reference, event.Cleared)
		return
	}
	slot := reference.Addr() + shape.Referent
	referent := h.LoadRef(slot)
	c.weak.remove(h, reference, slot, referent)
	c.counts.add(referent, +1)
	c.counts.setListed(referent, false)
	c.zeros = c.zeros[:len(c.zeros)-1]
	c.letGo(reference, event.KeptForFinalizer)
}

// letGo clears a Reference unless its referent is to be kept, and sends it to its queue.
func (c *counting) letGo(reference heap.Ref, verdict event.Verdict) {
	h := c.host.Heap
	shape, addr := h.Shape(reference), reference.Addr()
	referent := h.LoadRef(addr + shape.Referent)
	if verdict != event.KeptForFinalizer {
		c.BeforeStore(reference, addr+shape.Referent, heap.Null)
		h.StoreRef(addr+shape.Referent, heap.Null)
	}
	// One that is about to be freed itself, or that the program has queued, is left alone.
	isActive := c.Count(reference) > 0 && h.LoadRef(addr+shape.Next) == heap.Null
	queued := isActive && h.LoadRef(addr+shape.Queue) != heap.Null
	if isActive {
		h.StoreRef(addr+shape.Next, reference)
	}
	if queued {
		c.host.References.Pending, c.pending = append(c.host.References.Pending, reference), append(c.pending, reference)
		c.counts.add(reference, +1)
	}
	if c.host.Clock.Tick(gc.MarkCost) {
		c.host.Clock.Report(event.ReferenceDecided{
			Object: h.Describe(referent), Via: event.Via{Holder: h.Describe(reference)},
			Strength: shape.Strength, Verdict: verdict, Queued: queued,
		})
	}
}

// clearSoftReferences clears those whose referents have no other kind, and reports whether there were any.
func (c *counting) clearSoftReferences() bool {
	h := c.host.Heap
	referentOf := func(soft heap.Ref) heap.Ref { return h.LoadRef(soft.Addr() + h.Shape(soft).Referent) }
	var softs []heap.Ref
	softCounts := map[heap.Ref]int{}
	for object := range space.Objects(h, c.space.Describe()) {
		if h.Shape(object).Strength == event.Soft && referentOf(object) != heap.Null {
			softs = append(softs, object)
			softCounts[referentOf(object)]++
		}
		c.host.Spend(gc.VisitCost)
	}
	softs = slices.DeleteFunc(softs, func(soft heap.Ref) bool { return c.Count(referentOf(soft)) > softCounts[referentOf(soft)] })
	for _, soft := range softs {
		c.letGo(soft, event.ClearedForMemory)
	}
	return len(softs) > 0
}

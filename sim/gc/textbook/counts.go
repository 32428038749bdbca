package textbook

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// counts has a word for each object: twice its count, plus one while it is on the list of zeros.
// A real counting collector would put that in the header. Here objects keep HotSpot's layout.
type counts struct{ table heap.Memory }

func newCounts(bounds heap.Range) counts {
	return counts{heap.NewMemory(place(heap.RefAt(bounds.End)))}
}

// place returns where an object's word is. No two objects start within 16 bytes.
func place(object heap.Ref) heap.Addr { return object.Addr() >> 4 << 2 }

func (c *counts) word(object heap.Ref) *int32 {
	return heap.At[int32](c.table.Own(place(object)), place(object))
}

// add changes an object's count, and returns the result.
func (c *counts) add(object heap.Ref, change int32) int32 {
	word := c.word(object)
	*word += change << 1
	return *word >> 1
}

// setListed reports whether it has changed anything.
func (c *counts) setListed(object heap.Ref, listed bool) bool {
	word := c.word(object)
	changed := (*word&1 != 0) != listed
	if changed {
		*word ^= 1
	}
	return changed
}

// Count implements gc.Eager.
func (c *counting) Count(object heap.Ref) int {
	return int(heap.Load[int32](&c.counts.table, place(object)) >> 1)
}

// Remembers implements gc.Barrier.
func (c *counting) Remembers(slot heap.Addr, target heap.Ref) bool {
	isOwn := target.Addr() <= slot && slot < target.Addr()+c.host.Heap.Size(target)
	return c.Count(target) > 0 || c.weak.first(target) != heap.Null || isOwn
}

func (c *counting) list(z zero) {
	if c.counts.setListed(z.object, true) {
		c.zeros = append(c.zeros, z)
	}
}

// reprieve unmarks a listed object if something has taken it since, and reports whether it has.
func (c *counting) reprieve(z zero) bool {
	return c.Count(z.object) > 0 && c.counts.setListed(z.object, false)
}

// isMarker reports whether a slot is one of the JDK's fields that point to their own object to say "none",
// as a Throwable's cause does. Were those counted, every exception would be a cycle, and leak.
func (c *counting) isMarker(holder heap.Ref, slot heap.Addr, target heap.Ref) bool {
	return holder == target && slices.ContainsFunc(c.host.Heap.Shape(holder).Fields, func(f heap.PlacedField) bool {
		return holder.Addr()+f.Offset == slot && f.Owner.Library
	})
}

func (c *counting) overwritten(holder, old heap.Ref) zero {
	if c.host.Heap.Shape(holder).StaticsOf != nil {
		return zero{object: old, why: event.VariableLetGo}
	}
	return zero{object: old, why: event.FieldOverwritten, holder: c.host.Heap.Describe(holder)}
}

// blame returns the holder to name for what a freed object takes with it. A part
// that the JDK made, such as a list's array, passes the blame on to its own holder.
func blame(dead event.Object, z zero) event.Object {
	if dead.Site == 0 && z.why == event.HolderFreed {
		return z.holder
	}
	return dead
}

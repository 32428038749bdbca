package inspect

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// A referenceCount counts the references to each object, up to two. It is as sparse as the heap.
type referenceCount struct{ bits heap.Memory }

func newReferenceCount(h *heap.Heap) referenceCount {
	return referenceCount{heap.NewMemory(len(h.Readable) * heap.PageSize / (4 * heap.MinObjectSize))}
}

// place returns where an object's two bits are. No two objects start within 16 bytes.
func place(object heap.Ref) (addr heap.Addr, shift heap.Ref) { return int(object >> 3), object & 6 }

func (c *referenceCount) of(object heap.Ref) byte {
	addr, shift := place(object)
	return heap.Load[byte](&c.bits, addr) >> shift & 3
}

// add counts one more reference, and reports whether it is the first.
func (c *referenceCount) add(object heap.Ref) bool {
	addr, shift := place(object)
	cell := heap.At[byte](c.bits.Own(addr), addr)
	count := *cell >> shift & 3
	if count < 2 {
		*cell += 1 << shift
	}
	return count == 0
}

// reach follows every reference from the roots, calling found once for each object, until that returns false.
func reach(m *machine.Machine, found func(heap.Ref) bool) (counts referenceCount, complete bool) {
	counts = newReferenceCount(m.Heap)
	paused := m.Pause() != nil
	var pending []heap.Ref
	follow := func(holder, target heap.Ref) {
		if paused {
			target = m.Collector.Resolve(holder, target)
		}
		if counts.add(target) {
			pending = append(pending, target)
		}
	}
	m.VisitRoots(func(root heap.Ref) heap.Ref {
		follow(heap.Null, root)
		return root
	})
	for len(pending) > 0 {
		object := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !found(object) {
			return counts, false
		}
		for slot := range m.Heap.Slots(object) {
			if target := m.Heap.LoadRef(slot); target != heap.Null {
				follow(object, target)
			}
		}
	}
	return counts, true
}

// Reachable returns the identities of the objects that are reachable, or nil if there are more than most.
func Reachable(m *machine.Machine, most int) map[event.ID]bool {
	ids := map[event.ID]bool{}
	if _, complete := reach(m, func(object heap.Ref) bool {
		ids[m.Heap.Tag(object).ID] = true
		return len(ids) <= most
	}); !complete {
		return nil
	}
	return ids
}

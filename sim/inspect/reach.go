package inspect

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// reached has a byte for each object, and is as sparse as the heap. The byte counts
// the references to the object, up to MaxReferrers, and holds the strength of its strongest path.
type reached struct{ cells heap.Memory }

// MaxReferrers is as far as the references to an object are counted.
const MaxReferrers = 1<<countBits - 1

const countBits = 5

// cellOf relies on no two objects starting within 16 bytes.
func cellOf(object heap.Ref) heap.Addr { return int(object >> 1) }

func (r *reached) count(object heap.Ref) byte {
	return heap.Load[byte](&r.cells, cellOf(object)) & MaxReferrers
}

func (r *reached) strength(object heap.Ref) event.Strength {
	return event.Strength(heap.Load[byte](&r.cells, cellOf(object)) >> countBits)
}

// add counts one more reference, and reports whether it is the first.
func (r *reached) add(object heap.Ref, strength event.Strength) bool {
	cell := heap.At[byte](r.cells.Own(cellOf(object)), cellOf(object))
	if *cell == 0 {
		*cell = byte(strength)<<countBits | 1
		return true
	}
	if *cell&MaxReferrers < MaxReferrers {
		*cell++
	}
	return false
}

// reach follows every reference from the roots, the strong ones first and then each weaker kind
// in turn. It calls found once for each object, and gives up when that returns false.
func reach(m *machine.Machine, found func(heap.Ref, event.Strength) bool) (r reached, complete bool) {
	h, moving := m.Heap, m.Pause() != nil || gc.IsRelocating(m.Collector)
	r.cells = heap.NewMemory(len(h.Readable) * heap.PageSize / heap.MinObjectSize)
	var pending [event.Phantom + 1][]heap.Ref
	follow := func(holder, target heap.Ref, strength event.Strength) {
		if moving {
			target = m.Collector.Resolve(holder, target)
		}
		pending[strength] = append(pending[strength], target)
	}
	m.VisitRoots(func(root heap.Ref) heap.Ref {
		follow(heap.Null, root, event.Strong)
		return root
	})
	for strength := event.Strong; strength <= event.Phantom; strength++ {
		for stack := &pending[strength]; len(*stack) > 0; {
			object := (*stack)[len(*stack)-1]
			if *stack = (*stack)[:len(*stack)-1]; !r.add(object, strength) {
				continue
			}
			if !found(object, strength) {
				return r, false
			}
			if shape := h.Shape(object); shape.Unloadable {
				follow(heap.Null, m.VM.LoaderOf(shape), strength)
			}
			for slot := range h.Slots(object) {
				if target := h.LoadRef(slot); target != heap.Null {
					follow(object, target, max(strength, h.StrengthOf(object, slot)))
				}
			}
		}
	}
	return r, true
}

// Reachable returns how strongly each object is reachable, or nil if there are more than most of them.
func Reachable(m *machine.Machine, most int) map[event.ID]event.Strength {
	ids := map[event.ID]event.Strength{}
	if _, complete := reach(m, func(object heap.Ref, strength event.Strength) bool {
		ids[m.Heap.Tag(object).ID] = strength
		return len(ids) <= most
	}); !complete {
		return nil
	}
	return ids
}

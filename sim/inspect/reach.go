package inspect

import (
	"math"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// reached is what a trace has found out about each object. It is as sparse as the heap.
type reached []*district

// A district is what is known of the objects that start in one part of the heap.
type district struct {
	// An object's cell counts the references to it, up to MaxReferrers, and holds the
	// strength of its strongest path. No two objects start within MinObjectSize bytes.
	cells [districtSize / heap.MinObjectSize]byte
	live  [districtSize / chunkSize]int // the bytes of the reachable ones, chunk by chunk
}

const districtSize = 256 << 10

// MaxReferrers is as far as the references to an object are counted.
const MaxReferrers = 1<<countBits - 1

const countBits = 5

func newReached(h *heap.Heap) reached {
	return make(reached, len(h.Readable)*heap.PageSize/districtSize+1)
}

func (r reached) cell(object heap.Ref) byte {
	if d := r[uint(object.Addr())/districtSize]; d != nil {
		return d.cells[uint(object.Addr())%districtSize/heap.MinObjectSize]
	}
	return 0
}

// district returns that of an object, which it makes if need be, and the object's place in it.
func (r reached) district(object heap.Ref) (*district, uint) {
	addr := uint(object.Addr())
	if r[addr/districtSize] == nil {
		r[addr/districtSize] = new(district)
	}
	return r[addr/districtSize], addr % districtSize
}

func (r reached) count(object heap.Ref) byte { return r.cell(object) & MaxReferrers }

func (r reached) strength(object heap.Ref) event.Strength {
	return event.Strength(r.cell(object) >> countBits)
}

// liveIn returns the bytes of the reachable objects that start in the chunk of an address.
func (r reached) liveIn(addr heap.Addr) int {
	if d := r[addr/districtSize]; d != nil {
		return d.live[addr%districtSize/chunkSize]
	}
	return 0
}

// A tracer follows every reference from the roots, the strong ones first and then each weaker kind in turn.
type tracer struct {
	reached
	*pacer
	m        *machine.Machine
	moving   bool // a reference need not be where its object is
	pending  [event.Phantom + 1][]heap.Ref
	found    func(heap.Ref) bool // may be nil
	patience int                 // it gives up when more references than that are pending
}

// reach traces the heap. If there is a function found, it calls that once for each object, and gives up when it returns false.
func reach(m *machine.Machine, p *pacer, found func(heap.Ref) bool) reached {
	r, _ := (&tracer{pacer: p, m: m, found: found, patience: math.MaxInt}).trace()
	return r
}

func (t *tracer) trace() (r reached, complete bool) {
	m := t.m
	t.reached, t.moving = newReached(m.Heap), m.Pause() != nil || gc.IsRelocating(m.Collector)
	m.VisitRoots(func(root heap.Ref) heap.Ref {
		t.pending[event.Strong] = append(t.pending[event.Strong], t.resolve(heap.Null, root))
		return root
	})
	for strength := event.Strong; strength <= event.Phantom; strength++ {
		if !t.drain(strength) {
			return t.reached, false
		}
	}
	return t.reached, true
}

func (t *tracer) resolve(holder, target heap.Ref) heap.Ref {
	if !t.moving {
		return target
	}
	t.spend(resolveCost)
	return t.m.Collector.Resolve(holder, target)
}

// drain follows the pending references of one strength, and those that they lead to.
// It is most of what a large heap costs, so it is one loop that as a rule calls nothing.
func (t *tracer) drain(strength event.Strength) bool {
	h, stack := t.m.Heap, t.pending[strength]
	for len(stack) > 0 {
		object := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		t.visit()
		d, place := t.district(object)
		if cell := &d.cells[place/heap.MinObjectSize]; *cell == 0 {
			*cell = byte(strength)<<countBits | 1
		} else {
			*cell += min(1, MaxReferrers-*cell&MaxReferrers)
			continue
		}
		if t.found != nil && !t.found(object) {
			return false
		}
		shape := h.Shape(object)
		size, slots := shape.Size, len(shape.RefOffsets)
		if shape.ElementSize != 0 {
			if size = shape.SizeFor(h.Length(object)); shape.Element == class.Reference {
				slots = h.Length(object)
				stack = slices.Grow(stack, min(slots, t.patience, 1<<20))
			}
		}
		if d.live[place/chunkSize] += size; shape.Unloadable {
			stack = append(stack, t.resolve(heap.Null, t.m.VM.LoaderOf(shape)))
		}
		for i := range slots {
			offset := shape.Size + i*shape.ElementSize
			if shape.ElementSize == 0 {
				offset = shape.RefOffsets[i]
			} else if t.visit(); len(stack) > t.patience {
				return false
			}
			target := h.LoadRef(object.Addr() + offset)
			if target == heap.Null {
				continue
			}
			if t.moving {
				target = t.resolve(object, target)
			}
			if offset == shape.Referent && shape.Strength > strength {
				t.pending[shape.Strength] = append(t.pending[shape.Strength], target)
			} else {
				stack = append(stack, target)
			}
		}
	}
	return true
}

// Reachable returns how strongly each object is reachable, or nil if there are more than most of them,
// or of an array's references. It calls breathe now and then.
func Reachable(m *machine.Machine, most int, breathe func()) map[event.ID]event.Strength {
	var found []heap.Ref
	t := tracer{pacer: &pacer{breathe: breathe}, m: m, patience: most, found: func(object heap.Ref) bool {
		found = append(found, object)
		return len(found) <= most
	}}
	r, complete := t.trace()
	if !complete {
		return nil
	}
	ids := make(map[event.ID]event.Strength, len(found))
	for _, object := range found {
		ids[m.Heap.Tag(object).ID] = r.strength(object)
	}
	return ids
}

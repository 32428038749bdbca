package inspect

import (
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
	strength event.Strength
	grey     []heap.Ref
	waiting  [event.Phantom + 1][]heap.Ref
	found    func(heap.Ref) bool // may be nil
	gaveUp   bool
}

// reach traces the heap. If there is a function found, it calls that once for each object, and gives up when it returns false.
func reach(m *machine.Machine, p *pacer, found func(heap.Ref) bool) (r reached, complete bool) {
	t := tracer{reached: newReached(m.Heap), pacer: p, m: m, moving: m.Pause() != nil || gc.IsRelocating(m.Collector), found: found}
	m.VisitRoots(func(root heap.Ref) heap.Ref {
		t.waiting[event.Strong] = append(t.waiting[event.Strong], root)
		return root
	})
	for i, root := range t.waiting[event.Strong] { // apart from the visit, in which it may not breathe
		t.waiting[event.Strong][i] = t.resolve(heap.Null, root)
	}
	for ; t.strength <= event.Phantom; t.strength++ {
		for _, object := range t.waiting[t.strength] {
			t.visit()
			t.meet(object)
		}
		t.drain()
	}
	return t.reached, !t.gaveUp
}

func (t *tracer) resolve(holder, target heap.Ref) heap.Ref {
	const cost = 4 // visits
	if !t.moving {
		return target
	}
	t.spend(cost)
	return t.m.Collector.Resolve(holder, target)
}

// meet counts a reference to an object. The first makes it grey, if it can lead anywhere.
func (t *tracer) meet(object heap.Ref) {
	addr := uint(object.Addr())
	d := t.reached[addr/districtSize]
	if d == nil {
		d = new(district)
		t.reached[addr/districtSize] = d
	}
	cell := &d.cells[addr%districtSize/heap.MinObjectSize]
	if *cell != 0 {
		if *cell&MaxReferrers < MaxReferrers {
			*cell++
		}
		return
	}
	*cell = byte(t.strength)<<countBits | 1
	h := t.m.Heap
	shape := h.Shape(object)
	size := shape.Size
	if shape.ElementSize != 0 {
		size = shape.SizeFor(h.Length(object))
	}
	d.live[addr%districtSize/chunkSize] += size
	if shape.HoldsReferences() {
		t.grey = append(t.grey, object)
	}
	if t.found != nil && !t.gaveUp {
		t.gaveUp = !t.found(object)
	}
}

// drain scans the grey objects until there are none. It is most of what a large heap costs, so it calls little.
func (t *tracer) drain() {
	h := t.m.Heap
	for len(t.grey) > 0 && !t.gaveUp {
		holder := t.grey[len(t.grey)-1]
		t.grey = t.grey[:len(t.grey)-1]
		shape := h.Shape(holder)
		if shape.Unloadable {
			t.meet(t.resolve(heap.Null, t.m.VM.LoaderOf(shape)))
		}
		slots := len(shape.RefOffsets)
		if shape.Element == class.Reference {
			slots = h.Length(holder)
		}
		for i := 0; i < slots && !t.gaveUp; i++ {
			offset := shape.Size + i*shape.ElementSize
			if shape.ElementSize == 0 {
				offset = shape.RefOffsets[i]
			}
			t.visit()
			target := h.LoadRef(holder.Addr() + offset)
			if target == heap.Null {
				continue
			}
			if t.moving {
				target = t.resolve(holder, target)
			}
			if offset == shape.Referent && shape.Strength > t.strength {
				t.waiting[shape.Strength] = append(t.waiting[shape.Strength], target)
			} else {
				t.meet(target)
			}
		}
	}
}

// Reachable returns how strongly each object is reachable, or nil if there are more than most of them.
func Reachable(m *machine.Machine, most int) map[event.ID]event.Strength {
	var found []heap.Ref
	r, complete := reach(m, &pacer{breathe: func() {}}, func(object heap.Ref) bool {
		found = append(found, object)
		return len(found) <= most
	})
	if !complete {
		return nil
	}
	ids := make(map[event.ID]event.Strength, len(found))
	for _, object := range found {
		ids[m.Heap.Tag(object).ID] = r.strength(object)
	}
	return ids
}

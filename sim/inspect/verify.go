package inspect

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// Verify makes a machine check every pause, if its options ask for that. After a pause the heap
// must be well formed, and what was strongly reachable must be there still, with the same contents.
func Verify(m *machine.Machine) {
	if m.Options.Verify {
		m.Guard = guard
	}
}

func guard(m *machine.Machine) func() error {
	before, err := Check(m)
	return func() error {
		if err != nil {
			return fmt.Errorf("heap verification failed before a pause: %w", err)
		}
		after, err := Check(m)
		for id, contents := range before {
			if err == nil && after[id] != contents {
				err = fmt.Errorf("object %d was lost or changed", id)
			}
		}
		if err != nil {
			return fmt.Errorf("heap verification failed after a pause: %w", err)
		}
		return nil
	}
}

// A Graph has a checksum for each strongly reachable object, which is the same wherever the objects lie.
type Graph map[event.ID]uint32

type verifier struct {
	*machine.Machine
	starts    map[heap.Ref]bool
	graph     Graph
	referents []heap.Ref // still to be traced
}

// Check verifies a heap that no pause is in the middle of changing, and sums up its reachable objects.
func Check(m *machine.Machine) (Graph, error) {
	v := verifier{Machine: m, starts: map[heap.Ref]bool{}, graph: Graph{}}
	for _, space := range m.Collector.Spaces() {
		if err := v.walk(space); err != nil {
			return nil, fmt.Errorf("space %v: %w", space.Name, err)
		}
	}
	var roots, weak []heap.Ref
	m.VisitRoots(func(root heap.Ref) heap.Ref { roots = append(roots, root); return root })
	m.VisitWeakRoots(func(root heap.Ref) heap.Ref { weak = append(weak, root); return root })
	for _, root := range slices.Concat(roots, weak) {
		if !v.starts[root] {
			return nil, fmt.Errorf("a root points to %#x, where no object starts", root.Addr())
		}
	}
	return v.graph, v.trace(roots)
}

// walk checks that a space is whole objects, and that its free memory is zeros.
func (v *verifier) walk(space gc.Space) error {
	used, free := space.Top-space.Start, []heap.Range{{Start: space.Top, End: space.End}}
	for stretch, gap := range stretches(space) {
		addr := stretch.Start
		for addr < stretch.End {
			object := heap.RefAt(addr)
			if v.Heap.Shapes.ByID(v.Heap.ShapeID(object)) == nil || v.Heap.Size(object) < heap.MinObjectSize {
				return fmt.Errorf("no object starts at %#x", addr)
			}
			header := v.Heap.Header(object)
			if (header.Forwarded() || header.Marked() && !v.isInCycle(object)) && !gc.IsRelocating(v.Collector) {
				return fmt.Errorf("the object at %#x is still marked or forwarded", addr)
			}
			v.starts[object] = !v.Heap.IsFiller(object) && !header.Forwarded()
			addr += v.Heap.Size(object)
		}
		if addr != stretch.End {
			return fmt.Errorf("an object runs past %#x", stretch.End)
		}
		if free = append(free, gap.Range); !gap.Buffered {
			used -= gap.Size()
		}
	}
	if used != space.Used {
		return fmt.Errorf("it holds %d bytes, but reports %d", used, space.Used)
	}
	if i := slices.IndexFunc(free, func(r heap.Range) bool { return !v.Heap.IsZero(r.Start, r.Size()) }); i >= 0 {
		return fmt.Errorf("the free memory from %#x is not all zeros", free[i].Start)
	}
	return nil
}

// isInCycle reports whether a concurrent cycle, which outlasts pauses, may have marked an object.
func (v *verifier) isInCycle(object heap.Ref) bool {
	marking, ok := v.Collector.(gc.Tricolour)
	return ok && marking.Colour(object) != gc.NoColour
}

// trace checks all that the roots lead to: first by strong references, and then through referents.
func (v *verifier) trace(pending []heap.Ref) error {
	seen := map[event.ID]heap.Ref{}
	for strong := true; len(pending) > 0; strong, pending, v.referents = false, v.referents, nil {
		for i := 0; i < len(pending); i++ { //nolint:intrange // it grows
			object, id := pending[i], v.Heap.Tag(pending[i]).ID
			if first, again := seen[id]; again {
				if first != object {
					return fmt.Errorf("two copies of object %d are reachable", id)
				}
				continue
			}
			seen[id] = object
			sum, err := v.scan(object, &pending)
			if err != nil {
				return fmt.Errorf("object %d %w", id, err)
			}
			if strong {
				v.graph[id] = sum
			}
		}
	}
	return nil
}

// scan checks an object's references. Its checksum covers the bytes between them, and the
// identities that they lead to, but for the two fields of a Reference that a collector may change.
func (v *verifier) scan(object heap.Ref, pending *[]heap.Ref) (sum uint32, err error) {
	h := v.Heap
	sum = uint32(h.Header(object).Hash()) + uint32(h.ShapeID(object))
	from := object.Addr() + heap.WordSize
	if shape := h.Shape(object); shape.Unloadable {
		loader := v.VM.LoaderOf(shape)
		if !v.starts[loader] {
			return 0, errors.New("has outlived its class")
		}
		*pending = append(*pending, loader)
	}
	for slot := range h.Slots(object) {
		target, list := v.VM.PeekRef(slot), pending
		sum, from = v.checksum(sum, from, slot), slot+h.Shapes.ReferenceSize
		if h.StrengthOf(object, slot) != event.Strong {
			list = &v.referents
		} else if slot != object.Addr()+h.Shape(object).Next {
			sum = crc32.Update(sum, crc32.IEEETable, binary.LittleEndian.AppendUint32(nil, uint32(h.Tag(target).ID)))
		}
		switch {
		case target == heap.Null:
		case !v.starts[target]:
			return 0, fmt.Errorf("points to %#x, where no object starts", target.Addr())
		case !v.Collector.Barrier().Remembers(slot, target):
			return 0, fmt.Errorf("points to %#x, and the barrier missed that", target.Addr())
		default:
			*list = append(*list, target)
		}
	}
	return v.checksum(sum, from, object.Addr()+h.Size(object)), nil
}

func (v *verifier) checksum(sum uint32, from, to heap.Addr) uint32 {
	for from < to {
		data := v.Heap.View(from, to-from)
		sum, from = crc32.Update(sum, crc32.IEEETable, data), from+len(data)
	}
	return sum
}

package inspect

import (
	"slices"
	"strconv"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

const (
	maxLinks = 32
	// maxSearch bounds the slots that are read to find one object's links.
	maxSearch = 512
)

// link finds the references between the objects that are drawn singly.
func (s *snapshot) link(pause *Pause) {
	// Compaction rewrites only the references of the living.
	garbageDangles := pause != nil && (pause.Phase == event.Adjust || pause.Phase == event.Slide)
	owners := map[*Object][]*Object{}
	for _, ref := range s.order {
		object := s.singles[ref]
		if !object.Reachable && garbageDangles {
			continue
		}
		var arrays []*Object
		for _, target := range s.findLinks(ref, object) {
			if s.heap.Shape(heap.RefAt(target.Addr)).ElementSize != 0 && target.Reachable == object.Reachable {
				arrays = append(arrays, target)
			}
		}
		if s.heap.Shape(ref).ElementSize == 0 && len(arrays) == 1 {
			owners[arrays[0]] = append(owners[arrays[0]], object)
		}
	}
	for array, candidates := range owners {
		if len(candidates) == 1 && s.counts.of(heap.RefAt(array.Addr)) <= 1 {
			array.Owner = candidates[0].ID
		}
	}
}

// findLinks searches breadth first from an object, through those that are not drawn singly.
// It returns the singles that the object refers to directly.
func (s *snapshot) findLinks(start heap.Ref, object *Object) (direct []*Object) {
	queue, budget := []heap.Ref{start}, maxSearch
	for i := 0; i < len(queue); i++ {
		for slot := range s.heap.Slots(queue[i]) {
			if budget--; budget < 0 || len(object.Links) == maxLinks {
				return direct
			}
			ref := s.heap.LoadRef(slot)
			if ref == heap.Null {
				continue
			}
			ref = s.m.Collector.Resolve(queue[i], ref)
			switch target := s.singles[ref]; {
			case target != nil && i == 0:
				s.addLink(object, target, s.slotName(start, slot))
				direct = append(direct, target)
			case target != nil:
				if link := (Link{Target: target.ID, Indirect: true}); target != object && !slices.Contains(object.Links, link) {
					object.Links = append(object.Links, link)
				}
			case object.Reachable && s.heap.Tag(ref).Site == 0 && !slices.Contains(queue, ref):
				queue = append(queue, ref)
			}
		}
	}
	return direct
}

// addLink also names an array's element after the array, if it has no name of its own.
func (s *snapshot) addLink(holder, target *Object, name string) {
	holder.Links = append(holder.Links, Link{Name: name, Target: target.ID})
	if name[0] == '[' && holder.Origin == ByProgram && holder.Name != "" && s.names[target.ID] == "" && target != holder {
		target.Name = holder.Name + name
	}
}

func (s *snapshot) slotName(holder heap.Ref, slot heap.Addr) string {
	shape, offset := s.heap.Shape(holder), slot-holder.Addr()
	for _, field := range shape.Fields {
		if field.Offset == offset {
			return field.Name
		}
	}
	return "[" + strconv.Itoa((offset-shape.Size)/shape.ElementSize) + "]"
}

package inspect

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Sighting is a heap object that a view of some other memory points at. It need not be a Single.
type Sighting struct {
	Label
	Space     event.Space
	Reachable bool           // by any path, however weak
	Held      event.Strength // of its strongest path
}

func (s *snapshot) sight(object heap.Ref) Sighting {
	sighting := Sighting{Label: s.Label(s.heap.Describe(object)), Reachable: s.reached.count(object) > 0, Held: s.reached.strength(object)}
	for _, space := range s.spaces {
		if space.Start <= object.Addr() && object.Addr() < space.Start+space.Capacity {
			sighting.Space = space.Name
		}
	}
	return sighting
}

// slotNamed returns where one of an object's fields is.
func (s *snapshot) slotNamed(object heap.Ref, name string) heap.Addr {
	fields := s.heap.Shape(object).Fields
	return object.Addr() + fields[slices.IndexFunc(fields, func(f heap.PlacedField) bool { return f.Name == name })].Offset
}

// follow returns what a field of a reachable object refers to.
func (s *snapshot) follow(object heap.Ref, name string) heap.Ref {
	return s.m.Collector.Resolve(object, s.heap.LoadRef(s.slotNamed(object, name)))
}

// atRoot returns where the object is that one of the VM's own references stands for.
func (s *snapshot) atRoot(root heap.Ref) heap.Ref { return s.m.Collector.Resolve(heap.Null, root) }

// target returns the object that a variable refers to.
func (s *snapshot) target(root Root) heap.Ref {
	object := heap.RefAt(root.TargetAddr)
	if isLeftBehind(s.heap, object) {
		return s.heap.Header(object).Forwardee()
	}
	return object
}

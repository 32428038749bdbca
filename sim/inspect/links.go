package inspect

import (
	"slices"
	"strconv"

	"heaplab/sim/event"
	"heaplab/sim/gc"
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
		s.spend(maxElements * blockCost)
		object.Links, object.Fields = s.findLinks(ref, object.Reachable), s.fields(ref, object.Reachable)
		s.nameElements(object)
		if object.Reference != event.Strong {
			object.Cleared, object.Queued = referenceState(object.Fields)
		}
		if array := s.onlyArray(object); array != nil && s.heap.Shape(ref).ElementSize == 0 {
			owners[array] = append(owners[array], object)
		}
	}
	for array, candidates := range owners {
		if len(candidates) == 1 && s.reached.count(heap.RefAt(array.Addr)) <= 1 {
			array.Owner = candidates[0].ID
		}
	}
}

// referenceState reads a Reference's fields. It has a next from when the collector hands it over,
// but is queued only once a marker of the library's has replaced its queue. Leaving the queue clears that.
func referenceState(fields []Field) (cleared, queued bool) {
	field := func(name string) Field {
		return fields[slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })]
	}
	return field("referent").Value == "null", field("next").Value != "null" && field("queue").Value != "null" && field("queue").Target == 0
}

// onlyArray returns the array that an object holds directly and strongly, if there is exactly one.
func (s *snapshot) onlyArray(object *Object) (array *Object) {
	for _, link := range object.Links {
		target := s.byID[link.Target]
		if link.Indirect || link.Strength != event.Strong || target.Reachable != object.Reachable ||
			s.heap.Shape(heap.RefAt(target.Addr)).ElementSize == 0 {
			continue
		}
		if array != nil {
			return nil
		}
		array = target
	}
	return array
}

// findLinks searches breadth first from an object, and with through set, past the library's objects that are not drawn.
func (s *snapshot) findLinks(start heap.Ref, through bool) (links []Link) {
	queue, strengths, budget := []heap.Ref{start}, []event.Strength{event.Strong}, maxSearch
	for i := 0; i < len(queue); i++ {
		holder := queue[i]
		if shape := s.heap.Shape(holder); shape.Unloadable && through {
			if loader := s.singles[s.m.Collector.Resolve(heap.Null, s.m.VM.LoaderOf(shape))]; loader != nil {
				links = append(links, Link{Target: loader.ID, Strength: strengths[i], Indirect: true})
			}
		}
		for slot := range s.heap.Slots(holder) {
			s.spend(blockCost / 2)
			if budget--; budget < 0 || len(links) >= maxLinks {
				return links
			}
			ref := s.heap.LoadRef(slot)
			if ref == heap.Null {
				continue
			}
			ref = s.m.Collector.Resolve(holder, ref)
			strength := max(strengths[i], s.heap.StrengthOf(holder, slot))
			switch target := s.singles[ref]; {
			case ref == start && (i > 0 || slot == start.Addr()+s.heap.Shape(start).Next): // bookkeeping
			case target != nil && i == 0:
				links = append(links, s.directLink(start, slot, target))
			case target != nil:
				if link := (Link{Target: target.ID, Strength: strength, Indirect: true}); !slices.Contains(links, link) {
					links = append(links, link)
				}
			case through && s.heap.Tag(ref).Site == 0 && s.heap.Shape(ref).HoldsReferences() && !slices.Contains(queue, ref):
				queue, strengths = append(queue, ref), append(strengths, strength)
			}
		}
	}
	return links
}

func (s *snapshot) directLink(holder heap.Ref, slot heap.Addr, target *Object) Link {
	link := Link{Target: target.ID, Strength: s.heap.StrengthOf(holder, slot)}
	if held := s.heap.LoadRef(slot).Addr(); held != target.Addr && gc.IsRelocating(s.m.Collector) {
		link.StaleAddr = held
	}
	shape, offset := s.heap.Shape(holder), slot-holder.Addr()
	if shape.ElementSize != 0 {
		link.Name = "[" + strconv.Itoa((offset-shape.Size)/shape.ElementSize) + "]"
		link.Java = link.Name
		return link
	}
	field := shape.Fields[slices.IndexFunc(shape.Fields, func(f heap.PlacedField) bool { return f.Offset == offset })]
	if link.Name = field.Name; !field.Owner.Library {
		link.Java = "." + field.Name
	} else if link.Strength == event.Soft || link.Strength == event.Weak {
		link.Java = ".get()"
	}
	return link
}

// nameElements calls an array's elements after the array, unless a variable holds them.
func (s *snapshot) nameElements(array *Object) {
	for _, link := range array.Links {
		if target := s.byID[link.Target]; !link.Indirect && link.Name[0] == '[' &&
			array.Origin == ByProgram && array.Name != "" && s.names[target.ID] == "" && target != array {
			target.Name = array.Name + link.Name
		}
	}
}

// threadRoots returns a root for whatever a thread's own object leads to, such as the values of ThreadLocals.
func (s *snapshot) threadRoots() (roots []Root) {
	for i, object := range s.threadObjects {
		if object == heap.Null || s.singles[object] != nil && s.names[s.singles[object].ID] != "" {
			continue
		}
		links := s.findLinks(object, true)
		if single := s.singles[object]; single != nil {
			links = []Link{{Target: single.ID}}
		}
		for _, link := range links {
			roots = append(roots, Root{
				Kind: ThreadObject, Name: s.threads[i].Name, Thread: i, Strength: link.Strength,
				Target: link.Target, TargetAddr: s.byID[link.Target].Addr,
			})
		}
	}
	return roots
}

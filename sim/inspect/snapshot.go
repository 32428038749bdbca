package inspect

import (
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

type snapshot struct {
	*Namer
	*Inspector
	pacer
	heap       *heap.Heap
	reached    reached
	byID       map[event.ID]*Object
	singles    map[heap.Ref]*Object
	order      []heap.Ref // of singles
	supertypes map[string][]string
	locks      map[event.ID]Lock
	looked     int         // at so many objects, one by one
	named      []heap.Addr // where the objects of variables lie, in order
	spaces     []Space
	cards      *Cards
	// literalStrings is made when first needed.
	literalStrings map[string]heap.Ref
}

// Snapshot describes the machine as it stands. That takes time in proportion to the number
// of objects, so it calls breathe now and then, which may park the caller.
func Snapshot(m *machine.Machine, breathe func()) *Frame { return new(Inspector).Snapshot(m, breathe) }

// Snapshot gives the same frame as the function does. It traces what is reachable
// anew, but of all the objects it reads only those on pages where some have come or gone.
func (i *Inspector) Snapshot(m *machine.Machine, breathe func()) *Frame {
	s := &snapshot{Namer: NewNamer(m), Inspector: i, heap: m.Heap, singles: map[heap.Ref]*Object{}, byID: map[event.ID]*Object{}, pacer: pacer{breathe: breathe}}
	s.supertypes, s.locks = map[string][]string{}, m.VM.Locks()
	s.reached = reach(m, &s.pacer, nil)
	frame := &Frame{Elapsed: m.Elapsed(), Threads: s.threads, Unset: s.unset, Pause: m.Pause(), supertypes: s.supertypes}
	frame.Stacks, frame.Safepoint, frame.Sharing, frame.Layout = s.stacks(), safepoint(m), sharing(m), m.Heap.Shapes.Layout
	frame.Compilers = compilers(m)
	s.cards = cards(m)
	frame.Cards = s.cards
	if eager, ok := m.Collector.(gc.Eager); ok {
		frame.Counted, frame.Freeing = true, eager.Freeing()
	}
	if concurrent, ok := m.Collector.(gc.Concurrent); ok {
		cycle := concurrent.Cycle()
		frame.Cycle = &cycle
	}
	if regional, ok := m.Collector.(gc.Regional); ok {
		frame.Regions = new(regional.Regions())
	}
	s.named = s.namedAddresses()
	frame.Spaces = s.describeSpaces(frame.Regions)
	s.link(frame.Pause)
	for _, root := range append(s.roots, s.threadRoots()...) {
		if root.Kind != Operand || s.byID[root.Target] != nil {
			frame.Roots = append(frame.Roots, root)
		}
	}
	s.spaces = frame.Spaces
	frame.MethodArea, frame.StringPool, frame.Direct = s.methodArea(), s.stringPool(), s.direct()
	for _, c := range m.VM.ProgramClasses() {
		if c.SimpleName != "" && c != m.VM.Program().Main.Owner && !c.Flags.Has(class.Abstract|class.Hidden) && c.Method(class.Constructor, "()V") != nil {
			frame.Classes = append(frame.Classes, c.SimpleName)
			s.noteType(c)
		}
	}
	return frame
}

func (s *snapshot) object(ref heap.Ref) *Object {
	if s.singles[ref] == nil {
		header := s.heap.Header(ref)
		s.singles[ref] = &Object{
			Label: s.Label(s.heap.Describe(ref)), Addr: ref.Addr(),
			Age: header.Age(), Reachable: s.reached.count(ref) > 0, Marked: header.Marked(),
			Held: s.reached.strength(ref), Reference: s.heap.Shape(ref).Strength, Header: header,
			Lock: s.locks[s.heap.Tag(ref).ID], Referrers: int(s.reached.count(ref)),
		}
		s.byID[s.singles[ref].ID] = s.singles[ref]
		if marking, ok := s.m.Collector.(gc.Tricolour); ok {
			s.singles[ref].Colour, s.singles[ref].Dirty = marking.Colour(ref), marking.Dirty(ref)
		} else if s.cards != nil {
			s.singles[ref].Dirty = s.holdsYoung(ref, s.singles[ref].Size)
		}
		s.order = append(s.order, ref)
		s.noteType(s.heap.Shape(ref).Class)
		if eager, ok := s.m.Collector.(gc.Eager); ok {
			s.singles[ref].RefCount = eager.Count(ref)
		}
	}
	return s.singles[ref]
}

package inspect

import (
	"iter"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

const (
	// maxSingles is how many notable objects a space may hold before the small ones become crowds.
	maxSingles = 100
	// crowdsPerSpace is about how many blocks a space full of small objects is cut into.
	crowdsPerSpace = 64
	// breathEvery is how many objects are looked at between two breaths.
	breathEvery = 4096
)

type snapshot struct {
	*Namer
	heap       *heap.Heap
	reached    reached
	byID       map[event.ID]*Object
	singles    map[heap.Ref]*Object
	order      []heap.Ref // of singles
	supertypes map[string][]string
	locks      map[event.ID]Lock
	visits     int
	breathe    func()
	spaces     []Space
	cards      *Cards
	// literalStrings is made when first needed.
	literalStrings map[string]heap.Ref
}

// Snapshot describes the machine as it stands. That takes time in proportion to the number
// of objects, so it calls breathe now and then, which may park the caller.
func Snapshot(m *machine.Machine, breathe func()) *Frame {
	s := &snapshot{Namer: NewNamer(m), heap: m.Heap, singles: map[heap.Ref]*Object{}, byID: map[event.ID]*Object{}, breathe: breathe}
	s.supertypes, s.locks = map[string][]string{}, m.VM.Locks()
	s.reached, _ = reach(m, func(heap.Ref, event.Strength) bool {
		s.visit()
		return true
	})
	frame := &Frame{Moment: m.Now(), Elapsed: m.Elapsed(), Threads: s.threads, Unset: s.unset, Pause: m.Pause(), supertypes: s.supertypes}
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

func (s *snapshot) visit() {
	if s.visits++; s.visits%breathEvery == 0 {
		s.breathe()
	}
}

// stretches yields a space's runs of objects, each with the gap that follows it. The last gap is empty.
func stretches(space gc.Space) iter.Seq2[heap.Range, gc.Gap] {
	return func(yield func(heap.Range, gc.Gap) bool) {
		start := space.Start
		for _, gap := range space.Gaps {
			if !yield(heap.Range{Start: start, End: gap.Start}, gap) {
				return
			}
			start = gap.End
		}
		yield(heap.Range{Start: start, End: space.Top}, gc.Gap{})
	}
}

// isCrowded reports whether some spaces hold more notable objects than a limit.
func (s *snapshot) isCrowded(limit int, spaces ...gc.Space) bool {
	for _, space := range spaces {
		for stretch := range stretches(space) {
			for object := range s.heap.Objects(stretch) {
				s.visit()
				if Notable(s.m, s.heap.Describe(object)) {
					if limit--; limit < 0 {
						return true
					}
				}
			}
		}
	}
	return false
}

// describeSpaces takes each space on its own terms. Regions can be thousands, so together they get the detail of a few spaces.
func (s *snapshot) describeSpaces(regions *gc.Regions) (described []Space) {
	const worth = 3
	all := s.m.Collector.Spaces()
	used, _ := gc.Total(all)
	crowded := regions != nil && s.isCrowded(worth*maxSingles, all...)
	for _, space := range all {
		if regions != nil {
			described = append(described, s.space(space, min(used/(worth*crowdsPerSpace), regions.Size), crowded))
		} else {
			described = append(described, s.space(space, space.Size()/crowdsPerSpace, s.isCrowded(maxSingles, space)))
		}
	}
	return described
}

func (s *snapshot) space(space gc.Space, grain int, crowded bool) Space {
	b := blocks{grain: max(grain, largeObject)}
	for stretch, gap := range stretches(space) {
		for addr := stretch.Start; addr < stretch.End; {
			s.visit()
			object := heap.RefAt(addr)
			size := s.heap.Size(object)
			block := s.block(object, size, crowded && size < b.grain)
			if crowded && (block.Kind == Crowd || block.Kind == Internal) {
				s.gather(&block, min(stretch.End, addr+b.grain/8))
			}
			b.add(block)
			addr += block.Size
		}
		if gap.Buffered {
			b.add(Block{Kind: Buffer, Start: gap.Start, Size: gap.Size()})
		} else {
			b.add(Block{Kind: Hole, Start: gap.Start, Size: gap.Size()})
		}
	}
	return Space{
		Name: space.Name, Role: space.Role, Start: space.Start, Capacity: space.Size(), Reserved: space.Reserved,
		Used: space.Used, Live: b.live, Blocks: b.all,
	}
}

// gather adds to a block the objects of its kind that follow, up to an address. That is most of a large heap, so it is kept lean.
func (s *snapshot) gather(block *Block, end heap.Addr) {
	h, first, size := s.heap, heap.RefAt(block.Start), block.Size
	for _, root := range s.roots {
		if root.TargetAddr > block.Start {
			end = min(end, root.TargetAddr)
		}
	}
	shape, isArray := h.ShapeID(first), h.Shape(first).ElementSize != 0
	for addr := block.Start + size; addr+size <= end; addr += size {
		next := heap.RefAt(addr)
		if h.ShapeID(next) != shape || isArray && h.Size(next) != size {
			return
		}
		s.visit()
		if block.Size, block.Count = block.Size+size, block.Count+1; s.reached.count(next) > 0 {
			block.Live += size
		}
	}
}

// block classifies one object. In a crowd, only one that a variable holds stands out.
func (s *snapshot) block(ref heap.Ref, size int, inCrowd bool) Block {
	block := Block{Start: ref.Addr(), Size: size, Count: 1}
	if s.reached.count(ref) > 0 {
		block.Live = size
	}
	shape, tag := s.heap.Shape(ref), s.heap.Tag(ref)
	object := event.Object{ID: tag.ID, Site: uint32(tag.Site), Shape: uint32(shape.ID), Size: size}
	switch {
	case s.heap.IsFiller(ref):
		block.Kind, block.Count = Filler, 0
	case origin(s.m, object) == BeforeMain:
		block.Kind = Startup
	case inCrowd && s.names[tag.ID] == "" && tag.Site != 0:
		block.Kind, block.Class = Crowd, className(shape.Class)
	case inCrowd && s.names[tag.ID] == "" || !s.Notable(object):
		block.Kind, block.Class = Internal, className(shape.Class)
	case isLeftBehind(s.heap, ref):
		block.Kind, block.Object = Moved, s.object(s.heap.Header(ref).Forwardee())
	default:
		block.Kind, block.Object = Single, s.object(ref)
	}
	return block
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

// blocks gathers a space's blocks, merging neighbours that are not drawn one by one.
type blocks struct {
	all   []Block
	live  int
	grain int // the size of one block of a crowd
}

func (b *blocks) add(next Block) {
	b.live += next.Live
	if next.Size == 0 {
		return
	}
	if len(b.all) == 0 || !b.absorbs(&b.all[len(b.all)-1], &next) {
		b.all = append(b.all, next)
		return
	}
	last := &b.all[len(b.all)-1]
	if next.Count > 0 && next.Class != last.Class {
		last.Class = ""
	}
	last.Size, last.Count, last.Live = last.Size+next.Size, last.Count+next.Count, last.Live+next.Live
	if last.Kind == Internal && (next.Kind == Crowd || last.Size >= b.grain/2) {
		last.Kind = Crowd // so many are the program's data, such as the strings in a list
	}
}

func (b *blocks) absorbs(last, next *Block) bool {
	switch {
	case last.Object != nil || next.Object != nil:
		return false
	case last.Kind == Crowd:
		return last.Size < b.grain && next.Size < b.grain/4 && next.Kind != Buffer && next.Kind != Startup
	case last.Kind == Internal && next.Kind == Hole: // a free list can have a hole after every object
		return len(b.all) > maxSingles && next.Size < b.grain/4
	}
	return last.Kind == next.Kind || last.Kind == Internal && next.Kind == Crowd
}

package inspect

import (
	"iter"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

const (
	// maxSingles is how many notable objects a space may hold before the small ones become crowds.
	maxSingles = 100
	// crowdsPerSpace is about how many blocks a space full of small objects is cut into.
	crowdsPerSpace = 64
)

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

// describeSpaces takes each space on its own terms. Regions can be thousands, so together they get the detail of a few spaces.
func (s *snapshot) describeSpaces(regions *gc.Regions) []Space {
	const worth = 3
	all := s.m.Collector.Spaces()
	used, _ := gc.Total(all)
	described := make([]Space, len(all))
	crowded := regions != nil && s.isCrowded(worth*maxSingles, all...)
	for i, space := range all {
		if regions != nil {
			described[i] = s.space(space, min(used/(worth*crowdsPerSpace), regions.Size), crowded)
		} else {
			described[i] = s.space(space, space.Size()/crowdsPerSpace, s.isCrowded(maxSingles, space))
		}
	}
	return described
}

// isCrowded reports whether some spaces hold more notable objects than a limit.
func (s *snapshot) isCrowded(limit int, spaces ...gc.Space) bool {
	for _, space := range spaces {
		for stretch := range stretches(space) {
			for w := walkOver(stretch); w.Start < w.End; {
				size := s.bulk(w, false).Size
				if s.visit(); size == 0 {
					object := s.heap.Describe(heap.RefAt(w.Start))
					if size = object.Size; Notable(s.m, object) {
						limit--
					}
				}
				if w.pass(size); limit < 0 {
					return true
				}
			}
		}
	}
	return false
}

func (s *snapshot) space(space gc.Space, grain int, crowded bool) Space {
	b := blocks{grain: max(grain, largeObject)}
	for stretch, gap := range stretches(space) {
		for w := walkOver(stretch); w.Start < w.End; {
			var block Block
			if s.looked >= lookedAtSingly {
				block = s.bulk(s.upToNamed(w), crowded)
			}
			if block.Size == 0 {
				size := s.heap.Size(heap.RefAt(w.Start))
				block = s.block(heap.RefAt(w.Start), size, crowded && size < b.grain)
				s.looked++
			}
			s.spend(blockCost)
			b.add(block)
			w.pass(block.Size)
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
		return last.Size < b.grain && (next.Size < b.grain/4 || next.Count > 1) && next.Kind != Buffer && next.Kind != Startup
	case last.Kind == Internal && next.Kind == Hole: // a free list can have a hole after every object
		return len(b.all) > maxSingles && next.Size < b.grain/4
	}
	return last.Kind == next.Kind || last.Kind == Internal && next.Kind == Crowd
}

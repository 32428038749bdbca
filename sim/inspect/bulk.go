package inspect

import (
	"slices"

	"heaplab/sim/heap"
)

// Most of a large heap is small objects that will be drawn only as a part of some crowd. They are
// counted in bulk, a chunk of addresses at a time, and a chunk whose page has the same objects is not read again.

const (
	// lookedAtSingly is how many objects a snapshot looks at one by one, before it begins to count in bulk.
	lookedAtSingly = 4096
	// chunkSize divides the size of a page.
	chunkSize = 8 << 10
	// smallObject is the size below which an object can be counted in bulk.
	smallObject = largeObject / 8
)

// An Inspector takes snapshots of one run, at any moments. The zero Inspector is ready.
type Inspector struct {
	chunks map[heap.Addr]chunk // by address, plus one for those counted in a crowded space
}

// A chunk is the count of all the objects that start in it.
type chunk struct {
	Block
	stamp uint32 // of its page
}

// A walk is what is left of a run of objects.
type walk struct {
	heap.Range
	atChunk bool // it stands at the first object of a chunk
}

func walkOver(stretch heap.Range) walk { return walk{stretch, stretch.Start%chunkSize == 0} }

func (w *walk) pass(size int) {
	w.atChunk = (w.Start+size)/chunkSize > w.Start/chunkSize
	w.Start += size
}

// namedAddresses returns where the objects of variables lie, and where those variables point, in order.
func (s *snapshot) namedAddresses() (addresses []heap.Addr) {
	for _, root := range s.roots {
		addresses = append(addresses, root.TargetAddr, s.target(root).Addr())
	}
	slices.Sort(addresses)
	return addresses
}

// upToNamed ends a walk at the next object that a variable holds, which must not be lost in a crowd.
func (s *snapshot) upToNamed(w walk) walk {
	if i, _ := slices.BinarySearch(s.named, w.Start); i < len(s.named) {
		w.End = min(w.End, s.named[i])
	}
	return w
}

// bulk makes one block of the small objects with which a walk goes on, as far as the end
// of a chunk. Unless the space is crowded, it stops at one that is notable. The block may be empty.
func (s *snapshot) bulk(w walk, crowded bool) Block {
	key := w.Start - w.Start%chunkSize
	end := key + chunkSize
	if !w.atChunk || w.End < end {
		return s.count(w.Start, min(w.End, end), crowded)
	}
	if crowded {
		key++
	}
	stamp := s.heap.Stamp(w.Start)
	if known := s.chunks[key]; known.Start == w.Start && known.stamp == stamp {
		known.Live = s.reached.liveIn(w.Start)
		return known.Block
	}
	block := s.count(w.Start, end, crowded)
	if block.Start+block.Size >= end {
		if s.chunks == nil {
			s.chunks = map[heap.Addr]chunk{}
		}
		s.chunks[key] = chunk{block, stamp}
	}
	return block
}

// count is bulk for the objects that start in a range. It runs for every object that is new, so it calls little.
func (s *snapshot) count(start, end heap.Addr, crowded bool) Block {
	h, addr, startup := s.heap, start, s.m.VM.LastStartupID
	first, alike := h.Shape(heap.RefAt(start)), true
	block := Block{Kind: Internal, Start: start}
	for addr < end {
		object := heap.RefAt(addr)
		shape, tag := h.Shape(object), h.Tag(object)
		size := shape.Size
		if shape.ElementSize != 0 {
			size = shape.SizeFor(h.Length(object))
		}
		if shape.ID <= heap.SmallFiller && size < smallObject && addr > start { // such as ends each of a collector's buffers
			addr += size
			continue
		}
		if shape.Class == nil || size >= smallObject || tag.ID <= startup {
			break
		}
		if !crowded && (tag.Site != 0 || shape.Class.Name == directBuffer) && Notable(s.m, h.Describe(object)) {
			break
		}
		if crowded && tag.Site != 0 {
			block.Kind = Crowd
		}
		if s.reached.cell(object) != 0 {
			block.Live += size
		}
		addr, block.Count, alike = addr+size, block.Count+1, alike && shape.Class == first.Class
	}
	if block.Size = addr - start; alike && block.Count > 0 {
		block.Class = className(first.Class)
	}
	s.spend(block.Count)
	return block
}

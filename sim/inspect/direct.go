package inspect

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

const maxNativeBlocks = 12

// Direct is the memory outside the heap that the program has taken.
type Direct struct {
	Limit int // of the direct buffers; 0 until there has been one
	// Count and Bytes add the blocks up, by their fate.
	Count, Bytes [Unowned + 1]int
	Blocks       []NativeBlock // the newest few, oldest first
}

// A Fate says what will free a block of native memory.
type Fate uint8

// The fates.
const (
	InUse     Fate = iota // its buffer is reachable
	Abandoned             // its buffer is garbage, which no collection has found yet
	AboutToGo             // a collection has, and the Cleaner is waiting for the Reference Handler thread
	Unowned               // it has no buffer and no Cleaner: only freeMemory frees it
)

// A NativeBlock is one block of native memory.
type NativeBlock struct {
	Addr, Size int
	Fate       Fate
	Buffer     Sighting // unless it is AboutToGo or Unowned
	Part       string   // a variable that holds a slice or a duplicate of the buffer, and so the buffer too
}

func (s *snapshot) direct() Direct {
	memory := &s.m.VM.Direct
	d := Direct{Limit: memory.Limit}
	owned := map[int]bool{}
	note := func(block NativeBlock, buffer heap.Ref) {
		d.Count[block.Fate], d.Bytes[block.Fate] = d.Count[block.Fate]+1, d.Bytes[block.Fate]+block.Size
		if len(d.Blocks) < maxNativeBlocks {
			if buffer != heap.Null {
				block.Buffer, block.Part = s.sight(buffer), s.partOf(buffer)
			}
			d.Blocks = append(d.Blocks, block)
		}
	}
	for cleaner := s.newestCleaner(); cleaner != heap.Null; cleaner = s.follow(cleaner, "older") {
		s.spend(blockCost)
		thunk := s.follow(cleaner, "thunk")
		if thunk == heap.Null || s.heap.Shape(thunk).Class.Name != "java.nio.DirectByteBuffer$Deallocator" {
			continue
		}
		block := NativeBlock{
			Addr: int(heap.Load[int64](&s.heap.Memory, s.slotNamed(thunk, "address"))),
			Size: int(heap.Load[int32](&s.heap.Memory, s.slotNamed(thunk, "capacity"))),
		}
		buffer := s.follow(cleaner, "referent")
		if owned[block.Addr] = true; s.follow(cleaner, "next") != heap.Null || buffer == heap.Null {
			block.Fate, buffer = AboutToGo, heap.Null
		} else if s.reached.strength(buffer) > event.Soft {
			block.Fate = Abandoned
		}
		note(block, buffer)
	}
	for block := range memory.Blocks.Backward() {
		if s.spend(blockCost); !owned[block.Addr] {
			note(NativeBlock{Addr: block.Addr, Size: block.Size, Fate: Unowned}, heap.Null)
		}
	}
	slices.Reverse(d.Blocks)
	return d
}

func (s *snapshot) newestCleaner() heap.Ref {
	if s.m.VM.Direct.Buffers > 0 {
		if mirror := s.m.VM.MirrorOf(s.m.VM.Program().Find("sun.misc.Cleaner")); mirror != heap.Null {
			return s.follow(s.atRoot(mirror), "first")
		}
	}
	return heap.Null
}

func (s *snapshot) partOf(buffer heap.Ref) string {
	for _, root := range s.roots {
		if other := s.target(root); s.heap.Shape(other) == s.heap.Shape(buffer) && s.follow(other, "att") == buffer {
			return root.Name
		}
	}
	return ""
}

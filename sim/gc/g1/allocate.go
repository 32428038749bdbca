package g1

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A stream allocates for one generation: in one region until that is full, and then in another.
type stream struct {
	owner  *collector
	role   event.SpaceKind
	number int // the region that it is filling, or -1
	taken  int // regions since the last pause began
	limit  int // how many it may take; old has none
}

func (c *collector) newStream(role event.SpaceKind) stream {
	return stream{owner: c, role: role, number: -1}
}

func (s *stream) current() *region {
	if s.number < 0 {
		return nil
	}
	return &s.owner.All[s.number]
}

// stop leaves the present region as it is.
func (s *stream) stop() { s.number = -1 }

// Allocate implements space.Allocator.
func (s *stream) Allocate(size int) heap.Addr {
	if size > s.Free() && !s.moveOn() {
		return 0
	}
	addr := s.current().Allocate(size)
	if s.role == event.Old {
		s.owner.cards.NoteObject(addr, size)
	}
	return addr
}

// moveOn takes another region. No object lies across two, so the end of the last one is wasted.
func (s *stream) moveOn() bool {
	next := s.nextRegion()
	if next < 0 && s.role != event.Eden {
		return false // a smaller object may still fit
	}
	if c := s.owner; s.role == event.Eden && c.modern() && s.Free() >= max(c.leftover.Free(), int(c.options.TLAB.MinSize)) {
		s.number, c.leftover.number = c.leftover.number, s.number // JDK 21 keeps the largest such end for smaller objects
	}
	if left := s.Free(); left >= heap.MinObjectSize {
		addr := s.current().Allocate(left)
		s.owner.host.Heap.Fill(heap.Range{Start: addr, End: addr + left})
	}
	if s.number = next; next < 0 {
		return false
	}
	s.owner.Renew(next, s.role).Notes.age = s.taken
	s.taken++
	return true
}

// nextRegion keeps the young regions high and the old ones low, which leaves long runs between
// them for humongous objects. The heap grows for a pause's copies, but never for Eden.
func (s *stream) nextRegion() int {
	c := s.owner
	if s.role != event.Old && s.taken >= s.limit {
		return -1
	}
	if c.Count[event.Free] == 0 && s.role != event.Eden {
		c.commit(1)
	}
	if s.role == event.Old {
		return c.Lowest(event.Free)
	}
	return c.Highest(event.Free)
}

// Name returns the present region's name, or the generation's if there is none.
func (s *stream) Name() event.Space {
	if r := s.current(); r != nil {
		return r.Name()
	}
	return event.Space{Kind: s.role}
}

// Capacity is what TLABs are sized from. JDK 7 goes by one region, and so has small ones.
func (s *stream) Capacity() int {
	if s.owner.options.Profile.Release == 7 {
		return s.owner.RegionSize
	}
	return max(1, s.owner.eden.limit) * s.owner.RegionSize
}

func (s *stream) Used() int { return min(s.taken*s.owner.RegionSize, s.Capacity()) }

// Free returns what is left of the present region.
func (s *stream) Free() int {
	if r := s.current(); r != nil {
		return r.Free()
	}
	return 0
}

// Largest is what a TLAB can get. The end of a region is worth one, unless it is tiny.
func (s *stream) Largest() int {
	most := s.owner.RegionSize / 2
	if s.current() == nil {
		return most
	}
	return min(max(s.Free(), int(s.owner.options.TLAB.MinSize)), most)
}

func (c *collector) Buffer(thread int) *gc.Buffer { return c.tlabs.Of(thread, &c.eden) }

func (c *collector) Retire(thread int) { c.tlabs.Retire(c.host.Heap, thread) }

func (c *collector) Allocate(thread, size int) (heap.Addr, event.Placement) {
	if c.IsHumongous(size) {
		if c.needsMarking(size) {
			return 0, event.Placement{} // the pause that begins the cycle comes first
		}
	} else if c.options.TLAB.Enabled {
		if addr, route := c.tlabs.Allocate(c.host.Heap, c.edenFor(size+int(c.options.TLAB.MinSize)), thread, size); addr != 0 {
			return addr, event.Placement{Space: c.At(addr).Name(), Route: route}
		}
	}
	return c.allocateOutsideBuffer(thread, size)
}

func (c *collector) edenFor(size int) *stream {
	if size <= c.leftover.Free() {
		return &c.leftover
	}
	return &c.eden
}

func (c *collector) allocateOutsideBuffer(thread, size int) (addr heap.Addr, placement event.Placement) {
	if c.IsHumongous(size) {
		addr, placement = c.allocateHumongous(size)
	} else {
		eden := c.edenFor(size)
		addr = eden.Allocate(size)
		placement = event.Placement{Space: eden.Name(), Route: event.Shared}
	}
	if addr != 0 && c.options.TLAB.Enabled {
		c.tlabs.CountOutside(&c.eden, thread, size)
	}
	return addr, placement
}

// AllocateTenured puts the archive where HotSpot maps it: at the very end of the heap, however little of that is committed.
func (c *collector) AllocateTenured(size int) heap.Addr {
	first := len(c.All) - (int(c.options.Profile.StartupOld)+c.RegionSize-1)/c.RegionSize
	for number := max(0, first); number < len(c.All); number++ {
		r := &c.All[number]
		if !r.Notes.archived {
			c.Renew(number, event.Old).Notes.archived = true
		}
		if addr := r.Allocate(size); addr != 0 {
			c.cards.NoteObject(addr, size)
			return addr
		}
	}
	return 0
}

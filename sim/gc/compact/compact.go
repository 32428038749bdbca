// Package compact slides the marked objects together, so that all free memory is in one piece.
//
// Unlike copying, it needs no spare space, but it takes three passes, because no object may
// move while others still need to find it. Plan works out where each object will go, and
// writes that in its header. Adjust changes every reference to the address that it finds
// there. Slide moves the objects, lowest first, so that none lands on one that has yet to move.
//
// The spaces are treated as one row. Objects keep their order, and fill the first space
// before the second: that is how a full collection moves young objects to the old generation.
package compact

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Compactor compacts a row of spaces once.
type Compactor struct {
	// Pinned are the live objects outside the spaces. They stay where they are, but their references are adjusted.
	Pinned []heap.Ref
	// Team is the workers that share the work, or nil for a single thread.
	Team *gc.Team
	// Reserve is the bytes at the end of the first space that are not to be filled.
	Reserve int
	// Summarized stands for a compactor that works from a bitmap of the marks, and a summary of each region.
	// It takes no time to plan, and ages survive, but every new address has to be counted out. What
	// does not fit the space that is being filled stays in its own.
	Summarized bool

	host      gc.Host
	spaces    space.List
	directory space.Directory
	phase     event.Phase

	// moves has every object that stays, in the row's order. HotSpot walks the spaces again
	// in each pass instead. The list also lets Resolve go from a new address to the old one.
	moves []move
	// hashed has the headers whose identity hashes the new addresses have overwritten, in the same order.
	hashed []preserved

	target int        // the space that is being filled
	free   heap.Range // what is left of it

	done    int      // Adjust and Slide: how many moves have been dealt with
	sliding gc.Space // Slide: what is left to slide of the present space
	kept    int      // Slide: see KeptInFirst
}

type move struct{ from, to heap.Ref }

type preserved struct {
	object heap.Ref
	header heap.Header
}

// New returns a compactor for spaces whose live objects are marked.
func New(host gc.Host, spaces space.List) *Compactor {
	return &Compactor{host: host, spaces: spaces, directory: space.NewDirectory(spaces)}
}

func (c *Compactor) begin(phase event.Phase) {
	c.phase, c.done = phase, 0
	c.target, c.free = 0, c.spaces[0].Bounds()
	c.free.End -= c.Reserve
	c.host.Clock.Step(0, event.PhaseBegan{Phase: phase})
}

// Plan gives each of the marked objects its next address. Up to allowance bytes of garbage at the
// bottom of the first space stay as dead space, which saves moving everything above them.
func (c *Compactor) Plan(marked, allowance int) {
	c.begin(event.Plan)
	deadRuns := min(marked/8, allowance/heap.MinObjectSize) // a guess
	c.moves = make([]move, 0, marked+deadRuns)
	for _, s := range c.spaces {
		for _, run := range space.Occupied(s.Describe()) {
			if run.Start != c.spaces[0].Bounds().Start {
				allowance = 0
			}
			c.planRun(run, allowance)
		}
	}
}

func (c *Compactor) planRun(run heap.Range, allowance int) {
	for addr := run.Start; addr < run.End; {
		if object := heap.RefAt(addr); c.host.Heap.Header(object).Marked() {
			addr += c.forward(object)
			continue
		}
		dead := heap.Range{Start: addr, End: c.skipGarbage(addr, run.End)}
		if allowance -= dead.Size(); allowance >= 0 {
			c.keepDeadSpace(dead, allowance)
		}
		addr = dead.End
	}
}

// skipGarbage returns the address of the next marked object, or end.
func (c *Compactor) skipGarbage(addr, end heap.Addr) heap.Addr {
	h := c.host.Heap
	for addr < end && !h.Header(heap.RefAt(addr)).Marked() {
		addr += h.Size(heap.RefAt(addr))
		c.host.Spend(c.planCost())
	}
	return addr
}

func (c *Compactor) keepDeadSpace(dead heap.Range, allowance int) {
	c.host.Heap.Fill(dead)
	c.moves = append(c.moves, move{from: heap.RefAt(dead.Start), to: heap.RefAt(dead.Start)})
	c.free.Start = dead.End
	if c.host.Clock.Tick(c.planCost()) {
		c.host.Clock.Report(event.DeadSpaceKept{Space: c.spaces[0].Name(), Size: dead.Size(), Allowance: allowance})
	}
}

// place returns the next address in the row with room for an object. Once an
// object does not fit a space, that space is left for good, however much room it has.
func (c *Compactor) place(object heap.Ref, size int) heap.Ref {
	for size > c.free.Size() {
		if c.target++; c.Summarized {
			c.target = max(c.target, c.directory.Index(object.Addr()))
		}
		c.free = c.spaces[c.target].Bounds()
	}
	c.free.Start += size
	return heap.RefAt(c.free.Start - size)
}

// forward chooses an object's next address, and returns its size.
func (c *Compactor) forward(object heap.Ref) int {
	h := c.host.Heap
	header, size := h.Header(object), h.Size(object)
	m := move{from: object, to: c.place(object, size)}
	c.moves = append(c.moves, m)
	if header.Hash() != 0 {
		c.hashed = append(c.hashed, preserved{object, header.WithoutMark()})
	}
	h.SetHeader(object, header.ForwardedTo(m.to))
	if c.host.Clock.Tick(c.planCost()) {
		c.host.Clock.Report(event.Planned{
			Object: h.Describe(object), To: c.spaces[c.target].Name(), ToAddr: m.to.Addr(),
		})
	}
	return size
}

// Adjust points every reference at where its object is going to be. A pinned one has no forwarding address, and stays.
func (c *Compactor) Adjust() {
	c.host.Roots.VisitRoots(c.host.Forwardee)
	c.host.Roots.VisitWeakRoots(c.host.Forwardee)
	for _, object := range c.Pinned {
		c.adjust(object)
	}
	c.begin(event.Adjust)
	for _, m := range c.moves {
		c.adjust(m.from)
		c.done++
		c.host.Spend(c.Team.Share(gc.AdjustCost))
	}
}

func (c *Compactor) adjust(holder heap.Ref) {
	h := c.host.Heap
	for slot := range h.Slots(holder) {
		if target := h.LoadRef(slot); target != heap.Null {
			if to := c.host.Forwardee(target); to != target {
				h.StoreRef(slot, to)
			}
		}
	}
}

// Slide moves the objects, and frees all that lies above the last of them.
func (c *Compactor) Slide() {
	c.begin(event.Slide)
	for i, s := range c.spaces {
		// The space starts afresh, and its objects are allocated again one by one.
		c.sliding = s.Describe()
		bounds := s.Bounds()
		s.Reset(bounds)
		for c.done < len(c.moves) && bounds.Contains(c.moves[c.done].from.Addr()) {
			c.slide(c.moves[c.done])
		}
		c.host.Heap.Clear(heap.Range{Start: s.Describe().Top, End: c.sliding.Top})
		if i == 0 {
			c.kept = s.Used()
		}
	}
	c.sliding = gc.Space{}
}

// KeptInFirst returns how many of the first space's bytes Slide left there, not counting those from other spaces.
func (c *Compactor) KeptInFirst() int { return c.kept }

func (c *Compactor) slide(m move) {
	h, clock := c.host.Heap, c.host.Clock
	size := h.Size(m.from)
	c.place(m.from, size)
	c.spaces[c.target].Allocate(size)
	if m.to != m.from {
		h.Move(m.from, m.to.Addr(), size)
	}
	h.SetHeader(m.to, c.freshHeader(m))
	c.done++
	c.sliding.Start = m.from.Addr() + size

	if m.to == m.from {
		c.host.Spend(c.Team.Share(gc.VisitCost))
	} else if clock.Tick(c.moveCost(size)) {
		clock.Report(event.Slid{
			Object: h.Describe(m.to),
			Move:   event.Move{From: c.sliding.Name, To: c.spaces[c.target].Name(), FromAddr: m.from.Addr()},
		})
	}
}

func (c *Compactor) planCost() time.Duration {
	if c.Summarized {
		return 0
	}
	return c.Team.Share(gc.VisitCost)
}

func (c *Compactor) moveCost(size int) time.Duration {
	if c.Summarized {
		return c.Team.Share(gc.MoveCost(size) + gc.LookupCost)
	}
	return c.Team.Share(gc.MoveCost(size))
}

// freshHeader returns a blank header unless there is something to keep. So, as in Serial Old, ages start again from 0.
func (c *Compactor) freshHeader(m move) (header heap.Header) {
	switch {
	case len(c.hashed) > 0 && c.hashed[0].object == m.from:
		header, c.hashed = c.hashed[0].header, c.hashed[1:]
	case c.Summarized:
		header = header.WithAge(c.host.Heap.Header(m.to).Age())
	}
	return header
}

// Package evacuate copies the live objects out of the young generation.
//
// This is Cheney's algorithm. An object is copied when it is first reached, and its old header
// is overwritten with the new address, so that every other reference to it finds the same copy.
// The copies are then scanned in the order they were made, which reaches more objects, until
// the scanning catches up with the copying. Garbage is never so much as looked at: the cost
// follows from what survives, and that is why collecting the young generation is cheap.
//
// A copy goes to the survivor space if it is young enough and fits. Otherwise it
// is promoted to the old generation. If that has no room either, it stays put.
package evacuate

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Plan says what to evacuate, and where to.
type Plan struct {
	Young     space.Area // the objects that move; it is asked about every reference that is met
	Spaces    space.List // the spaces that they are in; objects from an old one stay old
	Survivor  space.Allocator
	Threshold int // objects of this age are promoted
	Old       space.Allocator
	// Remembered is the record of the references that old objects hold. It is nil if there is no Old.
	Remembered Remembered
	// Promote finds room in Old, which it may grow, or returns 0.
	Promote func(size int) heap.Addr
	// Promoted, if set, is told of each object that has arrived in Old.
	Promoted func(object heap.Ref, size int)
	// Team is the workers that share the copying, or nil for a single thread.
	Team *gc.Team
	// Unloads is for a collection that drops weak roots: an instance then keeps its class's loader.
	Unloads bool
}

// Remembered is where later collections will find the references out of old objects, without tracing those.
type Remembered interface {
	// IsOld reports whether an address is in the old generation, and stays there.
	IsOld(addr heap.Addr) bool
	// Remember is told of each reference that such an object is left with, once that has been scanned.
	Remember(slot heap.Addr, target heap.Ref)
}

// An Evacuator carries out one Plan.
type Evacuator struct {
	Plan
	host     gc.Host
	survivor heap.Range // the survivor space, if that is one range

	// The copies that are still to be scanned. HotSpot finds them by walking up the two
	// spaces; a queue gives the same order, and also works where copies go into holes.
	survivors, promoted []heap.Ref
	scanningCards       bool

	stuck     []preserved // objects that could go nowhere
	unscanned []heap.Ref  // those of them whose references are still to be followed
	draining  bool

	// References, if set, is told of each young Reference, whose referent is then not followed.
	References *references.Processor
	// Ages is what is in the survivor space now.
	Ages AgeTable

	sources   []source // one for each of the Spaces
	directory space.Directory
}

// A source is a space that is being evacuated.
type source struct {
	old     bool
	vacated int // the bytes that have left it
}

// New returns an evacuator. The plan's Survivor is nil if there is no such space.
func New(host gc.Host, plan Plan) *Evacuator {
	e := &Evacuator{Plan: plan, host: host, directory: space.NewDirectory(plan.Spaces)}
	for _, s := range plan.Spaces {
		e.sources = append(e.sources, source{old: s.Name().Kind == event.Old})
	}
	if survivor, ok := plan.Survivor.(space.Space); ok {
		e.survivor = survivor.Bounds()
	}
	return e
}

// Roots evacuates what the roots refer to, weak ones too: only a full collection drops those.
func (e *Evacuator) Roots() {
	e.host.Clock.Step(e.Team.Begin(gc.RootsCost), event.PhaseBegan{Phase: event.ScanRoots})
	e.host.Roots.VisitRoots(e.root)
	e.host.Roots.VisitWeakRoots(e.root)
}

func (e *Evacuator) root(object heap.Ref) heap.Ref {
	if e.Young.Contains(object.Addr()) {
		object = e.evacuate(object, heap.Null)
		e.trim(e.Team.Backlog())
	}
	return object
}

// trim is for workers, who scan their latest copy first, and do not let more than a few wait.
func (e *Evacuator) trim(backlog int) {
	for len(e.survivors) > backlog {
		last := len(e.survivors) - 1
		holder := e.survivors[last]
		e.survivors = e.survivors[:last]
		e.scan(holder)
	}
}

// DirtyCards evacuates what the old objects below top refer to, whether those are alive or not:
// a young collection cannot tell. A card stays dirty only if it still refers to a young object.
func (e *Evacuator) DirtyCards(cards *space.Cards, top heap.Addr) {
	cards.Take(top, func(runs []heap.Range) { e.Cards(cards, runs, func(heap.Ref) bool { return false }) })
}

// Cards evacuates what the objects on some runs of cards refer to, but for those that are known to be dead.
func (e *Evacuator) Cards(cards *space.Cards, runs []heap.Range, dead func(holder heap.Ref) bool) {
	e.host.Clock.Step(0, event.PhaseBegan{Phase: event.ScanCards})
	e.scanningCards = true
	cards.Scan(e.host, runs, e.Young, func(holder heap.Ref, slot heap.Addr) {
		if !dead(holder) {
			e.Remembered.Remember(slot, e.update(holder, slot, e.host.Heap.LoadRef(slot)))
		}
	})
	e.scanningCards = false
}

// Drain evacuates all that the copies lead to.
func (e *Evacuator) Drain() {
	e.host.Clock.Step(0, event.PhaseBegan{Phase: event.ScanCopies})
	e.drain()
}

func (e *Evacuator) drain() {
	if e.Team != nil {
		e.trim(0)
	}
	for len(e.survivors)+len(e.promoted) > 0 {
		e.scanAll(&e.survivors)
		e.scanAll(&e.promoted)
	}
}

// scanAll empties a queue, which grows meanwhile.
func (e *Evacuator) scanAll(queue *[]heap.Ref) {
	var batch []heap.Ref
	for len(*queue) > 0 {
		batch, *queue = *queue, batch[:0]
		for _, holder := range batch {
			e.scan(holder)
		}
	}
}

func (e *Evacuator) scan(holder heap.Ref) {
	h, isOld := e.host.Heap, e.Old != nil && e.Remembered.IsOld(holder.Addr())
	if e.Unloads {
		if loader := e.host.LoaderOf(h.Shape(holder)); loader != heap.Null {
			e.evacuate(loader, holder)
		}
	}
	referent := e.discover(holder)
	for slot := range h.Slots(holder) {
		target := h.LoadRef(slot)
		if target == heap.Null || slot == referent {
			continue
		}
		if e.Young.Contains(target.Addr()) {
			target = e.update(holder, slot, target)
		}
		if isOld {
			e.Remembered.Remember(slot, target)
		}
	}
}

// discover returns the one slot of a copy that is not to be followed, or 0.
func (e *Evacuator) discover(holder heap.Ref) heap.Addr {
	if e.Old != nil && e.Remembered.IsOld(holder.Addr()) {
		return 0 // the referent of an old Reference has to wait for a collection of old
	}
	return e.References.Discover(holder, e.host.Heap.Shape(holder))
}

// Reached implements references.Tracer.
func (e *Evacuator) Reached(object heap.Ref) (heap.Ref, bool) {
	if !e.Young.Contains(object.Addr()) || e.survivor.Contains(object.Addr()) {
		return object, true
	}
	return e.host.Forwardee(object), e.host.Heap.Header(object).Forwarded()
}

// Follow implements references.Tracer.
func (e *Evacuator) Follow(holder heap.Ref, slot heap.Addr) {
	if target := e.host.Heap.LoadRef(slot); e.Young.Contains(target.Addr()) {
		e.update(holder, slot, target)
		e.drain()
	}
}

// update makes a slot follow its young target, and returns where that is now.
func (e *Evacuator) update(holder heap.Ref, slot heap.Addr, target heap.Ref) heap.Ref {
	target = e.evacuate(target, holder)
	e.host.Heap.StoreRef(slot, target)
	return target
}

// evacuate returns a young object's new address, and copies it there if nobody has yet.
func (e *Evacuator) evacuate(object, holder heap.Ref) heap.Ref {
	h := e.host.Heap
	header := h.Header(object)
	if header.Forwarded() {
		return header.Forwardee()
	}
	if e.survivor.Contains(object.Addr()) && !header.Marked() {
		return object // see Keep
	}
	header, size := header.WithoutMark(), h.Size(object)

	if header.Age() < e.Threshold && e.Survivor != nil && !e.sourceOf(object.Addr()).old {
		if addr := e.Survivor.Allocate(size); addr != 0 {
			older := e.aged(header)
			e.Ages[older.Age()] += size
			copied := e.move(object, addr, size, older, &e.survivors)
			if e.host.Clock.Tick(e.Team.Share(gc.MoveCost(size))) {
				e.reportCopied(object, copied, holder)
			}
			return copied
		}
	}
	if addr := e.Promote(size); addr != 0 {
		copied := e.move(object, addr, size, header, &e.promoted)
		if e.Promoted != nil {
			e.Promoted(copied, size)
		}
		if e.host.Clock.Tick(e.Team.Share(gc.MoveCost(size))) {
			e.reportPromoted(object, copied, holder)
		}
		return copied
	}
	e.leaveInPlace(object, holder)
	return object
}

// aged returns the header of a survivor. With no old generation to be promoted to, it has no use for an age.
func (e *Evacuator) aged(header heap.Header) heap.Header {
	if e.Old == nil {
		return header
	}
	return header.WithAge(header.Age() + 1)
}

// move makes the copy, leaves a forwarding address in the original, and queues the copy for scanning.
func (e *Evacuator) move(object heap.Ref, to heap.Addr, size int, header heap.Header, queue *[]heap.Ref) heap.Ref {
	h := e.host.Heap
	if e.Team != nil {
		queue = &e.survivors // workers have one queue for all their copies
	}
	if h.Shape(object).HoldsReferences() {
		*queue = append(*queue, heap.RefAt(to))
	}
	forwarding := h.Header(object).WithoutMark().ForwardedTo(heap.RefAt(to))
	copied := h.Move(object, to, size)
	h.SetHeader(copied, header)
	h.SetHeader(object, forwarding)
	e.sourceOf(object.Addr()).vacated += size
	return copied
}

func (e *Evacuator) sourceOf(addr heap.Addr) *source { return &e.sources[e.directory.Index(addr)] }

// Vacated returns how many bytes have been copied out of a space.
func (e *Evacuator) Vacated(s space.Space) int {
	if s.Capacity() == 0 {
		return 0
	}
	return e.sourceOf(s.Bounds().Start).vacated
}

// Keep is for a survivor space that is swept instead of emptied, and is called with each of its
// marked objects before anything is copied. One that is young enough ages where it is, and from
// then on counts as a copy. One that is not keeps its mark, and is promoted when it is reached.
func (e *Evacuator) Keep(object heap.Ref) {
	h, clock := e.host.Heap, e.host.Clock
	header := h.Header(object)
	if header.Age() >= e.Threshold {
		e.host.Spend(gc.VisitCost)
		return
	}
	header = header.WithoutMark().WithAge(header.Age() + 1)
	h.SetHeader(object, header)
	e.Ages[header.Age()] += h.Size(object)
	e.survivors = append(e.survivors, object)
	if clock.Tick(gc.VisitCost) {
		clock.Report(event.Aged{Object: h.Describe(object), Space: e.Survivor.Name(), Age: header.Age()})
	}
}

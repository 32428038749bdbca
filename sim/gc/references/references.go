// Package references decides what becomes of soft, weak, final and phantom references.
//
// While a collector traces, it does not follow the referent of a Reference; it only notes
// that it has met one. When tracing is over, everything strongly reachable is known, and
// the References are gone through from the strongest kind to the weakest. Keeping a referent
// keeps all that it leads to, which is why the order matters: an object that is kept
// for its finalizer has lost its weak references already, but not yet its phantoms.
package references

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A Tracer is the marking or copying that references are processed for.
type Tracer interface {
	// Reached reports whether an object is known to survive this collection, and where it is now.
	Reached(object heap.Ref) (heap.Ref, bool)
	// Follow treats a slot as strong after all, and traces everything that it leads to.
	Follow(holder heap.Ref, slot heap.Addr)
}

// A Processor deals with the References of one collection. A nil Processor takes them all for strong.
type Processor struct {
	// ClearAllSoft is for the last collection before an OutOfMemoryError.
	ClearAllSoft bool

	host       gc.Host
	options    *flags.Options
	discovered [event.Phantom + 1][]heap.Ref
	closed     bool // References met from now on are strong
}

// New returns a processor that has met no Reference yet.
func New(options *flags.Options, host gc.Host) *Processor {
	return &Processor{host: host, options: options}
}

// Clone returns an independent copy, for a collection that runs beside the program.
func (p *Processor) Clone(host gc.Host) *Processor {
	if p == nil {
		return nil
	}
	clone := *p
	clone.host = host
	for i, list := range p.discovered {
		clone.discovered[i] = slices.Clone(list)
	}
	return &clone
}

// Discover is called for each object that is scanned. It returns the one slot not to follow, or 0.
func (p *Processor) Discover(object heap.Ref, shape *heap.Shape) heap.Addr {
	if shape.Strength == event.Strong || p == nil {
		return 0
	}
	return p.discover(object, shape)
}

func (p *Processor) discover(reference heap.Ref, shape *heap.Shape) heap.Addr {
	if p.closed || !p.isActive(reference) {
		return 0
	}
	p.discovered[shape.Strength] = append(p.discovered[shape.Strength], reference)
	return reference.Addr() + shape.Referent
}

func (p *Processor) isActive(reference heap.Ref) bool {
	h, shape := p.host.Heap, p.host.Heap.Shape(reference)
	return h.LoadRef(reference.Addr()+shape.Referent) != heap.Null && h.LoadRef(reference.Addr()+shape.Next) == heap.Null
}

// Process is for when all that is strongly reachable has been traced.
func (p *Processor) Process(t Tracer) {
	if p == nil || !slices.ContainsFunc(p.discovered[:], func(list []heap.Ref) bool { return len(list) > 0 }) {
		return
	}
	p.host.Clock.Step(0, event.PhaseBegan{Phase: event.References})
	p.keepRecentlyUsed(t)
	p.closed = true
	for _, list := range p.discovered {
		// Which referents are dead is settled for a whole list before any of them is kept.
		for _, reference := range p.withDeadReferents(t, list) {
			p.letGo(t, reference)
		}
	}
}

// keepRecentlyUsed is the rule for soft references: the more of the heap is free, the longer one may go unused.
// What a kept referent leads to may include more References, so the list grows meanwhile.
func (p *Processor) keepRecentlyUsed(t Tracer) {
	var others []heap.Ref
	for i := 0; i < len(p.discovered[event.Soft]); i++ { //nolint:intrange // it grows
		reference := p.discovered[event.Soft][i]
		if !p.isActive(reference) {
			others = append(others, reference)
			continue
		}
		idle, maxIdle := p.idleTime(reference)
		if _, reached := t.Reached(p.referent(reference)); reached || p.ClearAllSoft || idle > maxIdle {
			others = append(others, reference)
			continue
		}
		p.report(t, reference, p.referent(reference), event.RecentlyUsed)
		t.Follow(reference, p.slot(reference))
	}
	p.discovered[event.Soft] = others
}

func (p *Processor) idleTime(soft heap.Ref) (idle, allowed time.Duration) {
	h, ledger := p.host.Heap, p.host.References
	lastUsed := heap.Load[int64](&h.Memory, soft.Addr()+h.Shape(soft).LastUsed)
	freeMB := (p.options.Heap.Max - int64(ledger.UsedAfterLast)) / flags.M
	return time.Duration(ledger.SoftClock-lastUsed) * time.Millisecond,
		time.Duration(freeMB*min(p.options.SoftRefLRUPolicyMSPerMB, 1<<30)) * time.Millisecond
}

func (p *Processor) withDeadReferents(t Tracer, list []heap.Ref) (dead []heap.Ref) {
	for _, reference := range list {
		if !p.isActive(reference) { // the program has cleared or queued it since it was met
			if p.referent(reference) != heap.Null {
				t.Follow(reference, p.slot(reference))
			}
			continue
		}
		if _, reached := t.Reached(p.referent(reference)); !reached {
			dead = append(dead, reference)
			continue
		}
		t.Follow(reference, p.slot(reference))
		p.report(t, reference, p.referent(reference), event.HeldOtherwise)
	}
	return dead
}

// letGo clears a Reference, or keeps its referent a little longer, and sends the Reference to its queue.
func (p *Processor) letGo(t Tracer, reference heap.Ref) {
	if !p.isActive(reference) {
		return // it was met twice
	}
	h, shape, referent := p.host.Heap, p.host.Heap.Shape(reference), p.referent(reference)
	h.StoreRef(reference.Addr()+shape.Next, reference)
	if p.hasQueue(reference) {
		p.host.References.Pending = append(p.host.References.Pending, reference)
	}
	switch {
	case shape.Strength == event.Final:
		p.report(t, reference, referent, event.KeptForFinalizer)
		t.Follow(reference, p.slot(reference))
	case shape.Strength == event.Phantom && p.options.Profile.Release < 8:
		p.report(t, reference, referent, event.KeptUntilReleased)
		t.Follow(reference, p.slot(reference))
	case shape.Strength == event.Soft && p.ClearAllSoft:
		h.StoreRef(p.slot(reference), heap.Null)
		p.report(t, reference, referent, event.ClearedForMemory)
	default:
		h.StoreRef(p.slot(reference), heap.Null)
		p.report(t, reference, referent, event.Cleared)
	}
}

func (p *Processor) slot(reference heap.Ref) heap.Addr {
	return reference.Addr() + p.host.Heap.Shape(reference).Referent
}

func (p *Processor) referent(reference heap.Ref) heap.Ref {
	return p.host.Heap.LoadRef(p.slot(reference))
}

func (p *Processor) hasQueue(reference heap.Ref) bool {
	return p.host.Heap.LoadRef(reference.Addr()+p.host.Heap.Shape(reference).Queue) != heap.Null
}

func (p *Processor) report(t Tracer, reference, referent heap.Ref, verdict event.Verdict) {
	h, clock := p.host.Heap, p.host.Clock
	if !clock.Tick(gc.MarkCost) {
		return
	}
	strength := h.Shape(reference).Strength
	if strength == event.Final && verdict == event.HeldOtherwise {
		clock.Pass() // true of every finalizable object that is still in use
		return
	}
	referent, _ = t.Reached(referent)
	decided := event.ReferenceDecided{
		Object: h.Describe(referent), Via: event.Via{Holder: h.Describe(reference)},
		Strength: strength, Verdict: verdict, Queued: verdict > event.RecentlyUsed && p.hasQueue(reference),
	}
	if strength == event.Soft {
		decided.Idle, decided.MaxIdle = p.idleTime(reference)
	}
	clock.Report(decided)
}

package evacuate

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A Descent evacuates depth first, as Parallel Scavenge does. What waits is not the copies but their
// references, on a stack. So an object's children end up beside it, and other objects overflow than Cheney's would.
type Descent struct {
	*Evacuator
	stack []edge
}

// An edge is a reference to a young object that has yet to be followed.
type edge struct {
	slot   heap.Addr
	holder heap.Ref
	card   bool
}

// Run evacuates what the dirty cards below top lead to, and then what the roots do.
func (d *Descent) Run(cards *space.Cards, top heap.Addr) {
	clock := d.host.Clock
	clock.Step(d.Team.Begin(gc.RootsCost), event.PhaseBegan{Phase: event.ScanCards})
	cards.Take(top, func(runs []heap.Range) { d.scanCards(cards, runs) })
	clock.Step(0, event.PhaseBegan{Phase: event.ScanRoots})
	if grouped, ok := d.host.Roots.(gc.GroupedRoots); ok {
		grouped.VisitRootGroups(d.root, d.descend)
	} else {
		d.host.Roots.VisitRoots(d.root)
		d.descend()
	}
}

func (d *Descent) root(object heap.Ref) heap.Ref {
	if d.Young.Contains(object.Addr()) {
		return d.evacuate(object, heap.Null)
	}
	return object
}

// scanCards goes up the old generation, and descends after each run of dirty cards that does not end in mid-object.
func (d *Descent) scanCards(cards *space.Cards, runs []heap.Range) {
	var last heap.Ref
	first := 0 // of the last holder's edges
	for _, run := range slices.Backward(runs) {
		newRun := true
		cards.Scan(d.host, []heap.Range{run}, d.Young, func(holder heap.Ref, slot heap.Addr) {
			if holder != last {
				if d.orderFields(last, first); newRun {
					d.descend()
				}
				last, first = holder, len(d.stack)
			}
			newRun = false
			d.stack = append(d.stack, edge{slot, holder, true})
		})
	}
	d.orderFields(last, first)
	d.descend()
}

// orderFields has an instance's first field followed first. An array, or a class's statics, are followed from the end.
func (d *Descent) orderFields(holder heap.Ref, first int) {
	if len(d.stack) > first+1 {
		if shape := d.host.Heap.Shape(holder); shape.ElementSize == 0 && shape.StaticsOf == nil {
			slices.Reverse(d.stack[first:])
		}
	}
}

func (d *Descent) descend() {
	h := d.host.Heap
	for d.pushCopies(); len(d.stack) > 0; d.pushCopies() {
		next := d.stack[len(d.stack)-1]
		d.stack = d.stack[:len(d.stack)-1]
		d.scanningCards = next.card
		if target := d.update(next.holder, next.slot, h.LoadRef(next.slot)); d.Remembered.IsOld(next.holder.Addr()) {
			d.Remembered.Remember(next.slot, target)
		}
	}
	d.scanningCards = false
}

// pushCopies takes on the references of the objects that have just been copied.
func (d *Descent) pushCopies() {
	h := d.host.Heap
	for _, holder := range d.survivors {
		first, referent := len(d.stack), d.discover(holder)
		for slot := range h.Slots(holder) {
			if slot != referent && d.Young.Contains(h.LoadRef(slot).Addr()) {
				d.stack = append(d.stack, edge{slot: slot, holder: holder})
			}
		}
		d.orderFields(holder, first)
	}
	d.survivors = d.survivors[:0]
}

// WeakRoots is for the end. It has the weak roots follow their objects, which it keeps.
func (d *Descent) WeakRoots() {
	d.host.Roots.VisitWeakRoots(d.root)
	d.descend()
}

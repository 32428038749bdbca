package startup

import (
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// VisitRoots visits the footprint's own roots.
func (f *Footprint) VisitRoots(visit func(heap.Ref) heap.Ref) {
	visitAll(visit, f.early, f.late, f.archive)
}

func visitAll(visit func(heap.Ref) heap.Ref, lists ...[]heap.Ref) {
	for _, list := range lists {
		for i, object := range list {
			list[i] = visit(object)
		}
	}
}

// Roots are all of a JVM's roots, in the order in which HotSpot
// visits them. What comes early gets the room in the survivor space.
type Roots struct {
	Footprint *Footprint
	Stacks    gc.RootsFunc // and whatever else the program holds outside the heap
	Classes   gc.RootsFunc // the Class objects, which hold the static fields
	Interned  gc.RootsFunc // weak
}

// VisitRoots visits the program's roots, with the JVM's own between them.
func (r Roots) VisitRoots(visit func(heap.Ref) heap.Ref) {
	f := r.Footprint
	if !f.stacksFirst {
		r.Classes(visit)
	}
	visitAll(visit, f.early)
	r.Stacks(visit)
	if f.stacksFirst {
		r.Classes(visit)
	}
	visitAll(visit, f.late, f.archive)
}

// VisitWeakRoots visits the interned strings.
func (r Roots) VisitWeakRoots(visit func(heap.Ref) heap.Ref) { r.Interned(visit) }

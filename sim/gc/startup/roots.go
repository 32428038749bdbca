package startup

import (
	"slices"

	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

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

// VisitRootGroups implements gc.GroupedRoots, in the order in which Parallel's one worker gets to them.
func (r Roots) VisitRootGroups(visit func(heap.Ref) heap.Ref, follow func()) {
	f := r.Footprint
	var own []*heap.Ref // a list's first root leads to the deeper layers, and comes last here
	for _, list := range [][]heap.Ref{f.archive, f.early, f.late} {
		for i := range slices.Backward(list) {
			own = append(own, &list[i])
		}
	}
	visitOwn := func(count int) {
		count = min(count, len(own))
		for _, root := range own[:count] {
			*root = visit(*root)
		}
		own = own[count:]
		follow()
	}
	for i, group := range []gc.RootsFunc{r.Classes, r.Stacks} {
		visitOwn(f.ahead[i])
		group(visit)
		follow()
	}
	visitOwn(len(own))
}

// VisitWeakRoots visits the interned strings.
func (r Roots) VisitWeakRoots(visit func(heap.Ref) heap.Ref) {
	r.Interned(visit)
	f := r.Footprint
	visitAll(visit, f.interned)
	f.interned = slices.DeleteFunc(f.interned, func(object heap.Ref) bool { return object == heap.Null })
}

// AppendRoots appends the footprint's own roots, weak ones too. It is for a collector that cares for neither order nor strength.
func (f *Footprint) AppendRoots(list []heap.Ref) []heap.Ref {
	for _, roots := range [...][]heap.Ref{f.early, f.late, f.interned, f.archive} {
		list = append(list, roots...)
	}
	return list
}

func visitAll(visit func(heap.Ref) heap.Ref, lists ...[]heap.Ref) {
	for _, list := range lists {
		for i, object := range list {
			list[i] = visit(object)
		}
	}
}

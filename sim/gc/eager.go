package gc

import (
	"slices"

	"heaplab/sim/heap"
)

// An Eager collector counts references, and frees an object as soon as the last one is gone. That
// takes no pause: the scheduler calls Recount before each statement, and then Free while Freeing.
// The host's roots must be ChangingRoots.
type Eager interface {
	// Recount catches up with the changes to variables, after which every count is exact. It takes no step.
	Recount()

	// Freeing reports whether an object's count is zero. It is only to be asked after Recount or Free.
	Freeing() bool

	// Free takes one step towards freeing those objects.
	Free()

	// Count returns how many references keep an object: the strong and the soft ones.
	Count(object heap.Ref) int
}

// ChangingRoots can tell how they have changed, in less time than it takes to visit them.
type ChangingRoots interface {
	// RootChanges reports the roots gained and lost since it was last called. One
	// that has only moved may be reported as both. Pending References are left out.
	RootChanges(counter RootCounter)

	// DropWeakRoot is called for an object that is about to be freed, in case a weak root refers to it.
	DropWeakRoot(object heap.Ref)
}

// A RootCounter is told of changes to the roots.
type RootCounter interface {
	Gained(object heap.Ref)
	Lost(object heap.Ref)
}

// A Tally is a list of roots as they were when last counted.
type Tally []heap.Ref

// Replace keeps the first few roots, puts those of now in place of the rest, and reports the differences.
func (t *Tally) Replace(keep int, now []heap.Ref, counter RootCounter) {
	before := (*t)[keep:]
	if slices.Equal(before, now) {
		return
	}
	for i, object := range now {
		if i >= len(before) || before[i] != object {
			counter.Gained(object)
		}
	}
	for i, object := range before {
		if i >= len(now) || now[i] != object {
			counter.Lost(object)
		}
	}
	*t = append((*t)[:keep], now...)
}

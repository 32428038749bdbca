package gc

import (
	"errors"
	"math"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Concurrent collector also works while the program runs. That work is explicit state, not a
// coroutine: the scheduler calls Turn between slices of the program, and may clone in between.
type Concurrent interface {
	// Due returns the virtual time up to which the collector has done its work, or at which it
	// next has any. It returns Never if only the program's doing can give it some.
	Due() time.Duration

	// Turn does a little work, which takes at least one step and moves Due on, but leaves
	// the clock's Elapsed as it was. Or it does nothing, and asks for a pause instead.
	Turn() (request Request, wantsPause bool)

	// Threads returns how many processors the collector is using at present.
	Threads() int

	// Cycle says how far the collector has got.
	Cycle() Cycle
}

// Never is when a concurrent collector with nothing to do is due.
const Never time.Duration = math.MaxInt64

// Beside does some work on a collector's own time, which stands at now, and leaves the
// program's time as it was. It returns the processor time that the work took.
func Beside(clock *event.Clock, now time.Duration, work func()) time.Duration {
	programsTime := clock.Elapsed
	clock.Elapsed = now
	work()
	spent := clock.Elapsed - now
	clock.Elapsed = programsTime
	return spent
}

// TimeFor returns how long some work takes that many threads, which have to leave the program its share of the processors.
func TimeFor(work time.Duration, threads, cpus int) time.Duration {
	busy := threads + 1
	return max(1, work*time.Duration(busy)/time.Duration(threads*min(busy, cpus)))
}

// A Colour is how far marking has got with an object.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota // nothing is being marked where the object is
	White                  // not reached
	Grey                   // reached, but its references are yet to be followed
	Black                  // reached, and done with
)

// A Tricolour collector can show its marking.
type Tricolour interface {
	Colour(object heap.Ref) Colour
	// Dirty reports whether an object is on a card that marking has yet to go back to.
	Dirty(object heap.Ref) bool
}

// ErrLostObject is wrapped by the value of the panic that ends a run before a reachable object is freed.
var ErrLostObject = errors.New("a live object was lost")

// A Snapshotting collector marks the heap as it was at one instant. An object that was then only
// weakly reachable can be made strong again without any store, so it has to be told of that.
type Snapshotting interface {
	// KeepAlive is called with what the program has read out of a Reference, or out of a weak root.
	KeepAlive(object heap.Ref)
}

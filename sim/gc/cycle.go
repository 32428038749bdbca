package gc

import (
	"errors"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A Cycle says how far a concurrent collector has got.
type Cycle struct {
	Stages []Stage     // what every cycle goes through, in order
	Number int         // of the present cycle, or else of the last
	Phase  event.Phase // the present stage's; zero between cycles
	// Awaited is the number of the last cycle that System.gc() has asked for. Its caller waits until that is over.
	Awaited int
}

// A Stage is one of the phases of a cycle.
type Stage struct {
	Phase      event.Phase
	Concurrent bool // the program runs meanwhile
}

// IsOver reports whether the cycle with that number has ended or been abandoned.
func (c Cycle) IsOver(number int) bool {
	return number < c.Number || number == c.Number && c.Phase == 0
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

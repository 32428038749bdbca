package timeline

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/inspect"
)

// A Stop is a moment worth showing: a statement of the program is about to run, a
// collector has done something that can be seen, or the run is over.
type Stop struct {
	Moment event.Moment
	Line   int // about to run; in a pause, the line that asked for it; 0 at the end
	// Events happened since the stop before. In a pause, the last is the collector's step.
	// Steps on start-up objects and the JDK's own small ones are left out, and only the last few dozen are kept.
	Events []event.Event
}

// A Scene is all that there is to show of one stop. It does not change once it is handed out.
type Scene struct {
	Stop
	Frame    *inspect.Frame
	Ran      int                        // the line that was running before this stop; 0 at the start and the end
	Labels   map[event.ID]inspect.Label // for every object that Events mention
	Dropped  []inspect.Label            // reachable at the stop before, and garbage now
	Weakened []inspect.Label            // held less strongly than at the stop before
	Rewired  []inspect.Rewiring         // since the stop before; only known while a run has made few objects
	Returned string                     // likewise: the method that has ended
	Printed  string                     // by the program, since the stop before
	Console  Console
	// Instruction is set if the scene was reached ByInstruction, straight from an instruction of the same thread.
	Instruction *Instruction
	AtStart     bool
	AtStatement bool // the stop is the program's, not a collector's
	Reading     bool // a thread is waiting for standard input
	End         *End // nil until the run is over

	place place
}

// Over reports whether the run has ended for good.
func (s *Scene) Over() bool { return s.End != nil && !s.End.Starved }

// Halted returns the thread that has just stopped for a pause, or the zero Arrival.
func (s *Scene) Halted() event.Arrival {
	if len(s.Events) == 0 {
		return event.Arrival{}
	}
	last, _ := s.Events[len(s.Events)-1].(event.Halted)
	return last.Arrival
}

// An End says how a run finished.
type End struct {
	Moment   event.Moment
	Status   int
	Starved  bool         // it is not over, but goes on only once something is typed
	Uncaught *event.Threw // what ended main, if anything did
	Line     int          // where that was thrown
	Fault    error        // a limit of the lab, or a failure of the simulator itself
}

// A Survey is what is known of the whole run so far. The timeline scouts ahead to fill it in.
type Survey struct {
	// Samples are stops, spread evenly over the run: the notches of a scrubber.
	// A short run has one for every stop, and a long one a few thousand at most.
	Samples     []Sample
	Thinned     bool            // there is no longer one for every stop
	Collections []Collection    // the latest few thousand
	Young, Full int             // how many collections there have been
	Cycles      []Cycle         // the latest few thousand concurrent cycles that are over; the last one's Number counts them
	OutOfMemory event.Moment    // when the heap first had no room even after collecting, or 0
	Journal     journal.Journal // without Readings: see Chronicle
	End         *End
}

// A Sample is the heap's occupancy at a stop.
type Sample struct {
	Moment event.Moment
	Used   int
	Heap   journal.Reading // by space, at a virtual time
}

// A Collection is where in the run a collection lies.
type Collection struct {
	event.CollectionEnded
	Began, Ended event.Moment
}

// A Cycle is where in the run a concurrent cycle lies. Collections may lie inside it.
type Cycle struct {
	event.CycleEnded // if it was abandoned, only its Number
	Began, Ended     event.Moment
}

package event

import "time"

// StopRequested says that a pause is needed, and that the program's threads have been asked to stop for it.
type StopRequested struct {
	By            string // the thread that needs the pause; empty if none does
	Running, Safe int    // the other threads: those that must be waited for, and those in a safe region
}

// Halted says that a running thread has stopped for a pause.
type Halted struct {
	Arrival
	Awaited int // threads that are still running
}

// An Arrival is how one thread came to stand still.
type Arrival struct {
	Thread string
	State  ThreadState // when it was asked
	Halt   Halt
	Line   int
	After  time.Duration // since it was asked
	// Unpolled counts the rounds that it made of compiled loops which have no poll.
	Unpolled int
}

// A Halt is where a thread stands during a pause.
type Halt uint8

// The places.
const (
	StillRunning Halt = iota
	AskedForIt        // it needs the pause itself
	InSafeRegion      // it was not running Java code
	AtReturn          // a poll as a method returns
	AtBackEdge        // a poll where a loop goes round
	EnteringVM        // it called on the JVM: to allocate, to lock, to throw or for a native method
)

func (StopRequested) isEvent() {}
func (Halted) isEvent()        {}

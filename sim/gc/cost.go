package gc

import "time"

// What a collector's steps cost in virtual time. The figures are rough, and were
// chosen so that pauses come out about as long as Serial's do on a desktop machine.
const (
	PauseCost  = 100 * time.Microsecond // stopping every thread
	RootsCost  = 300 * time.Microsecond // the JVM's own tables, which every trace goes through
	CardCost   = 60 * time.Nanosecond
	MarkCost   = 10 * time.Nanosecond
	VisitCost  = 5 * time.Nanosecond  // passing an object on a walk through a space
	FreeCost   = 20 * time.Nanosecond // one object, by its count
	AdjustCost = 5 * time.Nanosecond
)

// MoveCost is the virtual time that it takes to move an object.
func MoveCost(size int) time.Duration { return time.Duration(12 + size/4) }

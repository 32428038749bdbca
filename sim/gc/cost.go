package gc

import "time"

// What a collector's steps cost in virtual time. They are fitted to the processor
// time of a real JDK 8's collections: see "Virtual costs" in docs/fidelity.md.
const (
	PauseCost  = 100 * time.Microsecond // stopping every thread
	RootsCost  = 300 * time.Microsecond // the JVM's own tables, which every trace goes through
	CardCost   = 60 * time.Nanosecond
	MarkCost   = 12 * time.Nanosecond
	VisitCost  = 5 * time.Nanosecond  // passing an object on a walk through a space
	FreeCost   = 20 * time.Nanosecond // one object, by a sweep or by its count
	AdjustCost = 13 * time.Nanosecond
	LookupCost = 75 * time.Nanosecond // a new address, from a bitmap of the live objects before it
)

// MoveCost is the virtual time that it takes to move an object.
func MoveCost(size int) time.Duration { return time.Duration(13 + size/11) }

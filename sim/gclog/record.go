// Package gclog describes garbage collections as a log does, and writes them in
// the formats of JDK 7, JDK 8 and unified logging.
//
// A collector reports facts: a Pause, the Collections that ran inside it, and
// the Heap before and after each. Which of those facts a JDK prints, under which
// flags and in which words, is the Writer's business. The records know nothing
// of the simulator, so they can as well describe a pause read from a real log.
//
// Sizes are in bytes. Times are virtual, and measured from the JVM's start.
package gclog

import (
	"cmp"
	"time"
)

// Cause is why a pause happened, in HotSpot's words.
type Cause string

// The causes.
const (
	AllocationFailure Cause = "Allocation Failure"
	SystemGC          Cause = "System.gc()"
	Ergonomics        Cause = "Ergonomics"
	CMSInitialMark    Cause = "CMS Initial Mark"
	CMSFinalRemark    Cause = "CMS Final Remark"
)

// Pause is one stop of the program, and one record of a JDK 7 or 8 log.
type Pause struct {
	Start, Duration time.Duration
	Stopping        time.Duration // before Start: until the last thread had reached a safepoint
	Cause           Cause
	// Full says that the whole heap was asked for from the outset, which the log
	// calls "Full GC". A young collection that ends in an old one is not Full.
	Full bool
	// Collections is what ran, in order: a young one, an old one, or both.
	Collections []Collection
	// After is the heap once the generations have been resized.
	After Heap
}

// Kind is what a Collection attempted and how that went.
type Kind uint8

// The kinds of collection.
const (
	Young           Kind = iota // a scavenge that succeeded
	YoungSkipped                // refused by the promotion guarantee
	PromotionFailed             // a scavenge that ran out of room in old
	Old                         // the old generation, and with it the whole heap
	InitialMark                 // the first pause of a CMS cycle
	Remark                      // its second, which a Young collection may precede
	Cleanup                     // the last pause of a G1 cycle
)

// Collection is the work on one generation within a Pause.
type Collection struct {
	Kind Kind
	// Cause is set if it is not the pause's.
	Cause           Cause
	Start, Duration time.Duration
	// Before and After are the heap on either side, without the resizing that
	// ends the pause. Parallel resizes after each collection, which After includes.
	Before, After Heap
	Tenuring      Tenuring   // of a Young collection
	Phases        []Phase    // of an Old collection or a Remark
	Evacuation    Evacuation // of a young one under G1
	// Overlap is the processor time that parallel workers used beyond Duration.
	Overlap time.Duration
	// Loads is how long each parallel worker was busy. It is nil if one thread did the work.
	Loads []time.Duration
	// Swept says that an Old collection only marked and swept the old generation.
	Swept bool
	// CutShort is the concurrent phase that an Old collection broke off. It has no name if there was none.
	CutShort ConcurrentPhase
}

// AsPause returns a pause that is this collection alone. The cause counts unless it has its own.
func (c Collection) AsPause(cause Cause) Pause {
	return Pause{Start: c.Start, Duration: c.Duration, Cause: cmp.Or(c.Cause, cause), Full: c.Kind == Old, Collections: []Collection{c}, After: c.After}
}

// Tenuring is the age table that a scavenge left, and the threshold drawn from it.
type Tenuring struct {
	DesiredSurvivorSize     int64
	Threshold, MaxThreshold int
	Ages                    [16]int64 // surviving bytes, by age
}

// Phase is a timed part of a Collection. Each starts when the last one ends.
type Phase struct {
	Name     string
	Duration time.Duration
}

// The phases of a mark-compact collection, as the unified log names them.
const (
	PhaseMark    = "Phase 1: Mark live objects"
	PhaseCompute = "Phase 2: Compute new object addresses"
	PhaseAdjust  = "Phase 3: Adjust pointers"
	PhaseMove    = "Phase 4: Move objects"
)

// The phases of a Remark.
const (
	PhaseRescan   = "Rescan (parallel) "
	PhaseWeakRefs = "weak refs processing"
	PhaseStrings  = "scrub string table"
)

// ConcurrentPhase is work that a collector does while the program runs.
type ConcurrentPhase struct {
	Name  string
	Start time.Duration
	// The rest is known once the phase has Ended. Work is processor time.
	Ended, TimedOut bool
	Duration, Work  time.Duration
	// Of a whole G1 cycle: a full collection has cut it short; it has freed some regions.
	Abandoned, Freed bool
	// Reclaimed is the garbage that a whole cycle of relocation has freed.
	Reclaimed int64
}

// EndedAt returns the phase as one that has ended.
func (p ConcurrentPhase) EndedAt(now time.Duration) ConcurrentPhase {
	p.Ended, p.Duration = true, max(0, now-p.Start)
	return p
}

// The concurrent phases of CMS.
const (
	ConcurrentMark              = "mark"
	ConcurrentPreclean          = "preclean"
	ConcurrentAbortablePreclean = "abortable-preclean"
	ConcurrentSweep             = "sweep"
	ConcurrentReset             = "reset"
)

// Space is how full one space is.
type Space struct {
	// Offset is where the space starts, counted from the start of its generation.
	Offset         int64
	Used, Capacity int64
}

// Heap is the state of every space at one moment.
type Heap struct {
	Eden, From, To, Old Space
	Regions             Regions   // zero unless the heap has any
	Classes             ClassArea // not the collector's to fill in
}

// Young is the young generation as logs count it: Eden and one survivor space.
func (h Heap) Young() Space {
	return Space{Used: h.Eden.Used + h.From.Used, Capacity: h.Eden.Capacity + h.From.Capacity}
}

// Total is the whole heap as logs count it.
func (h Heap) Total() Space {
	young := h.Young()
	return Space{Used: young.Used + h.Old.Used, Capacity: young.Capacity + h.Old.Capacity}
}

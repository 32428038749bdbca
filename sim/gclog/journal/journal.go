// Package journal is what a collector did over a whole run, in the figures that charts and findings need.
//
// A Journal comes from the text of a real log (package reader) or from the
// simulator's own records (Journal.Record), and whoever looks at it need not know
// which. A real log may hold millions of pauses, so a Pause is small, and what only
// some logs tell is behind a pointer.
//
// Sizes are in bytes. Times count from the JVM's start, or from the first line of a log that has only dates.
package journal

import (
	"sort"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// A Journal is one run. Its Pauses and Readings are in order of time.
type Journal struct {
	Collector string // "Serial", "G1"; empty if nothing tells
	Pauses    []Pause
	Phases    []Phase   // in the order in which they ended
	Readings  []Reading // of the heap between pauses
	Stalls    []Phase   // in which a thread waited for a concurrent collector to free memory
	Threads   []Thread  // of the program; no log tells of them
	// Untimed says that the log has no time stamps: the order and the lengths of its pauses are known, but not
	// when they came. They are then set one Notch apart.
	Untimed    bool
	Start, End time.Duration
	// Breathe, if set, is called now and then by whatever goes through a long list. It may hold the work up.
	Breathe func()
}

// Pace is for such a loop to call with each index.
func (j *Journal) Pace(index int) {
	if index%1024 == 1023 && j.Breathe != nil {
		j.Breathe()
	}
}

// Notch is the nominal time between the pauses of an Untimed journal.
const Notch = time.Minute

// A Place is where something lies in its source: the lines of a log, counted from 0, or the moments of a run.
type Place struct{ First, Last int64 }

// A Pause is one stop of the program for the collector. A collection that is logged inside another is part of it.
type Pause struct {
	*Heading
	Start, Duration time.Duration
	Trouble         Trouble
	Heap            Change
	Detail          *Detail
	Place
}

// End returns when the program went on.
func (p Pause) End() time.Duration { return p.Start + p.Duration }

// A Heading is what many pauses have in common.
type Heading struct {
	Kind  Kind
	Title string // in the JVM's words: "Young", "Remark", "Mark Start"
	Cause string // likewise; empty if the log gives none
}

// A Kind is how much a pause collects.
type Kind uint8

// The kinds.
const (
	Young Kind = iota
	Mixed      // the young generation and some old regions
	Full       // the whole heap, whatever the pause began as
	Cycle      // one of the short stops of a concurrent cycle
	Kinds
)

// Trouble is the set of things that went wrong in a pause.
type Trouble uint8

// The troubles.
const (
	PromotionFailed  Trouble = 1 << iota // the old generation had no room for a survivor
	ModeFailure                          // a full collection could not wait for the concurrent cycle
	ToSpaceExhausted                     // no region was free to copy into
	Degenerated                          // a concurrent cycle was finished in a pause
)

// A Change is the bytes in use on either side of a pause, and the capacity after it.
type Change struct{ Before, After, Capacity int64 }

// Known reports whether there are figures at all.
func (c Change) Known() bool { return c != Change{} }

// Detail is what a log tells of a pause if it is asked to. Any of it may be zero.
type Detail struct {
	Young, Old Change // together they are the heap
	Survivor   Change // a part of Young
	Humongous  Change // a part of Old
	Promoted   int64
	Tenuring   *gclog.Tenuring
	Workers    int             // 0 if the log does not say
	Loads      []time.Duration // how long each was busy; only the simulator tells
}

var noDetail Detail

// Details returns the pause's Detail, or an empty one. It is not to be changed.
func (p Pause) Details() *Detail {
	if p.Detail == nil {
		return &noDetail
	}
	return p.Detail
}

// A Phase is work that went on beside the program.
type Phase struct {
	Name            string
	Start, Duration time.Duration
	Place
}

// A Reading is how full the heap was at one time.
type Reading struct {
	At             time.Duration
	Used, Capacity int64
	Split          bool // the parts of Used are known: what is not Old or Survivor is in Eden
	Old, Survivor  int64
}

// Readings returns the heap before and after a pause.
func (p Pause) Readings() (before, after Reading) {
	d := p.Details()
	split := d.Young.Known()
	return Reading{p.Start, p.Heap.Before, p.Heap.Capacity, split, d.Old.Before, d.Survivor.Before},
		Reading{p.End(), p.Heap.After, p.Heap.Capacity, split, d.Old.After, d.Survivor.After}
}

// A Thread is what one of the program's threads did.
type Thread struct {
	ID        int
	Name      string
	Stretches []Stretch
}

// A Stretch is a thread's state from a time until the next Stretch.
type Stretch struct {
	Start  time.Duration
	State  event.ThreadState
	Moment int64
}

// PauseAt returns the index of the pause that has a line or a moment in it.
func (j *Journal) PauseAt(position int64) (index int, ok bool) {
	index = sort.Search(len(j.Pauses), func(i int) bool { return j.Pauses[i].Last >= position })
	return index, index < len(j.Pauses) && j.Pauses[index].First <= position
}

// TimeOf returns when the pause at a line began, or else when the last pause or phase up to it ended. It is negative if there is none.
func (j *Journal) TimeOf(line int64) time.Duration {
	at := time.Duration(-1)
	pause, inside := j.PauseAt(line)
	if inside {
		return j.Pauses[pause].Start
	} else if pause > 0 {
		at = j.Pauses[pause-1].End()
	}
	if phase := sort.Search(len(j.Phases), func(i int) bool { return j.Phases[i].First > line }) - 1; phase >= 0 {
		at = max(at, j.Phases[phase].Start+j.Phases[phase].Duration)
	}
	return at
}

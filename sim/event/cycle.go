package event

import "time"

// A Trigger is why a concurrent cycle began.
type Trigger uint8

// The triggers.
const (
	Demanded         Trigger = iota // by System.gc(), under ExplicitGCInvokesConcurrent
	Occupancy                       // old is fuller than the initiating percentage
	Bootstrap                       // old is half full, and there are no statistics to predict from yet
	Predicted                       // old is expected to be full before a later cycle could end
	GuaranteeAtRisk                 // old could not take what the next young collection is expected to promote
	Expanded                        // old had to grow for an allocation
	Metadata                        // the method area has reached its threshold
	HeapOccupancy                   // the old and humongous regions take too much of the heap
	HumongousRequest                // they would with the humongous object that is being asked for
	RoomHalved                      // half of the room that the last cycle left has been used
	Stalled                         // an allocation is waiting for room
	LastChance                      // and other cycles have made none, so this one clears soft references
)

// CycleBegan opens a concurrent collection of the old generation. Young collections may come in the middle of it.
type CycleBegan struct {
	Number         int // counts cycles from 1
	Trigger        Trigger
	Used, Capacity int // of old
	Percent        int // the limit that Occupancy or Bootstrap applied
	// Predicted: how long old is expected to last, and how much notice a cycle needs.
	UntilFull, Notice time.Duration
}

// CycleEnded closes a cycle that ran to its end.
type CycleEnded struct {
	Number int
	Freed  int
	// Floating is the bytes left in old that nothing leads to. The lab finds that by tracing; the collector does not know.
	Floating, FloatingObjects int
	Duration                  time.Duration
}

// CycleAbandoned closes a cycle whose work is thrown away, because a full collection cannot wait for it.
type CycleAbandoned struct {
	Number      int
	Phase       Phase // that it had got to
	Interrupted bool  // the full collection was asked for; otherwise this is a concurrent mode failure
	Free        int   // bytes, in old
}

// Scanned says that a grey object's references have been followed, which makes it black.
type Scanned struct {
	Object
	Found int // white objects that it led to
}

// CardDirtied says that the write barrier has noted a store into an old object: for marking
// that is under way or, where the barrier is only a card table, for the next young collection.
type CardDirtied struct {
	Object
	Young bool // it is for a young collection, and the reference leads to a young object
}

// Rescanned says that a marked object was scanned again, because its card was dirty.
type Rescanned struct {
	Object
	Found int // white objects that it led to
}

// Spared says that a concurrent sweep passed over an object because it is marked, be it garbage by now or not.
type Spared struct{ Object }

// Lost says that a sweep is about to free an object that is still reachable. It takes --barrier none.
type Lost struct {
	Object
	Via
}

// CompactionSkipped says that the full collection which follows will only mark and sweep old.
type CompactionSkipped struct {
	Since, Allowed int  // full collections since the last cycle, and how many may do without compacting
	Forbidden      bool // none compacts, but for the last resort
}

func (CompactionSkipped) isEvent() {}
func (CycleBegan) isEvent()        {}
func (CycleEnded) isEvent()        {}
func (CycleAbandoned) isEvent()    {}
func (Scanned) isEvent()           {}
func (CardDirtied) isEvent()       {}
func (Rescanned) isEvent()         {}
func (Spared) isEvent()            {}
func (Lost) isEvent()              {}

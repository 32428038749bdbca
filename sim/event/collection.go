package event

import "time"

// A Cause is why the program was stopped for a collection.
type Cause uint8

// The causes.
const (
	AllocationFailure   Cause = iota
	Explicit                  // System.gc()
	Stress                    // --stress
	InitialMarkDue            // a concurrent cycle is to begin
	RemarkDue                 // its marking is to be finished
	MetadataThreshold         // a class does not fit the method area, so a full collection is to unload some
	LastDitch                 // that was not enough; OutOfMemoryError comes next
	MetadataCycle             // the method area is at its threshold, so a concurrent cycle is to unload classes
	CleanupDue                // its findings are to be summed up
	HumongousAllocation       // an object needs regions of its own
)

// ForMetadata reports whether the method area is asking for a full collection.
func (c Cause) ForMetadata() bool { return c == MetadataThreshold || c == LastDitch }

// A Scope is how much of the heap a collection covers.
type Scope uint8

// The scopes.
const (
	Young Scope = iota + 1
	Full
)

// A Reason is why a collection of that scope was chosen.
type Reason uint8

// The reasons.
const (
	EdenExhausted    Reason = iota // the usual young collection
	Requested                      // by the program, or by --stress
	GuaranteeRefused               // old might not hold what a young collection would promote
	PromotionFailure               // old did not hold it
	EarlierFailure                 // the last young collection was refused or failed
	StillNoRoom                    // the young collection did not make room for the request
	OldExhausted                   // the request is meant for old, or old is full or had to grow
	HeapExhausted                  // the one space that the collector allocates in has no room
	OldTooTight                    // the young collection left less room in old than the next is expected to need
	LastResort                     // everything else was tried; OutOfMemoryError comes next
	MarkingDue                     // a marking cycle is to begin, which takes a young collection
	NoRegionRun                    // there is no run of free regions for a humongous object
	NoFreeRegion                   // evacuating has not freed the regions that the request needs
)

// PauseBegan says that the program has been stopped. A pause holds one or more collections.
type PauseBegan struct {
	Cause   Cause
	Request int   // bytes that could not be allocated
	Space   Space // where they were meant to go
	Free    int   // what was left there
}

// PauseEnded says that the program may go on.
type PauseEnded struct {
	Duration  time.Duration
	Request   int
	Satisfied bool // false means OutOfMemoryError
	GaveUp    bool // and that it is the overhead limit's
}

// CollectionBegan opens a young or full collection.
type CollectionBegan struct {
	Scope  Scope
	Number int // counts collections of this scope from 1
	Reason Reason
	Mixed  bool // a young one that takes some old regions too
}

// CollectionEnded closes it. Before and After are bytes in use in the whole heap.
type CollectionEnded struct {
	Scope              Scope
	Number             int
	Mixed              bool
	Before, After      int
	Survived, Promoted int // bytes now in a survivor space; bytes moved from young to old
}

// A Phase is a stage of a collection.
type Phase uint8

// The phases.
const (
	ScanRoots Phase = iota + 1
	ScanCards
	ScanCopies
	Mark
	Sweep
	Plan
	Adjust
	Slide
	InitialMark
	ConcurrentMark
	Preclean
	AbortablePreclean
	Remark
	ConcurrentSweep
	Reset
	References // soft, weak, final and phantom ones are decided
	RootRegionScan
	Scrub
	Cleanup
	Relocate
	Remap
)

// PhaseBegan opens a phase, which lasts until the next one or the collection's end.
type PhaseBegan struct{ Phase Phase }

// GuaranteeChecked is the test before a young collection: can old take what is likely to be promoted?
type GuaranteeChecked struct {
	Available int // the bytes of old that the collector counts on
	Expected  int // the padded average of earlier promotions
	YoungUsed int
	Stranded  int // bytes that a failed collection has left in the to-space, which has to be empty
	Passed    bool
}

// ThresholdChosen gives the tenuring threshold for the next young collection.
type ThresholdChosen struct {
	Threshold, Previous, Max int
	Desired                  int // the survivor bytes aimed for
	Total                    int // bytes of the ages up to Threshold
}

// SpaceEmptied says that a whole space became free at once.
type SpaceEmptied struct {
	Space   Space
	Used    int // before
	Garbage int // of that, what was never copied out
}

// SurvivorsSwapped says which survivor space now holds the survivors, and which is copied into next.
type SurvivorsSwapped struct{ From, To Space }

// SpaceResized says that a space's committed capacity changed.
type SpaceResized struct {
	Space               Space
	Before, After, Used int
	Adaptive            bool // it follows from the sizes that the collector has worked out for its goals
}

func (PauseBegan) isEvent()       {}
func (PauseEnded) isEvent()       {}
func (CollectionBegan) isEvent()  {}
func (CollectionEnded) isEvent()  {}
func (PhaseBegan) isEvent()       {}
func (GuaranteeChecked) isEvent() {}
func (ThresholdChosen) isEvent()  {}
func (SpaceEmptied) isEvent()     {}
func (SurvivorsSwapped) isEvent() {}
func (SpaceResized) isEvent()     {}

package event

import "time"

// Region names one region of a heap that is cut into them.
func Region(kind SpaceKind, number int) Space { return Space{Kind: kind, Index: number, Region: true} }

// YoungSized says how many regions Eden may take before the next pause, and why no more. Its counts are regions.
type YoungSized struct {
	Eden, Survivors int
	Least, Most     int // for the two together
	Free            int
	Limit           YoungLimit
	Predicted, Goal time.Duration // of that pause
	Guessed         bool          // G1 has timed so few pauses that it errs far on the high side
}

// A YoungLimit is what kept Eden from being larger.
type YoungLimit uint8

// The limits.
const (
	TooSlow     YoungLimit = iota // one more region would take too long
	MostAllowed                   // the young generation is as large as it may be
	RoomToCopy                    // the survivors of one more region might find no free one
	MixedNext                     // the next pause needs its time for old regions
	FixedYoung                    // a flag has fixed the size
)

// A Candidate is an old region that marking has found worth collecting.
type Candidate struct {
	Region      int
	Live        int // bytes that would have to be copied
	Reclaimable int // the rest of the region
	Time        time.Duration
}

// CandidatesRanked ends a marking cycle's work: the old regions are in order of bytes freed per predicted time.
type CandidatesRanked struct {
	Candidates  []Candidate // best first; none if mixed collections are not worth it
	Old         int         // regions that were looked at
	LivePercent int         // a region that is as full as this is no candidate
	// Reclaimable is what all candidates would free, and Waste the garbage that is put up with.
	Reclaimable, Waste int
}

// CollectionSetChosen says which regions a pause evacuates: every young one, and the first few candidates.
type CollectionSetChosen struct {
	Eden, Survivors int // regions
	Goal            time.Duration
	YoungTime       time.Duration // predicted for those, with what every pause costs
	Guessed         bool          // as in YoungSized
	Candidates      []Candidate   // best first
	Taken           int
	Least, Most     int // of the candidates, for one pause
	Limit           SetLimit
}

// Predicted returns how long the pause is expected to take.
func (e CollectionSetChosen) Predicted() time.Duration {
	total := e.YoungTime
	for _, c := range e.Candidates[:e.Taken] {
		total += c.Time
	}
	return total
}

// A SetLimit is what kept one more old region out of a collection set.
type SetLimit uint8

// The limits.
const (
	YoungOnly     SetLimit = iota // this is no mixed collection
	OutOfTime                     // it would break the pause goal
	MostPerPause                  // one pause takes only so many
	LeastPerPause                 // a flag has fixed the young generation's size, so time is not consulted
	NotWorthIt                    // too little garbage is left
	NoneLeft
)

// Evacuated says that a mixed collection copied an old object to another old region.
type Evacuated struct {
	Object
	Move
	Via
}

// RegionsFreed says that whole regions became free at once.
type RegionsFreed struct {
	Regions []int
	Garbage int  // the bytes in them that were never copied out
	Marking bool // marking found nothing alive there, so nothing had to be copied
}

// RegionsKept follows an evacuation failure. The regions that could not be emptied have become old.
type RegionsKept struct {
	Regions []int
	Stuck   int // bytes
}

// HumongousFreed says that an object with regions of its own has given them back.
type HumongousFreed struct {
	Object
	Regions int
	Eager   bool // by a young collection, which met no reference to it
}

// CycleRequested says that the next pause is to begin a marking cycle.
type CycleRequested struct{ Crowding }

// CycleUndone says that a pause which was to begin a cycle has freed enough to make it needless.
type CycleUndone struct{ Crowding }

// Crowding compares the old and humongous regions with the size at which marking begins.
type Crowding struct {
	Occupied, Threshold, Capacity int
	Adaptive                      bool // the threshold is predicted, not a fixed share of the capacity
}

// Logged says that the barrier has saved a reference for marking to follow, before the program could hide it.
// The Via's Holder is the object in which it was overwritten, or zero if it was read out of a weak place.
type Logged struct {
	Object
	Via
}

// Scrubbed says that a dead old object has been overwritten with filler. Its bytes stay in use.
type Scrubbed struct {
	Object
	Space Space
}

func (YoungSized) isEvent()          {}
func (CandidatesRanked) isEvent()    {}
func (CollectionSetChosen) isEvent() {}
func (Evacuated) isEvent()           {}
func (RegionsFreed) isEvent()        {}
func (RegionsKept) isEvent()         {}
func (HumongousFreed) isEvent()      {}
func (CycleRequested) isEvent()      {}
func (CycleUndone) isEvent()         {}
func (Logged) isEvent()              {}
func (Scrubbed) isEvent()            {}

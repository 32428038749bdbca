package event

import "time"

// HeadroomChecked is the test after a young collection: will old hold what the next is likely to promote?
type HeadroomChecked struct {
	Free     int // committed bytes of old
	Expected int // the padded average of promotions, this one included
	Passed   bool
}

// A Goal is what adaptive sizing acts on. It takes the first that is not met.
type Goal uint8

// The goals.
const (
	PauseGoal      Goal = iota // pauses are too long, so the space is to shrink
	ThroughputGoal             // collections take too much of the time, so it is to grow
	FootprintGoal              // both are met, so it is to give memory back
	TooEarly                   // both are met, but too few collections have shown it
	OthersPause                // pauses are too long, but the longer ones are the other generation's
	NoShorterPause             // pauses are too long, but have not been shorter with a smaller space
)

// GoalsWeighed gives the size that adaptive sizing wants for Eden, or the free room that it wants in old.
type GoalsWeighed struct {
	Space Space
	Goal  Goal
	// Pause is the longer of the forecasts for a young and for a full collection. PauseGoal is 0 if there is none.
	Pause, PauseGoal time.Duration
	// Share is the part of the time that collections have lately taken, from 0 to 1.
	Share, ShareGoal      float64
	Before, Wanted, Limit int
}

// A Tenure is why adaptive sizing moved the tenuring threshold, or did not.
type Tenure uint8

// The reasons.
const (
	Unsettled      Tenure = iota // too few collections to go by
	SurvivorsSpill               // down: the survivor space overflowed
	SurvivorsLimit               // down: what survives needs a larger space than is allowed
	YoungCostlier                // down: young collections take more of the time than full ones
	FullCostlier                 // up: it is the other way round
	CostsEven
)

// SurvivorsPlanned gives the survivor spaces' size and the tenuring threshold that adaptive sizing wants.
type SurvivorsPlanned struct {
	Why                   Tenure
	Threshold, Previous   int
	Expected              int // the padded average of the bytes that survive
	Size, Limit           int
	YoungShare, FullShare float64 // of the time, from 0 to 1
}

// OverheadChecked says that a full collection has broken both of the overhead limit's conditions.
type OverheadChecked struct {
	Share, ShareLimit float64 // of the time, from 0 to 1
	OldFree, OldLimit int     // on average, after a full collection; and the least that will do
	Count, Fatal      int     // how many in a row have, and how many bring OutOfMemoryError
}

func (HeadroomChecked) isEvent()  {}
func (GoalsWeighed) isEvent()     {}
func (SurvivorsPlanned) isEvent() {}
func (OverheadChecked) isEvent()  {}

package goal

import (
	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// A Goal is what a step's runs have to reach.
type Goal struct {
	// Start is the program as the learner gets it. What they may not change must stay as it is here.
	Start      player.Program `json:"start"`
	Flags      bool           `json:"flags"`  // may be changed
	Code       bool           `json:"code"`   // may be changed
	Acts       bool           `json:"acts"`   // are how it is met; the program stays as it is, and may print anything
	Output     string         `json:"output"` // what the program must print
	Conditions []Condition    `json:"conditions"`
}

// An Entry is one run that the learner hands in.
type Entry struct {
	Program player.Program
	Acts    []machine.Act
}

// A Condition bounds a measure.
type Condition struct {
	Measure  Measure `json:"measure"`
	Run      int     `json:"run,omitempty"` // which of the entries
	At       string  `json:"at,omitempty"`  // the phrase for a moment; the end unless given
	Relation string  `json:"relation"`      // =, <, <=, > or >=
	Value    int     `json:"value"`
}

// Holds reports whether a figure meets the condition.
func (c Condition) Holds(figure int) bool {
	switch {
	case figure < c.Value:
		return c.Relation == "<" || c.Relation == "<="
	case figure > c.Value:
		return c.Relation == ">" || c.Relation == ">="
	}
	return c.Relation != "<" && c.Relation != ">"
}

// An Outcome is how a run was judged.
type Outcome uint8

// The outcomes. Only Reached and Missed come with figures.
const (
	Reached     Outcome = iota + 1
	Missed              // a condition does not hold
	Forbidden           // something was changed that may not be
	NotStarted          // it does not compile, or the JVM refused its flags
	Crashed             // it ended with an error
	WrongOutput         // it no longer prints what it did
	Endless             // it was still running at the judge's limit
	NeverCame           // it ended without getting to a condition's moment
)

// A Result is the judge's word on the entries.
type Result struct {
	Outcome Outcome
	Values  []int   // the figure for each condition
	Figures Figures // of the first entry at its end, if a condition speaks of that
	// Moment is the latest at which an entry was measured before its end, or 0.
	Moment event.Moment
}

package goal

import (
	"strings"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// A Goal is what a run has to reach by its end.
type Goal struct {
	// Start is the program as the learner gets it. What they may not change must stay as it is here.
	Start      player.Program `json:"start"`
	Flags      bool           `json:"flags"`  // may be changed
	Code       bool           `json:"code"`   // may be changed
	Output     string         `json:"output"` // what the program must still print
	Conditions []Condition    `json:"conditions"`
}

// A Condition bounds a measure.
type Condition struct {
	Measure  Measure `json:"measure"`
	Relation string  `json:"relation"` // =, <, <=, > or >=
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
)

// A Result is the judge's word on a run.
type Result struct {
	Outcome Outcome
	Figures Figures
	Err     error // why it was NotStarted
}

const (
	// MaxSteps is how long a lesson's program may run.
	MaxSteps event.Moment = 20_000_000
	// sliceSteps take well under a millisecond in a browser.
	sliceSteps event.Moment = 2_000
)

// A Judge runs a program a slice at a time, so that an endless one cannot freeze a page.
type Judge struct {
	goal       Goal
	m          *machine.Machine
	tally      *Tally
	expected   string // what is still to be printed
	misprinted bool
	result     *Result
}

// Judge starts judging a program.
func (g Goal) Judge(program player.Program) *Judge {
	j := &Judge{goal: g, expected: g.Output}
	if !g.allows(program) {
		j.result = &Result{Outcome: Forbidden}
		return j
	}
	m, err := machine.Launch(program.Spec())
	if err != nil {
		j.result = &Result{Outcome: NotStarted, Err: err}
		return j
	}
	j.m, j.tally, m.Print = m, NewTally(m), j.compare
	return j
}

func (g Goal) allows(program player.Program) bool {
	return program.JDK == g.Start.JDK &&
		(g.Flags || program.Flags == g.Start.Flags) && (g.Code || program.Source == g.Start.Source)
}

// compare checks the output as it comes, so none has to be kept.
func (j *Judge) compare(stream machine.Stream, printed string) {
	if stream != machine.Stdout {
		return
	}
	rest, matches := strings.CutPrefix(j.expected, printed)
	j.expected, j.misprinted = rest, j.misprinted || !matches
}

// Work runs one slice. It returns false once there is a Result.
func (j *Judge) Work() bool {
	if j.result != nil {
		return false
	}
	if j.m.Run(j.m.Now() + sliceSteps); !j.m.Done() && j.m.Now() < MaxSteps {
		return true
	}
	result := j.decide()
	j.result = &result
	j.Close()
	return false
}

func (j *Judge) decide() Result {
	switch {
	case !j.m.Done():
		return Result{Outcome: Endless}
	case j.m.Status() != 0:
		return Result{Outcome: Crashed}
	case j.misprinted || j.expected != "":
		return Result{Outcome: WrongOutput}
	}
	result := Result{Outcome: Reached, Figures: j.tally.Figures()}
	for _, condition := range j.goal.Conditions {
		if !condition.Holds(result.Figures[condition.Measure]) {
			result.Outcome = Missed
		}
	}
	return result
}

// Result finishes the work that is left, and returns what was found.
func (j *Judge) Result() Result {
	for j.result == nil {
		j.Work()
	}
	return *j.result
}

// Close frees the run.
func (j *Judge) Close() {
	if j.m != nil {
		j.m.Close()
	}
}

// Package anchor names the moments of a run by what happens in them.
//
// A moment is a count of steps, and any change to the simulator or the program
// shifts it. "2nd young collection begins" stays where it is. Lessons place their
// steps with such phrases, and a learner's acts are saved in them.
//
// A Tape plays a run and gives each stop every phrase that describes it.
// Finding a moment is then only a search for a phrase.
package anchor

import (
	"errors"
	"iter"
	"slices"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const (
	// MaxSteps is how long a lesson's program may run.
	MaxSteps event.Moment = 20_000_000
	// maxStops is far more than anybody would step through.
	maxStops = 200_000
)

// ErrTooLong says that a run was still going at the limit.
var ErrTooLong = errors.New("it is too long for a lesson: does it end?")

// A Stop is a moment that can be shown.
type Stop struct {
	Moment  event.Moment
	Names   []string
	Objects []event.ID // that something happened to
	// Beat counts the statements and acts so far. Runs of one program agree on it, whatever their collectors do.
	Beat int
}

// A Tape is a run, played no further than it has been asked about.
type Tape struct {
	Stops []Stop
	// Breathe, if set, is called at each stop. If it returns false, the tape ends there.
	Breathe func() bool
	// Opening, if set, is where a lesson's step opens. It is named so, which outlasts even new lines in the program.
	Opening event.Moment

	program player.Program
	m       *machine.Machine
	next    func() (timeline.Stop, bool)
	stop    func()
	tooLong bool
}

// Launch starts a run that has acts.
func Launch(program player.Program, acts []machine.Act) (*machine.Machine, error) {
	return LaunchInTurns(program, acts, func() bool { return true })
}

// LaunchInTurns is Launch for work that is done in slices. It compiles to the end, whatever breathe returns.
func LaunchInTurns(program player.Program, acts []machine.Act, breathe func() bool) (*machine.Machine, error) {
	spec, wanted := program.Spec(), true
	spec.Breathe = func() { wanted = wanted && breathe() }
	m, err := machine.Launch(spec)
	if err == nil {
		m.Script.Acts = slices.Clone(acts)
	}
	return m, err
}

// Open starts a tape, which has to be closed.
func Open(program player.Program, acts []machine.Act) (*Tape, error) {
	t := &Tape{program: program}
	return t, t.start(acts)
}

func (t *Tape) start(acts []machine.Act) error {
	m, err := Launch(t.program, acts)
	if err != nil {
		return err
	}
	t.m, t.Stops = m, nil
	t.next, t.stop = iter.Pull(timeline.Stops(m))
	t.has(0)
	return nil
}

// Close frees the run. The stops that were found stay.
func (t *Tape) Close() {
	t.stop()
	t.m.Close()
}

// has plays on as far as a stop, and reports whether the run gets there.
func (t *Tape) has(index int) bool {
	for len(t.Stops) <= index {
		if t.tooLong = len(t.Stops) == maxStops || t.m.Now() > MaxSteps; t.tooLong || t.Breathe != nil && !t.Breathe() {
			return false
		}
		s, ok := t.next()
		if !ok {
			return false
		}
		t.Stops = append(t.Stops, t.describe(s))
	}
	return true
}

func (t *Tape) describe(s timeline.Stop) Stop {
	stop := Stop{Moment: s.Moment, Names: namesOf(t.m, s)}
	if s.Moment == t.Opening {
		stop.Names = slices.Insert(stop.Names, 0, opening)
	}
	for _, e := range s.Events {
		if about, ok := e.(event.AboutObject); ok {
			stop.Objects = append(stop.Objects, about.Subject().ID)
		}
	}
	if len(t.Stops) > 0 {
		stop.Beat = t.Stops[t.last()].Beat
	}
	if t.m.AtStatement() || t.m.Done() || slices.Contains(stop.Names, actDone) {
		stop.Beat++
	}
	return stop
}

func (t *Tape) last() int { return len(t.Stops) - 1 }

// Finish plays the run to its end. It returns ErrTooLong, or the fault that ended the run.
func (t *Tape) Finish() error {
	if t.has(maxStops); t.tooLong {
		return ErrTooLong
	}
	return t.m.Fault()
}

// Beside returns the stop at which this run stands while another run is at one of its own.
// They take each statement together. Between two, both step on, and the one with less to do waits.
// Different programs need not have as many statements, but their ends go together.
func (t *Tape) Beside(other *Tape, index int) int {
	if t.program.Source != other.program.Source && !other.has(index+1) {
		t.has(maxStops)
		return t.last()
	}
	beat, into := other.Stops[index].Beat, 0
	for index-into > 0 && other.Stops[index-into-1].Beat == beat {
		into++
	}
	at := 0
	for t.Stops[at].Beat < beat && t.has(at+1) {
		at++
	}
	for ; into > 0 && t.has(at+1) && t.Stops[at+1].Beat == beat; into-- {
		at++
	}
	return at
}

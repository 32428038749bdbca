package goal

import (
	"iter"
	"strings"

	"heaplab/lessons/anchor"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// sliceSteps take well under a millisecond in a browser.
const sliceSteps event.Moment = 2_000

// A Judge plays entries a slice at a time, so that an endless one cannot freeze a page.
// It is written as plain loops, and runs as a coroutine.
type Judge struct {
	goal    Goal
	entries []Entry
	result  Result

	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
}

// Judge starts judging: one entry for each of the step's runs.
func (g Goal) Judge(entries ...Entry) *Judge {
	j := &Judge{goal: g, entries: entries}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		j.yield = yield
		j.result.Outcome = j.decide()
	})
	return j
}

// Work runs one slice. It returns false once there is a Result.
func (j *Judge) Work() bool {
	_, more := j.resume()
	return more
}

// Result finishes the work that is left, and returns what was found.
func (j *Judge) Result() Result {
	for more := true; more; {
		more = j.Work()
	}
	return j.result
}

// Close gives up, and frees the run.
func (j *Judge) Close() { j.stop() }

func (j *Judge) breathe() bool { return j.yield(struct{}{}) }

// A reading is a moment at which an entry is measured.
type reading struct {
	run int
	at  string
}

func (j *Judge) decide() Outcome {
	if !j.goal.allows(j.entries[0]) {
		return Forbidden
	}
	outcome, taken := Reached, map[reading]Figures{}
	var values []int
	for _, c := range j.goal.Conditions {
		r := reading{c.Run, c.At}
		if taken[r] == nil {
			var failure Outcome
			if taken[r], failure = j.read(j.entries[c.Run], c.At); failure == WrongOutput {
				outcome = failure // and the figures may well say why
			} else if failure != 0 {
				return failure
			}
		}
		if values = append(values, taken[r][c.Measure]); outcome == Reached && !c.Holds(taken[r][c.Measure]) {
			outcome = Missed
		}
	}
	j.result.Values, j.result.Figures = values, taken[reading{}]
	return outcome
}

func (g Goal) allows(e Entry) bool {
	return e.Program.JDK == g.Start.JDK && (g.Acts || len(e.Acts) == 0) &&
		(g.Flags || e.Program.Flags == g.Start.Flags) && (g.Code || e.Program.Source == g.Start.Source)
}

// read measures an entry at a moment, or says why it cannot.
func (j *Judge) read(e Entry, at string) (Figures, Outcome) {
	m, err := anchor.LaunchInTurns(e.Program, e.Acts, j.breathe)
	if err != nil {
		return nil, NotStarted
	}
	defer m.Close()
	moment, comes := j.find(e, at)
	tally, printed := NewTally(m), &proof{expected: j.goal.Output}
	m.Print = printed.compare
	for !m.Done() && m.Now() < moment {
		if m.Now() >= anchor.MaxSteps || !j.breathe() {
			return nil, Endless
		}
		m.Run(min(moment, m.Now()+sliceSteps))
	}
	switch {
	case m.Done() && m.Status() != 0:
		return nil, Crashed
	case !comes:
		return nil, NeverCame
	case at == "" && !j.goal.Acts && !printed.matches():
		return tally.Figures(), WrongOutput
	}
	return tally.Figures(), 0
}

// find looks for a moment in the learner's own run. It is Never for the end, and for one that does not come.
func (j *Judge) find(e Entry, at string) (moment event.Moment, comes bool) {
	if at == "" {
		return event.Never, true
	}
	tape, err := anchor.Open(e.Program, e.Acts)
	if err != nil {
		return event.Never, false
	}
	defer tape.Close()
	tape.Breathe = j.breathe
	index, err := tape.Find(at, anchor.Outset, nil)
	if err != nil {
		return event.Never, false
	}
	j.result.Moment = max(j.result.Moment, tape.Stops[index].Moment)
	return tape.Stops[index].Moment, true
}

// A proof checks a run's output as it comes, so none has to be kept.
type proof struct {
	expected   string // what is still to be printed
	misprinted bool
}

func (p *proof) compare(stream machine.Stream, printed string) {
	if stream == machine.Stdout {
		rest, matches := strings.CutPrefix(p.expected, printed)
		p.expected, p.misprinted = rest, p.misprinted || !matches
	}
}

func (p *proof) matches() bool { return !p.misprinted && p.expected == "" }

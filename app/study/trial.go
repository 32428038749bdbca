package study

import (
	"time"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/timeline"
)

// MaxSteps is where a trial is cut short, so that an endless program has a result too.
const MaxSteps = 300_000_000

// A Trial is what one run has come to. Its times are virtual.
type Trial struct {
	player.Program
	Label   string // in a sweep, the flag's value
	Err     error  // why it did not start
	Options *flags.Options
	End     *timeline.End // nil if it was cut short

	Young, Full, Cycles int
	Longest, Paused     time.Duration
	Elapsed             time.Duration
	Promoted, Objects   int
}

// Throughput returns the share of the time in which the program ran.
func (t *Trial) Throughput() float64 { return 1 - float64(t.Paused)/float64(max(t.Elapsed, 1)) }

func (j *Job) try(program player.Program) *Trial {
	defer j.finishPart()
	t := &Trial{Program: program}
	m, err := j.launch(player.Run{Program: program})
	if t.Err = err; err != nil {
		return t
	}
	defer m.Close()
	m.Landmark = t.count
	j.runUntil(m, func() bool { return m.Now() >= MaxSteps })
	t.Options, t.End, t.Elapsed, t.Objects = m.Options, timeline.EndOf(m), m.Elapsed(), int(m.Heap.LastID-m.VM.LastStartupID)
	return t
}

func (t *Trial) count(e event.Event) {
	switch e := e.(type) {
	case event.PauseEnded:
		t.Longest, t.Paused = max(t.Longest, e.Duration), t.Paused+e.Duration
	case event.CycleEnded:
		t.Cycles++
	case event.CollectionEnded:
		if t.Promoted += e.Promoted; e.Scope == event.Full {
			t.Full++
		} else {
			t.Young++
		}
	}
}

// MaxRuns is how many runs a Comparison is meant for.
const MaxRuns = 4

// A Comparison is some trials, as far as they have been run.
type Comparison struct {
	Job
	Trials []*Trial
	Swept  string // the flag, if the trials are a sweep
	// Parting is set once it is known, if the trials are of one program.
	Parting *Parting
}

// Compare runs some programs, and finds where the runs part.
func (c *Comparison) Compare(programs []player.Program) {
	c.begin(len(programs)+1, func() {
		for _, program := range programs {
			c.Trials = append(c.Trials, c.try(program))
		}
		c.Parting = c.findParting(c.Trials)
	})
	c.Trials, c.Swept, c.Parting = nil, "", nil
}

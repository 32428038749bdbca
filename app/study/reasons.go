package study

import (
	"fmt"
	"slices"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// Reasons are why one pause happened, and went as it did.
type Reasons struct {
	Job
	Run   player.Run
	Began event.Moment

	Decisions  []*timeline.Scene         // each test that the policy made, and what it then did
	Promotions [event.NoSurvivor + 1]int // bytes, by the rule that sent them to old
	// Checked says that other start-ups have been tried. Noise is the first under which the pause goes differently.
	Checked bool
	Noise   *Noise
}

// A Noise is a small change to what the JVM allocates before main, and what the pause is then.
type Noise struct {
	Live, Garbage int64 // more bytes of each, or fewer
	Is, Was       Outcome
}

// An Outcome is a pause in outline. The zero Outcome is that there is no such pause.
type Outcome struct {
	Line      int
	Young     bool
	Full      bool
	Threshold int
	Failed    bool // it ended in an OutOfMemoryError
}

// noises are as large as the differences between two builds of a JDK, two class paths, and a run with an IDE's agent.
var noises = []Noise{{Live: 8 * flags.K}, {Live: -8 * flags.K}, {Garbage: 160 * flags.K}, {Live: 480 * flags.K}}

// Explain finds the reasons for the pause that began at a moment.
func (r *Reasons) Explain(run player.Run, began event.Moment) {
	r.Cancel()
	*r = Reasons{Job: r.Job, Run: run, Began: began}
	r.begin(1+len(noises), func() {
		if options, number, outcome := r.replay(); options != nil && len(run.Acts) == 0 && !options.Collector.Textbook() {
			r.Noise, r.Checked = r.findNoise(options.Profile, number, outcome), true
		}
	})
}

// replay returns which pause it is, counted from 1.
func (r *Reasons) replay() (options *flags.Options, number int, outcome Outcome) {
	defer r.finishPart()
	m, err := r.launch(r.Run)
	if err != nil {
		return nil, 0, outcome
	}
	defer m.Close()
	var decided event.Event
	ended := false
	m.Landmark = func(e event.Event) {
		if _, begins := e.(event.PauseBegan); begins {
			number++
		}
		if m.Now() >= r.Began && !ended {
			_, ended = e.(event.PauseEnded)
			outcome.note(m, e)
			m.Watch, decided = r.countPromotion, e
			m.StopHere()
		}
	}
	r.runUntil(m, func() bool {
		if isDecision(decided) {
			stop := timeline.Stop{Moment: m.Now(), Line: m.VM.Line(), Events: []event.Event{decided}}
			r.Decisions = append(r.Decisions, &timeline.Scene{Stop: stop, Frame: inspect.Snapshot(m, r.task.Park)})
		}
		decided = nil
		return ended
	})
	return m.Options, number, outcome
}

// isDecision is false of the steps that every such collection takes.
func isDecision(e event.Event) bool {
	switch e.(type) {
	case nil, event.PhaseBegan, event.SpaceEmptied, event.SurvivorsSwapped:
		return false
	}
	return true
}

func (r *Reasons) countPromotion(e event.Event) {
	if promoted, ok := e.(event.Promoted); ok && int(promoted.Why) < len(r.Promotions) {
		r.Promotions[promoted.Why] += promoted.Size
	}
}

func (o *Outcome) note(m *machine.Machine, e event.Event) {
	switch e := e.(type) {
	case event.PauseBegan:
		o.Line = m.VM.Line()
	case event.CollectionBegan:
		o.Young, o.Full = o.Young || e.Scope != event.Full, o.Full || e.Scope == event.Full
	case event.ThresholdChosen:
		o.Threshold = e.Threshold
	case event.PauseEnded:
		o.Failed = !e.Satisfied
	}
}

func (r *Reasons) findNoise(profile flags.Profile, number int, was Outcome) *Noise {
	for _, noise := range noises {
		program := r.Run.Program
		program.Flags = flags.Join(slices.Concat(flags.Split(program.Flags), []string{
			fmt.Sprint("--startup-live=", max(0, profile.StartupLive+profile.StartupOld+noise.Live)),
			fmt.Sprint("--startup-garbage=", profile.StartupGarbage+noise.Garbage),
		}))
		is, ran := r.outcomeOf(program, number)
		const early = 3
		if number > early && is != (Outcome{}) {
			is.Line = was.Line // by now, which line of a loop fills Eden is chance
		}
		if r.finishPart(); ran && is != was {
			noise.Is, noise.Was = is, was
			return &noise
		}
	}
	return nil
}

func (r *Reasons) outcomeOf(program player.Program, number int) (outcome Outcome, ran bool) {
	m, err := r.launch(player.Run{Program: program})
	if err != nil {
		return outcome, false
	}
	defer m.Close()
	m.Landmark = func(e event.Event) {
		if number == 1 {
			outcome.note(m, e)
		}
		if _, ends := e.(event.PauseEnded); ends {
			number--
		}
	}
	r.runUntil(m, func() bool { return number <= 0 || m.Now() > r.Began+MaxSteps })
	return outcome, true
}

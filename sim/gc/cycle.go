package gc

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// A Cycle says how far a concurrent collector has got.
type Cycle struct {
	Stages []Stage     // what every cycle goes through, in order
	Number int         // of the present cycle, or else of the last
	Phase  event.Phase // the present stage's; zero between cycles
	// Awaited is the number of the last cycle that System.gc() has asked for. Its caller waits until that is over.
	Awaited int
}

// A Stage is one of the phases of a cycle.
type Stage struct {
	Phase      event.Phase
	Concurrent bool   // the program runs meanwhile
	Logged     string // the log's name for a concurrent one
}

// IsOver reports whether the cycle with that number has ended or been abandoned.
func (c Cycle) IsOver(number int) bool {
	return number < c.Number || number == c.Number && c.Phase == 0
}

// Progress is a Cycle as its collector keeps it. A pause only Enters the concurrent phase
// that follows it. The collector's thread Announces that when it next has a turn.
type Progress struct {
	Cycle
	Record  gclog.ConcurrentPhase // of the present phase, once that has been announced
	Waiting bool                  // the phase's work is done, and the thread is waiting for its pause
}

// Await has System.gc() wait for the next cycle. The present one has begun too early to count.
func (p *Progress) Await() { p.Awaited = p.Number + 1 }

// IsAwaited reports whether a cycle has been asked for, and has yet to begin.
func (p *Progress) IsAwaited() bool { return p.Awaited > p.Number }

// Begin counts a new cycle, and enters its first stage.
func (p *Progress) Begin() {
	p.Number++
	p.Enter(p.Stages[0].Phase)
}

// Enter goes on to a phase. It takes no step.
func (p *Progress) Enter(phase event.Phase) {
	p.Phase, p.Record, p.Waiting = phase, gclog.ConcurrentPhase{}, false
}

// End is for a cycle that is over, or has been abandoned.
func (p *Progress) End() { p.Enter(0) }

// IsAnnounced reports whether the thread has begun the present phase.
func (p *Progress) IsAnnounced() bool { return p.Record.Name != "" }

// Announce begins the present phase, as a step of its own and in the log.
func (p *Progress) Announce(host *Host) {
	p.Record = p.RecordAt(host.Clock.Elapsed)
	host.LogPhase(p.Record)
	host.Clock.Step(0, event.PhaseBegan{Phase: p.Phase})
}

// Proceed ends one concurrent phase and begins another.
func (p *Progress) Proceed(host *Host, next event.Phase) {
	host.EndPhase(p.Record)
	p.Enter(next)
	p.Announce(host)
}

// RecordAt returns the Record, or if the phase has yet to be announced, one that begins now.
func (p *Progress) RecordAt(now time.Duration) gclog.ConcurrentPhase {
	if p.IsAnnounced() {
		return p.Record
	}
	stage := slices.IndexFunc(p.Stages, func(s Stage) bool { return s.Phase == p.Phase })
	return gclog.ConcurrentPhase{Name: p.Stages[stage].Logged, Start: now}
}

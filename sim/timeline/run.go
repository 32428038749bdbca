package timeline

import (
	"iter"
	"math/bits"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

const (
	maxEvents  = 48
	maxPrinted = 400
)

// A run is a machine with its console, and what has happened since its last stop.
type run struct {
	*machine.Machine
	terminal terminal

	followed event.ID // if set, the only object whose events count

	events  []event.Event
	printed string
	namer   *inspect.Namer // as of the last stop, made when first needed
	atStop  bool
	// pauseEnded says that the last step taken was the last of a pause.
	pauseEnded bool
	// justResumed says that the last slice began at the end of a pause.
	justResumed bool
	skimmed     event.Event // the last that was not worth a stop
	effort      effort      // since the launch
}

func newRun(m *machine.Machine, console terminal) *run {
	r := &run{Machine: m, terminal: console}
	m.Print = func(stream machine.Stream, text string) {
		r.terminal.write(m.Now(), stream, text)
		if stream != machine.GCLog && m.Watch != nil && len(r.printed) < maxPrinted {
			r.printed += text
		}
	}
	m.Run(m.Now()) // takes no step, but hands over what the launch printed
	return r
}

func (r *run) canBeSaved() bool { return r.Pause() == nil && !r.Done() }

// dash runs unwatched.
func (r *run) dash(limit event.Moment) {
	r.Watch, r.atStop = nil, false
	r.Run(limit)
}

// walk runs to the next stop, or to the limit if that comes first.
func (r *run) walk(limit event.Moment) {
	if r.atStop || r.Watch == nil {
		r.events, r.skimmed, r.printed, r.namer, r.atStop = nil, nil, "", nil, false
	}
	r.Watch = r.note
	r.RunToStop(limit)
	r.atStop = r.atStop || r.Done() || r.AtStatement()
}

func (r *run) note(e event.Event) {
	if about, ok := e.(event.AboutObject); ok && !r.notable(about) {
		r.skimmed = e
		return
	}
	if len(r.events) == maxEvents {
		r.events = slices.Delete(r.events, 0, 1)
	}
	r.events = append(r.events, e)
	switch e.(type) {
	case event.Allocated, event.Threw, event.CardDirtied, event.Logged, event.Healed, event.Switched, // these are told at the end of their statement
		event.ClassDefined, event.Interned, event.NativeChanged:
	default:
		r.atStop = true
		r.StopHere()
	}
}

func (r *run) notable(e event.AboutObject) bool {
	if r.followed != 0 {
		return e.Subject().ID == r.followed
	}
	if _, fresh := e.(event.Allocated); fresh { // no variable holds it yet
		return inspect.Notable(r.Machine, e.Subject())
	}
	if r.namer == nil {
		r.namer = inspect.NewNamer(r.Machine)
	}
	if isSkimmed(r.StepsInPhase()) {
		return r.namer.StandsOut(e.Subject())
	}
	return r.namer.Notable(e.Subject())
}

// isSkimmed thins out the steps of a long phase, since nobody watches a
// million nodes being copied. It leaves eight each time that their number doubles.
func isSkimmed(steps int) bool {
	const everyStepUpTo = 1024
	return steps > everyStepUpTo && steps%(1<<(bits.Len(uint(steps))-4)) != 0
}

// atLine reports whether the present stop is the program's, not a collector's.
func (r *run) atLine() bool { return r.AtStatement() || r.Done() }

func (r *run) stop() Stop { return Stop{Moment: r.Now(), Line: r.VM.Line(), Events: r.events} }

// Stops yields every stop of a run, from where the machine stands to its end. It takes over the machine's listeners.
func Stops(m *machine.Machine) iter.Seq[Stop] {
	return func(yield func(Stop) bool) {
		for r := newRun(m, terminal{}); yield(r.stop()) && !r.Done(); {
			r.walk(event.Never)
		}
	}
}

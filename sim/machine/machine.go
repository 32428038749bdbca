// Package machine puts a JVM together: a heap, a collector and a VM on one clock.
//
// Its scheduler runs the program until that needs a pause, runs the pause, and
// goes on. A pause is a coroutine, so that a collector can be written as plain
// loops and still be stopped after any step. Between pauses Go's stack holds no
// state, and only then can a machine be cloned.
package machine

import (
	"encoding/binary"
	"hash/fnv"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/startup"
	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

// A Machine is one run of a simulated JVM.
type Machine struct {
	Options   *flags.Options
	Heap      *heap.Heap
	Collector gc.Collector
	VM        *vm.VM
	Script    *Script
	Counters  gclog.Counters

	// Print takes the run's output. What is printed before it is set is kept for it.
	Print func(Stream, string)
	// Watch, if set, is told of every event. That slows the run, and changes nothing in it.
	Watch func(event.Event)
	// Landmark, if set, is told of the events that outline a pause, which costs nothing.
	Landmark func(event.Event)
	// Journal, if set, is given every pause, concurrent phase and change in a thread's state, whatever the log flags.
	Journal *journal.Journal
	// Guard, if set, is called before each pause, and what it returns after. An error ends the run.
	Guard func(*Machine) func() error

	clock      event.Clock
	footprint  *startup.Footprint
	references gc.References
	log        gclog.Writer
	unprinted  []output
	pause      *pause
	turns      turns
	done       bool
	fault      error
}

// Now returns the number of steps taken.
func (m *Machine) Now() event.Moment { return m.clock.Now }

// Elapsed returns the virtual time since launch.
func (m *Machine) Elapsed() time.Duration { return m.clock.Elapsed }

// Done reports whether the run is over, or can only go on once something is typed.
func (m *Machine) Done() bool { return m.done || m.VM.Starved && m.nextAct() == event.Never }

// Fault returns what ended the run, if it was a limit or a failure of the simulator and not the program.
func (m *Machine) Fault() error { return m.fault }

// faultStatus is the exit status after a fault: sysexits' EX_SOFTWARE, which no JVM uses of itself.
const faultStatus = 70

// Status returns the exit status of a run that is over.
func (m *Machine) Status() int {
	if m.fault != nil {
		return faultStatus
	}
	return m.VM.Status
}

// roots counts the program's class loaders among the weak roots, or unless classes may be unloaded, among the strong.
func (m *Machine) roots(mayUnload bool) startup.Roots {
	return startup.Roots{
		Footprint: m.footprint, Stacks: m.VM.VisitStacks,
		Classes: func(visit func(heap.Ref) heap.Ref) {
			m.VM.VisitClasses(visit)
			m.VM.VisitLoaders(true, mayUnload, visit)
		},
		Interned: func(visit func(heap.Ref) heap.Ref) {
			m.VM.VisitInterned(visit)
			m.VM.VisitLoaders(false, mayUnload, visit)
		},
	}
}

// VisitRoots visits the strong roots.
func (m *Machine) VisitRoots(visit func(heap.Ref) heap.Ref) {
	m.roots(m.Options.MethodArea.Unloading).VisitRoots(visit)
}

// VisitWeakRoots visits the others.
func (m *Machine) VisitWeakRoots(visit func(heap.Ref) heap.Ref) {
	m.roots(m.Options.MethodArea.Unloading).VisitWeakRoots(visit)
}

// RootChanges implements gc.ChangingRoots.
func (m *Machine) RootChanges(counter gc.RootCounter) {
	m.VM.RootChanges(m.footprint.AppendRoots, counter)
}

// DropWeakRoot implements gc.ChangingRoots.
func (m *Machine) DropWeakRoot(object heap.Ref) { m.VM.DropWeakRoot(object) }

func (m *Machine) gcHost() gc.Host {
	return gc.Host{
		Heap: m.Heap, Clock: &m.clock, Roots: collectorsRoots{m}, References: &m.references,
		Loader:   func(shape *heap.Shape) heap.Ref { return m.VM.LoaderOf(shape) },
		Log:      m.logPause,
		LogPhase: m.logPhase,
	}
}

func (m *Machine) logPause(pause gclog.Pause) {
	pause.Stopping = m.VM.Safepoint.Took
	m.addMethodArea(&pause)
	m.Counters.Count(pause)
	m.journalPause(pause)
	m.printLog(m.log.Pause(pause))
}

func (m *Machine) vmHost() vm.Host {
	return vm.Host{
		Options: m.Options, Heap: m.Heap, Clock: &m.clock, Collector: m.Collector, References: &m.references, Counters: &m.Counters,
		Print: m.printProgram, PrintOwn: m.printOwn, ClassLoaded: m.logClassLoaded, Scheduled: m.JournalThreads,
	}
}

// Hash sums up the state. It is the same however the moment was reached, and on every platform.
func (m *Machine) Hash() uint64 {
	h := fnv.New64a()
	m.Heap.Digest(h)
	m.VM.Digest(h)
	gc.Digest(h, m.Collector)
	h.Write(binary.AppendVarint(binary.AppendVarint(nil, int64(m.clock.Now)), int64(m.clock.Elapsed)))
	return h.Sum64()
}

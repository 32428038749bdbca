package machine

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/startup"
	"heaplab/sim/heap"
	"heaplab/sim/offheap"
	"heaplab/sim/vm"
)

// Run goes on until the limit or the end. It may stop inside a pause, and goes on from there
// when called again. A native method's bulk work counts as many steps, and can pass the limit.
func (m *Machine) Run(limit event.Moment) { m.run(limit, false) }

// RunToStop is Run, but also returns when a statement of the program is about to run.
func (m *Machine) RunToStop(limit event.Moment) { m.run(limit, true) }

// StopHere makes Run return after the present step. A listener calls it.
func (m *Machine) StopHere() { m.clock.StopHere() }

// AtStatement reports whether the last step brought the program to the start of a statement.
func (m *Machine) AtStatement() bool { return !m.done && m.turns.atStatement }

// turns is what the scheduler remembers from one step to the next.
type turns struct {
	atStatement bool
	nextGuard   event.Moment
	acts        int
	dumped      bool         // an OutOfMemoryError has been announced with a heap dump
	collectedAt event.Moment // when an act last called System.gc()
	freeing     bool         // an eager collector has objects to free before the statement runs
	collectors  bool         // a concurrent collector is catching up with the program
	wanted      *gc.Request  // a pause that the collector has asked for
}

// turnGrain is how far the program may get ahead of a concurrent collector: about a hundred ops.
const turnGrain = 200 * time.Nanosecond

func (m *Machine) run(limit event.Moment, toStop bool) {
	defer m.recoverFault()
	m.flush()
	m.clock.Attend(m.Watch, limit, m.park)
	for !m.Done() && m.clock.Now < m.clock.Limit() {
		m.turns.atStatement = false
		if m.pause != nil {
			m.resumePause()
		} else if m.turns.freeing && !m.actIsDue() {
			m.free()
		} else if request, ok := m.takeRequest(); ok {
			m.turns.freeing = false // the pause sees to that
			m.beginPause(request)
		} else if m.actIsDue() {
			m.beginAct()
		} else if m.VM.Visiting() || !m.collectorsTurn() {
			if m.programsTurn(toStop); toStop && m.turns.atStatement {
				return
			}
		}
	}
}

func (m *Machine) takeRequest() (gc.Request, bool) {
	if wanted := m.turns.wanted; wanted != nil {
		m.turns.wanted = nil
		return *wanted, true
	}
	return m.VM.TakeRequest()
}

// collectorsTurn lets a concurrent collector work if it has fallen behind, and reports whether it had.
func (m *Machine) collectorsTurn() bool {
	concurrent, ok := m.Collector.(gc.Concurrent)
	if !ok {
		return false
	}
	due := concurrent.Due()
	m.turns.collectors = due <= m.clock.Elapsed && (m.turns.collectors || due <= m.clock.Elapsed-turnGrain)
	if !m.turns.collectors {
		m.VM.Share(concurrent.Threads(), due+min(turnGrain, vm.Forever-due))
	} else if request, wantsPause := concurrent.Turn(); wantsPause {
		m.turns.wanted = new(request)
	}
	return m.turns.collectors
}

func (m *Machine) programsTurn(toStop bool) {
	eager, isEager := m.Collector.(gc.Eager)
	visiting, until := m.VM.Visiting(), max(m.nextAct(), m.clock.Now+1)
	if m.VM.Run(until, toStop || isEager); m.VM.Ended() {
		m.exit()
		return
	}
	if m.turns.atStatement = m.VM.AtStop(); isEager && (m.turns.atStatement || visiting && !m.VM.Visiting()) {
		eager.Recount()
		m.turns.freeing = eager.Freeing()
	}
}

// free lets an eager collector take one step. There are no pauses to guard, so the guard checks
// the heap when the freeing is over, but no more often than keeps its cost in proportion to the run's.
func (m *Machine) free() {
	eager := m.Collector.(gc.Eager)
	eager.Free()
	if m.turns.freeing = eager.Freeing(); m.turns.freeing || m.Guard == nil || m.clock.Now < m.turns.nextGuard {
		return
	}
	m.turns.nextGuard = m.clock.Now + event.Moment(m.Collector.Summary().Total().Used)
	if err := m.Guard(m)(); err != nil {
		panic(err)
	}
}

func (m *Machine) exit() {
	m.clock.Attend(nil, event.Never, nil) // should the JVM's last allocation collect, that is not shown
	if !m.Options.Collector.Textbook() {
		startup.Exit(m.Options, m.gcHost(), m.Collector)
	}
	m.printLog(m.log.Exit(m.clock.Elapsed, m.Summary()))
	m.done = true
}

// ErrInternal is wrapped by a fault that is a bug in the simulator.
var ErrInternal = errors.New("internal error in HeapLab")

// foreseen are the faults that are no bug.
var foreseen = []error{heap.ErrMemoryLimit, heap.ErrTooManyOrigins, vm.ErrHung, gc.ErrLostObject, vm.ErrTooManyClasses, vm.ErrStackLimit, offheap.ErrCrash}

func (m *Machine) recoverFault() {
	reason := recover()
	if reason == nil {
		return
	}
	err, _ := reason.(error)
	if _, refused := errors.AsType[*act.Refusal](err); refused || slices.ContainsFunc(foreseen, func(each error) bool { return errors.Is(err, each) }) {
		m.fault = err
	} else {
		m.fault = fmt.Errorf("%w: %v", ErrInternal, reason)
	}
	m.Close()
	m.clock.Now++ // the end is a moment of its own
}

// Close ends the run, and frees the coroutine of a pause that is under way.
func (m *Machine) Close() {
	if m.pause != nil {
		m.pause.work.Stop()
	}
	m.pause, m.done = nil, true
}

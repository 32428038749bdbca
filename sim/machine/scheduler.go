package machine

import (
	"errors"
	"fmt"
	"iter"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/startup"
	"heaplab/sim/heap"
)

// Run goes on until the limit or the end. It may stop inside a pause, and goes on from there
// when called again. A native method's bulk work counts as many steps, and can pass the limit.
func (m *Machine) Run(limit event.Moment) { m.run(limit, false) }

// RunToStop is Run, but also returns when a statement of the program is about to run.
func (m *Machine) RunToStop(limit event.Moment) { m.run(limit, true) }

// StopHere, called by a listener, makes Run return after the present step.
func (m *Machine) StopHere() { m.clock.StopHere() }

// AtStatement reports whether a statement of the program is about to run.
func (m *Machine) AtStatement() bool { return !m.done && m.pause == nil && m.VM.AtStop() }

func (m *Machine) run(limit event.Moment, toStop bool) {
	defer m.recoverFault()
	m.flush()
	m.clock.Attend(m.Watch, limit, m.park)
	for !m.done && m.clock.Now < m.clock.Limit() {
		if m.pause != nil {
			m.resumePause()
		} else if request, ok := m.VM.TakeRequest(); ok {
			m.beginPause(request)
		} else if m.VM.Run(toStop); m.VM.Ended() {
			m.exit()
		} else if toStop && m.VM.AtStop() {
			return
		}
	}
}

func (m *Machine) exit() {
	m.clock.Attend(nil, event.Never, nil) // should the JVM's last allocation collect, that is not shown
	startup.Exit(m.Options, m.gcHost(), m.Collector)
	m.printLog(m.log.Exit(m.clock.Elapsed, m.Collector.Summary()))
	m.done = true
}

// ErrInternal is wrapped by a fault that is a bug in the simulator.
var ErrInternal = errors.New("internal error in HeapLab")

func (m *Machine) recoverFault() {
	reason := recover()
	if reason == nil {
		return
	}
	if err, ok := reason.(error); ok && errors.Is(err, heap.ErrMemoryLimit) {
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
		m.pause.stop()
	}
	m.pause, m.done = nil, true
}

// A Pause says what the collector is doing. Scope and Phase are zero outside a collection or phase.
type Pause struct {
	Cause  event.Cause
	Scope  event.Scope
	Number int
	Phase  event.Phase
}

type pause struct {
	Pause
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
}

// abandoned is the panic that unwinds a collector whose machine has been closed.
type abandoned struct{}

// Pause returns what the collector is doing, or nil if the program is running.
func (m *Machine) Pause() *Pause {
	if m.pause == nil {
		return nil
	}
	state := m.pause.Pause
	return &state
}

func (m *Machine) beginPause(request gc.Request) {
	p := &pause{Pause: Pause{Cause: request.Cause}}
	p.resume, p.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if reason := recover(); reason != nil && reason != (abandoned{}) {
				panic(reason)
			}
		}()
		p.yield = yield
		m.collect(request)
	})
	m.pause = p
}

func (m *Machine) collect(request gc.Request) {
	if m.Guard == nil {
		m.Collector.Collect(request)
		return
	}
	check := m.Guard(m)
	m.Collector.Collect(request)
	if err := check(); err != nil {
		panic(err)
	}
}

func (m *Machine) resumePause() {
	if _, parked := m.pause.resume(); !parked {
		m.pause = nil
	}
}

// park is called by the clock when a collector's step reaches the limit.
func (m *Machine) park() {
	if !m.pause.yield(struct{}{}) {
		panic(abandoned{})
	}
}

func (m *Machine) landmark(e event.Event) {
	if p := m.pause; p != nil {
		switch e := e.(type) {
		case event.CollectionBegan:
			p.Scope, p.Number, p.Phase = e.Scope, e.Number, 0
		case event.PhaseBegan:
			p.Phase = e.Phase
		case event.CollectionEnded:
			p.Phase = 0
		}
	}
	if m.Landmark != nil {
		m.Landmark(e)
	}
}

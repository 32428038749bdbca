package machine

import (
	"heaplab/sim/coroutine"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
	"heaplab/sim/vm"
)

// A Pause says what the collector is doing. Scope and Phase are zero outside a collection or phase.
type Pause struct {
	Cause  event.Cause
	Scope  event.Scope
	Number int
	Phase  event.Phase
	ByAct  bool // a statement of the learner's brought it about, not the program
	// Stopping says that the threads have been asked to stop, and the collector waits for them.
	Stopping bool
}

type pause struct {
	Pause
	began event.Moment
	since event.Moment // when the present phase began
	ended bool         // its last step has been taken
	work  *coroutine.Coroutine

	// Since the pause began or last wrote a record: the method area's figures then, and whether a full collection has run.
	classes      gclog.ClassArea
	collectedAll bool
}

// Pause returns what the collector is doing, or nil if the program is running.
func (m *Machine) Pause() *Pause {
	if m.pause == nil {
		return nil
	}
	state := m.pause.Pause
	return &state
}

// StepsInPhase returns how long the present phase of a pause has lasted, or 0 outside one.
func (m *Machine) StepsInPhase() int {
	if m.pause == nil {
		return 0
	}
	return int(m.clock.Now - m.pause.since)
}

func (m *Machine) beginPause(request gc.Request) {
	p := &pause{Pause: Pause{Cause: request.Cause, Stopping: true, ByAct: m.VM.Visiting() || m.turns.collectedAt == m.clock.Now}, began: m.clock.Now, since: m.clock.Now}
	p.classes = m.VM.MethodArea.Usage()
	p.work = coroutine.New(func() { m.collect(request) })
	m.pause = p
}

func (m *Machine) collect(request gc.Request) {
	m.VM.StopThreads()
	m.pause.Stopping = false
	m.footprint.BeforePause(m.Options, m.gcHost(), m.Collector, request.Cause)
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
	if !m.pause.work.Resume() {
		m.pause, m.turns.collectors = nil, true // a concurrent collector with work to do goes first
	}
}

// park is called by the clock when a collector's step reaches the limit. Outside a pause there is
// no coroutine to park, and the collector's turn runs on to its end.
func (m *Machine) park() {
	if m.pause != nil {
		m.pause.work.Park()
	}
}

func (m *Machine) landmark(e event.Event) {
	switch e := e.(type) {
	case event.CollectionEnded:
		m.VM.Ledger.Claims = nil
		m.references.SoftClock, m.references.UsedAfterLast = m.clock.Elapsed.Milliseconds(), e.After
	case event.CycleEnded:
		m.references.SoftClock = m.clock.Elapsed.Milliseconds()
		m.unloadClasses(m.Options.MethodArea.ConcurrentUnloading)
	}
	if p := m.pause; p != nil {
		switch e := e.(type) {
		case event.CollectionBegan:
			p.Scope, p.Number, p.Phase = e.Scope, e.Number, 0
		case event.PauseEnded:
			if p.ended = true; e.GaveUp {
				m.announceDump(vm.OverheadMessage)
			} else if !e.Satisfied {
				m.announceDump("Java heap space")
			}
		case event.PhaseBegan:
			p.since = m.clock.Now
			if p.Phase = e.Phase; e.Phase == event.Remark {
				p.Scope, p.Number = 0, 0 // the scavenge before it is over
			}
		case event.CollectionEnded:
			p.Phase, p.collectedAll = 0, p.collectedAll || e.Scope == event.Full
		}
	}
	if m.Landmark != nil {
		m.Landmark(e)
	}
}

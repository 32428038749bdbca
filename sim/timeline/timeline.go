// Package timeline plays a run forwards and backwards.
//
// A run only goes forwards. But it is deterministic, so going back is restoring
// an earlier checkpoint and running on from there. The timeline keeps two runs:
// the cursor, which stands at the scene being shown, and a scout, which runs
// ahead in spare time so that the scrubber knows what is to come.
//
// Nothing here blocks. An order is written as a plain loop, and runs as a
// coroutine that Work resumes for one small slice at a time. It can be parked
// even inside a step, since one step may copy a hundred megabytes.
package timeline

import (
	"heaplab/sim/coroutine"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// A Timeline is one run, at any moment.
type Timeline struct {
	cursor, scout *run
	biographer    *biographer
	examinations  []*errand
	history       history
	inspector     inspect.Inspector
	refused       error
	scene         *Scene
	start         event.Moment

	orders []func()
	task   *coroutine.Coroutine // the order that is being carried out, or else a chore
	// ordered says that the task is an order that still stands. midStep says that it is
	// parked inside one long step, so that it must go on even if it is no longer wanted.
	ordered, midStep bool
}

// New takes over a machine that has just been launched.
func New(m *machine.Machine) *Timeline {
	inspect.Verify(m)
	t := &Timeline{cursor: newRun(m, terminal{}), start: m.Now()}
	t.history.begin(t.cursor)
	t.show(arrival{})
	return t
}

// Close frees the timeline's coroutines. It must not be used afterwards.
func (t *Timeline) Close() {
	t.midStep = false
	t.Cancel()
	t.cursor.Close()
	t.closeScouts()
}

func (t *Timeline) closeScouts() {
	if t.scout != nil {
		t.scout.Close()
	}
	if t.biographer != nil {
		t.biographer.close()
	}
	for _, e := range t.examinations {
		e.close()
	}
	t.scout, t.biographer, t.examinations = nil, nil, nil
}

// Scene returns the last scene that was reached.
func (t *Timeline) Scene() *Scene { return t.scene }

// Survey returns what is known of the whole run. It is updated in place.
func (t *Timeline) Survey() *Survey { return &t.history.Survey }

// Pauses returns where each of the latest few thousand pauses began, as far as the run is known.
func (t *Timeline) Pauses() []event.Moment { return t.history.pauses }

// Busy reports whether an order is unfinished.
func (t *Timeline) Busy() bool { return t.ordered || len(t.orders) > 0 }

// Cancel drops all orders. The timeline stays at its last scene.
func (t *Timeline) Cancel() {
	t.orders, t.ordered = nil, false
	t.dropTask()
}

func (t *Timeline) dropTask() {
	if t.task != nil && !t.midStep {
		t.task.Stop()
		t.task = nil
	}
}

// Wait carries out all orders.
func (t *Timeline) Wait() {
	for t.Busy() {
		t.Work()
	}
}

// Work does one slice of the orders, or else of a chore. It returns false if there was nothing to do.
func (t *Timeline) Work() bool {
	if t.task == nil && len(t.orders) > 0 {
		t.task, t.orders, t.ordered = coroutine.New(t.orders[0]), t.orders[1:], true
	} else if t.task == nil {
		chore := t.nextChore()
		if chore == nil {
			return false
		}
		t.task = coroutine.New(chore)
	}
	if !t.task.Resume() {
		t.task, t.ordered, t.midStep = nil, false, false
	} else if !t.ordered {
		t.dropTask()
	}
	return true
}

// MidStep reports whether Work has stopped inside a step. Copies of a run share their
// linked code, so no other copy may run until Work has finished that step.
func (t *Timeline) MidStep() bool { return t.midStep }

// nextChore returns a slice of what is done in spare time, or nil.
func (t *Timeline) nextChore() func() {
	h := &t.history
	switch {
	case t.Examining():
		return t.examine
	case t.biographer.isBehind(t.scene.Moment):
		return func() { t.biographer.work(t.scene.Moment) }
	case h.End == nil && !h.unscouted && h.frontier < t.scene.Moment+lookahead:
		return t.scoutAhead
	}
	return nil
}

// breathe ends the present slice of an order.
func (t *Timeline) breathe() {
	if t.task != nil {
		t.task.Park()
	}
}

func (t *Timeline) breatheMidStep() {
	t.midStep = true
	t.breathe()
}

// slice takes the cursor or the scout a little way on. The task may be parked on the way, if a step is long.
func (t *Timeline) slice(r *run, limit event.Moment, toStop bool) {
	r.Heap.Breathe = t.breatheMidStep
	t.history.slice(r, limit, toStop)
	if r.Heap.Breathe = nil; t.midStep {
		t.midStep = false
		t.breathe()
	}
}

// lookahead is how far the scout goes past the scene. It keeps an endless program from running for ever unasked.
const lookahead = 30_000_000

func (t *Timeline) scoutAhead() {
	h := &t.history
	if t.scout = h.nearest(t.scout, h.frontier); isLarge(t.scout) || isLarge(t.cursor) {
		t.scout.Close()
		t.scout, h.unscouted = nil, true
		return
	}
	t.slice(t.scout, event.Never, false)
}

// Package timeline plays a run forwards and backwards.
//
// A run only goes forwards. But it is deterministic, so going back is restoring
// an earlier checkpoint and running on from there. The timeline keeps two runs:
// the cursor, which stands at the scene being shown, and a scout, which runs
// ahead in spare time so that the scrubber knows what is to come.
//
// Nothing here blocks. An order is written as a plain loop, and runs as a
// coroutine that Work resumes for one small slice at a time.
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
	examinations  []*examination
	history       history
	inspector     inspect.Inspector
	refused       error
	scene         *Scene
	start         event.Moment

	orders []func()
	task   *coroutine.Coroutine // the order that is being carried out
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
	t.Cancel()
	t.cursor.Close()
	t.closeScouts()
}

func (t *Timeline) closeScouts() {
	if t.scout != nil {
		t.scout.Close()
	}
	if t.biographer != nil {
		t.biographer.Close()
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
func (t *Timeline) Busy() bool { return t.task != nil || len(t.orders) > 0 }

// Cancel drops all orders. The timeline stays at its last scene.
func (t *Timeline) Cancel() {
	if t.task != nil {
		t.task.Stop()
	}
	t.task, t.orders = nil, nil
}

// Wait carries out all orders.
func (t *Timeline) Wait() {
	for t.Busy() {
		t.Work()
	}
}

// Work does one slice of the orders, or else of scouting. It returns false if there was nothing to do.
func (t *Timeline) Work() bool {
	if !t.Busy() {
		return t.scoutAhead()
	}
	if t.task == nil {
		t.task, t.orders = coroutine.New(t.orders[0]), t.orders[1:]
	}
	if !t.task.Resume() {
		t.task = nil
	}
	return true
}

// breathe ends the present slice of an order.
func (t *Timeline) breathe() {
	if t.task != nil {
		t.task.Park()
	}
}

// lookahead is how far the scout goes past the scene. It keeps an endless program from running for ever unasked.
const lookahead = 30_000_000

func (t *Timeline) scoutAhead() bool {
	if t.Examining() {
		t.examine()
		return true
	}
	if t.biographer.isBehind(t.scene.Moment) {
		t.biographer.work(t.scene.Moment)
		return true
	}
	h := &t.history
	if h.End != nil || h.unscouted || h.frontier >= t.scene.Moment+lookahead {
		return false
	}
	if t.scout = h.nearest(t.scout, h.frontier); isLarge(t.scout) || isLarge(t.cursor) {
		t.scout.Close()
		t.scout, h.unscouted = nil, true
		return false
	}
	h.slice(t.scout, event.Never, false)
	return true
}

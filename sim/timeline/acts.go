package timeline

import (
	"slices"

	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// Act orders a Java statement to be run at the present scene, or at the end of the pause that is under
// way. The run takes another course from there: later acts are dropped. If the statement cannot
// be run, nothing changes, and Refused says why.
func (t *Timeline) Act(statement string) {
	t.order(func() {
		t.moveTo(t.scene.Moment)
		if t.scene.place.between {
			t.walkToStop(event.Never)
		}
		for !t.cursor.CanAct() && !t.cursor.Done() {
			t.walkToStop(event.Never)
		}
		if t.refused = (&act.Refusal{Reason: act.RunIsOver}); !t.cursor.CanAct() {
			return
		}
		if _, t.refused = act.Prepare(t.cursor.VM, statement); t.refused != nil {
			return
		}
		script := t.cursor.Script
		t.branch(t.cursor.Now(), t.cursor.ActsBegun())
		script.Acts = append(script.Acts, machine.Act{At: t.cursor.Now(), Statement: statement})
		t.showNext()
	})
}

// Undo orders the last act to be taken back, and shows the scene from which it was done.
func (t *Timeline) Undo() {
	t.order(func() {
		if acts := t.Acts(); len(acts) > 0 {
			t.refused = nil
			t.branch(acts[len(acts)-1].At, len(acts)-1)
			t.landOnLast(event.Never, false)
		}
	})
}

// Acts returns the acts of the run, also those that are still to come.
func (t *Timeline) Acts() []machine.Act { return slices.Clip(t.cursor.Script.Acts) }

// Refused returns the *act.Refusal of the last Act, or nil if it was run.
func (t *Timeline) Refused() error { return t.refused }

// branch forgets all that is known of the run after a moment, and all acts but the first few.
func (t *Timeline) branch(moment event.Moment, acts int) {
	t.history.forgetAfter(moment)
	t.cursor.Script.Keep(acts)
	t.cursor = t.history.nearest(t.cursor, moment)
	t.closeScouts()
}

func (h *history) forgetAfter(moment event.Moment) {
	h.frontier, h.End, h.mark = min(h.frontier, moment), nil, nil
	h.saved = slices.DeleteFunc(h.saved, func(c checkpoint) bool { return c.Now() > moment })
	h.last().cost = 0
	h.Samples = slices.DeleteFunc(slices.Clone(h.Samples), func(s Sample) bool { return s.Moment > moment })
	h.Cycles = slices.DeleteFunc(slices.Clone(h.Cycles), func(c Cycle) bool {
		if c.Began <= moment && moment < c.Ended {
			h.cycleBegan = c.Began
		}
		return c.Ended > moment
	})
	if h.OutOfMemory > moment {
		h.OutOfMemory = 0
	}
	h.Journal = h.Journal.Until(int64(moment))
	h.pauses = slices.DeleteFunc(h.pauses, func(began event.Moment) bool { return began > moment })
	h.Collections = slices.DeleteFunc(slices.Clone(h.Collections), func(c Collection) bool {
		if c.Ended > moment {
			h.count(c.Scope, -1)
			if c.Began <= moment {
				h.began = c.Began
			}
		}
		return c.Ended > moment
	})
}

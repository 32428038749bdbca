package timeline

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// UntilLine orders the run on to the next statement on one of some lines, or else to its end.
func (t *Timeline) UntilLine(lines []int) {
	t.order(func() {
		t.moveTo(t.scene.Moment)
		arrived := func() bool { return t.cursor.AtStatement() && slices.Contains(lines, t.cursor.VM.Line()) }
		for due := t.cursor.Now() + t.sceneInterval(); !t.cursor.Done(); t.breathe() {
			for range stopsPerSlice {
				t.dashThroughPause()
				if t.slice(t.cursor, event.Never, true); arrived() || t.cursor.Done() {
					t.landOnLast(t.cursor.Now(), true)
					return
				}
			}
			if t.cursor.Now() > due {
				t.landOnLast(t.cursor.Now(), false)
				due = t.cursor.Now() + t.sceneInterval()
			}
		}
	})
}

const stopsPerSlice = 200

// UntilChanged orders the run on until an object has moved, become garbage or been reclaimed, or else to its end.
// Finding an object takes a trace of the heap, so it looks after each pause and ever more rarely in
// between, and then narrows down the stretch in which the change came.
func (t *Timeline) UntilChanged(object event.ID) {
	t.order(func() {
		t.moveTo(t.scene.Moment)
		before, was := t.cursor.Now(), inspect.Locate(t.cursor.Machine, object, t.breathe)
		changed := func() bool { return t.cursor.Done() || !was.Holds(t.cursor.Machine, t.breathe) }
		for stride := event.Moment(1024); ; stride = min(2*stride, t.sceneInterval()) {
			if t.dashToPauseEnd(before + stride); changed() {
				break
			}
			before = t.cursor.Now()
		}
		for after := t.cursor.Now(); after-before > 1; {
			middle := (before + after) / 2
			if t.moveTo(middle); changed() {
				after = middle
			} else {
				before = middle
				t.history.bookmark(t.cursor)
			}
		}
		t.landOnLast(before, false)
		t.showNext()
	})
}

func (t *Timeline) dashToPauseEnd(limit event.Moment) {
	for t.cursor.Now() < limit && !t.cursor.Done() {
		t.slice(t.cursor, limit, false)
		if t.breathe(); t.cursor.pauseEnded {
			return
		}
	}
}

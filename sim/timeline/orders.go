package timeline

import (
	"slices"

	"heaplab/sim/event"
)

// A Stride is how far one step goes.
type Stride uint8

// The strides.
const (
	ByStep        Stride = iota // to the next statement or visible step of the collector
	ByLine                      // to the next statement, over whatever the collector does
	ByCollection                // to where a pause begins
	ByInstruction               // to the next bytecode instruction of the program's, or the next stop
)

// Forward orders one stride ahead.
func (t *Timeline) Forward(stride Stride) {
	t.order(func() {
		switch stride {
		case ByStep:
			t.advance(1)
		case ByLine:
			t.nextLine()
		case ByCollection:
			t.nextPause()
		case ByInstruction:
			t.nextInstruction()
		}
	})
}

// Back orders one stride back.
func (t *Timeline) Back(stride Stride) {
	t.order(func() {
		before := t.scene.Moment - 1
		switch {
		case stride == ByInstruction:
			t.lastInstruction()
			return
		case stride == ByCollection:
			before = t.history.pauseBefore(t.scene.Moment)
		case t.scene.place.between:
			before = t.scene.place.from
		}
		t.landOnLast(before, stride == ByLine)
	})
}

// Advance orders that many stops ahead, and shows only the last.
func (t *Timeline) Advance(stops int) { t.order(func() { t.advance(stops) }) }

// AdvanceInPhase is Advance that goes no further than the first stop after the present phase of a pause.
func (t *Timeline) AdvanceInPhase(stops int) {
	t.order(func() {
		t.moveTo(t.scene.Moment)
		for phase := t.cursor.Pause(); phase != nil && stops > 1; stops-- {
			from := arrival{line: t.cursor.VM.Line()}
			if t.walkToStop(event.Never); t.cursor.Pause() == nil || *t.cursor.Pause() != *phase || t.cursor.pauseEnded {
				t.show(from)
				return
			}
		}
		t.showNext()
	})
}

// Seek drops all orders, and orders the last stop at or before a moment. Deep in a long
// pause or a long call of the library, where stops are few, it orders the moment itself.
func (t *Timeline) Seek(moment event.Moment) {
	t.Cancel()
	t.order(func() {
		t.explore(func() bool { return t.history.frontier >= moment })
		t.land(moment)
	})
}

func (t *Timeline) order(order func()) { t.orders = append(t.orders, order) }

func (t *Timeline) advance(stops int) {
	t.moveTo(t.scene.Moment)
	for ; stops > 1 && !t.cursor.Done(); stops-- {
		t.walkToStop(event.Never)
	}
	t.showNext()
}

func (t *Timeline) nextLine() {
	t.moveTo(t.scene.Moment)
	for !t.cursor.Done() {
		from := t.depart()
		if t.walkToStop(event.Never); t.cursor.atLine() {
			t.show(from)
			return
		}
		if t.cursor.Pause() == nil {
			t.skipToLine()
			return
		}
		t.dashThroughPause()
	}
}

// skipToLine passes a collector's stops outside a pause. There may be a million, so it does not look at each.
func (t *Timeline) skipToLine() {
	for !t.cursor.atLine() {
		t.dashThroughPause()
		t.walkToStop(event.Never)
	}
	t.landOnLast(t.cursor.Now(), true)
}

func (t *Timeline) dashThroughPause() {
	for t.cursor.Pause() != nil && !t.cursor.pauseEnded {
		t.slice(t.cursor, event.Never, false)
		t.breathe()
	}
}

func (t *Timeline) nextPause() {
	h, now := &t.history, t.scene.Moment
	next := func() event.Moment {
		if i, _ := slices.BinarySearch(h.pauses, now+1); i < len(h.pauses) {
			return h.pauses[i]
		}
		return event.Never
	}
	t.explore(func() bool { return next() != event.Never })
	t.landOnLast(next(), false)
}

// explore pushes the frontier on until it is far enough or the run ends, with a scene now and then on the way.
func (t *Timeline) explore(farEnough func() bool) {
	h := &t.history
	for due := h.frontier + t.sceneInterval(); h.End == nil && !farEnough(); t.breathe() {
		if t.cursor.Now() > due {
			t.showComing()
			due = h.frontier + t.sceneInterval()
		}
		t.cursor = h.nearest(t.cursor, h.frontier)
		t.slice(t.cursor, event.Never, false)
	}
}

// sceneInterval keeps the cost of the scenes, which grows with the heap, to a small share of the run's.
func (t *Timeline) sceneInterval() event.Moment {
	objects := 0
	for _, space := range t.scene.Frame.Spaces {
		for _, block := range space.Blocks {
			objects += block.Count
		}
	}
	return event.Moment(max(4_000_000, 32*objects))
}

// moveTo puts the cursor at a moment, or just past it if the moment lies within one step.
func (t *Timeline) moveTo(moment event.Moment) {
	t.cursor = t.history.nearest(t.cursor, moment)
	for t.cursor.Now() < moment && !t.cursor.Done() {
		t.slice(t.cursor, moment, false)
		t.breathe()
	}
}

// walkToStop moves the cursor to the next stop, and reports whether that is within the limit.
func (t *Timeline) walkToStop(limit event.Moment) bool {
	for t.cursor.Now() < limit && !t.cursor.Done() {
		t.slice(t.cursor, limit, true)
		t.breathe()
		if t.cursor.atStop {
			return t.cursor.Now() <= limit
		}
	}
	return false
}

// showComing shows a stop soon after the cursor. It takes two, as a scene tells what happened since the stop before.
func (t *Timeline) showComing() {
	t.walkToStop(event.Never)
	t.showNext()
}

// showNext shows the stop after the one at which the cursor stands.
func (t *Timeline) showNext() {
	if t.cursor.Done() {
		if t.scene.End == nil {
			t.landOnLast(event.Never, false)
		}
		return
	}
	from := t.depart()
	t.walkToStop(event.Never)
	t.show(from)
}

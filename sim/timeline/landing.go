package timeline

import "heaplab/sim/event"

// Stops can only be found going forwards. So to land on the last one before a moment is to search ever
// longer stretches that end at the moment, and then to go back once more, to the stop before the one found.
// Where that would take long, the timeline makes do: it shows a moment that is no stop, or tells
// only the latter part of what has happened since the stop before.

const (
	shortestSearch event.Moment = 512
	longSearch     event.Moment = 64 * shortestSearch
	// shortRun is for how long no search is costly, so that lessons are always told in full.
	shortRun event.Moment = 4_000_000
	// longPhase is how many steps of a pause are too many to take twice, as there is no checkpoint inside one.
	longPhase = 20_000
)

// land shows the last stop at or before a moment, or the moment itself if it lies deep in a pause or a call of the library.
func (t *Timeline) land(moment event.Moment) {
	if moment = min(moment, t.history.frontier); t.history.endsAt(moment) || moment < longPhase {
		t.landOnLast(moment, false)
		return
	}
	if t.approach(moment, shortestSearch); t.cursor.StepsInPhase() > longPhase {
		t.showMoment(moment)
		return
	}
	if moment > shortRun {
		if previous, found := t.stopBefore(moment, false, longSearch); found {
			t.showAfter(previous)
			return
		} else if t.cursor.Now() == moment {
			t.approach(moment, shortestSearch)
			t.showMoment(moment)
			return
		}
	}
	t.landOnLast(moment, false)
}

// landOnLast shows the last stop, or statement, at or before a moment.
func (t *Timeline) landOnLast(moment event.Moment, statement bool) {
	if moment = min(moment, t.history.frontier); t.history.endsAt(moment) {
		t.moveTo(moment)
		t.show(arrival{})
	} else if previous, found := t.stopBefore(moment, statement, event.Never); found {
		t.showAfter(previous)
	} else {
		t.moveTo(t.start)
		t.show(arrival{})
	}
}

func (t *Timeline) showAfter(moment event.Moment) {
	t.moveTo(moment)
	t.showNext()
}

// showMoment walks the last few steps to a moment, and shows it whether or not it is a stop.
func (t *Timeline) showMoment(moment event.Moment) {
	r, from := t.cursor, arrival{line: t.cursor.VM.Line()}
	for t.walkToStop(moment) && r.Now() < moment {
		from.line = r.VM.Line()
	}
	if t.show(from); !r.atStop {
		t.scene.place = place{from: r.Now(), between: true}
	}
}

// approach puts the cursor some way before a moment, and leaves the mark there or a little earlier.
// Marks fall on round numbers, so that one serves for many steps back.
func (t *Timeline) approach(moment, distance event.Moment) {
	from := max(t.start, moment-distance)
	round := max(t.start, min(from, moment-longSearch)/longSearch*longSearch)
	if now := t.cursor.Now(); now <= round || now > from {
		t.moveTo(round)
		t.history.bookmark(t.cursor)
	}
	t.moveTo(from)
	if saved := t.history.before(from).Now(); saved < round || saved == t.start {
		t.history.bookmark(t.cursor)
	}
}

// stopBefore returns the stop that precedes the last stop, or statement, at or before a moment. It searches back no
// further than a distance. If the two stops are far apart in a long run, it returns a moment between them.
func (t *Timeline) stopBefore(moment event.Moment, statement bool, furthest event.Moment) (stop event.Moment, found bool) {
	const none = -1
	// The stops of a long phase are up to an eighth of its length apart.
	for distance := max(shortestSearch, min(furthest, event.Moment(t.cursor.StepsInPhase()/8))); ; distance = t.widen(moment, distance) {
		t.approach(moment, distance)
		var previous, beforeTarget event.Moment = none, none
		if moment-distance <= t.start || distance >= longSearch && moment > shortRun {
			previous = t.cursor.Now()
		}
		for t.walkToStop(moment) {
			if !statement || t.cursor.atLine() {
				if beforeTarget = previous; previous != none && t.cursor.StepsInPhase() > longPhase {
					beforeTarget = max(previous, t.cursor.Now()-shortestSearch)
				}
			}
			previous = t.cursor.Now()
		}
		if beforeTarget != none || moment-distance <= t.start || distance >= furthest {
			return beforeTarget, beforeTarget != none
		}
	}
}

// widen goes no further than just past the beginning of a pause, where there are sure to be stops.
func (t *Timeline) widen(moment, distance event.Moment) event.Moment {
	return min(8*distance, moment-t.history.pauseBefore(moment-distance)+shortestSearch)
}

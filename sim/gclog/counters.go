package gclog

import (
	"cmp"
	"time"
)

// Counters are the running totals that a JVM keeps for jstat and for its JMX beans.
type Counters struct {
	Young, Old Tally
	Cycle      Tally // the pauses of concurrent cycles
	LastCause  Cause
	// Peak has each space as it was when a collection found it fullest.
	Peak Heap
	// AfterLast and AfterOld are the heap as the last collection left it, and the last of the old generation.
	AfterLast, AfterOld Heap
}

// A Tally is some collections, and the time that they took.
type Tally struct {
	Count int
	Time  time.Duration
}

// Count adds a pause.
func (c *Counters) Count(pause Pause) {
	for _, collection := range pause.Collections {
		tally := &c.Cycle
		switch collection.Kind {
		case Young, YoungSkipped, PromotionFailed:
			tally = &c.Young
		case Old:
			tally, c.AfterOld = &c.Old, collection.After
		}
		c.LastCause = cmp.Or(collection.Cause, pause.Cause)
		c.Peak, c.AfterLast = c.Peak.Fullest(collection.Before).Fullest(collection.After), collection.After
		tally.Count++
		tally.Time += collection.Duration
	}
}

// Fullest returns each space as it is in whichever of two heaps has more in it.
func (h Heap) Fullest(other Heap) Heap {
	fuller := func(a, b Space) Space {
		if a.Used > b.Used {
			return a
		}
		return b
	}
	return Heap{Eden: fuller(h.Eden, other.Eden), From: fuller(h.From, other.From), To: other.To, Old: fuller(h.Old, other.Old)}
}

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
			tally = &c.Old
		}
		c.LastCause = cmp.Or(collection.Cause, pause.Cause)
		tally.Count++
		tally.Time += collection.Duration
	}
}

package gc

import (
	"math"
	"time"

	"heaplab/sim/event"
)

// Never is when a concurrent collector with nothing to do is due.
const Never time.Duration = math.MaxInt64

// Beside does some work on a collector's own time, which stands at now, and leaves the
// program's time as it was. It returns the processor time that the work took.
func Beside(clock *event.Clock, now time.Duration, work func()) time.Duration {
	programsTime := clock.Elapsed
	clock.Elapsed = now
	work()
	spent := clock.Elapsed - now
	clock.Elapsed = programsTime
	return spent
}

// TimeFor returns how long some work takes that many threads, which have to leave the program its share of the processors.
func TimeFor(work time.Duration, threads, cpus int) time.Duration {
	busy := threads + 1
	return max(1, work*time.Duration(busy)/time.Duration(threads*min(busy, cpus)))
}

package g1

import (
	"time"

	"heaplab/sim/event"
)

// window is how many pauses the heap's growth looks back over.
const window = 10

// bootTime is how long a real JVM has run when main begins. It makes the first pauses a small share of the time.
const bootTime = 50 * time.Millisecond

// growth is how much of the recent past has gone on pauses.
type growth struct {
	recent [window]struct{ length, since time.Duration } // and the time from the end of the pause before
	count  int
	last   time.Duration // when the last pause ended

	over    int     // JDK 21: pauses that took too large a share
	sum     float64 // their shares
	watched int     // pauses since the first of them
}

func (g *growth) notePause(start, end time.Duration) {
	latest := &g.recent[g.count%window]
	latest.length, latest.since = end-start, end-g.last
	g.count, g.last = g.count+1, end
}

// share returns the part of the time that the last few pauses took.
func (g *growth) share(pauses int) float64 {
	var paused, passed time.Duration
	for i := max(0, g.count-pauses); i < g.count; i++ {
		paused, passed = paused+g.recent[i%window].length, passed+g.recent[i%window].since
	}
	return float64(paused) / float64(max(1, passed))
}

// growIfBusy follows an evacuation. If pauses take more of the time than GCTimeRatio allows,
// the heap grows, which makes them rarer: it doubles, or takes a fifth of what is left.
func (c *collector) growIfBusy(start time.Duration) {
	c.growth.notePause(start, c.host.Clock.Elapsed)
	allowed, scale := 1/float64(1+c.options.G1.TimeRatio), 0.0
	if c.modern() {
		scale = c.growth.scale(allowed, float64(c.committed())/float64(len(c.All)))
	} else if c.growth.share(window) > allowed {
		scale = 1
	}
	if scale > 0 {
		step := min(c.capacity(), c.Count[uncommitted]*c.RegionSize*c.options.G1.ExpandPercent/100)
		c.resize(c.committed() + max(1, c.RegionsFor(int(scale*float64(step)))))
	}
}

// scale is JDK 21's say in that. It waits for four busy pauses, expects more of a heap that
// is still small, and takes from a fifth of the step to twice it, by how busy they were.
func (g *growth) scale(allowed, committed float64) (scale float64) {
	const patience = 4
	limit := max(0.01, float64(allowed*min(1, 2*committed)))
	if share := g.share(1); share > limit {
		g.over, g.sum = g.over+1, g.sum+share
	}
	if g.over > 0 {
		g.watched++
	}
	switch {
	case g.over == patience:
		scale = (g.sum/patience - limit) / allowed
	case g.watched <= window:
		return 0
	case g.share(window) > limit:
		scale = (g.share(window) - limit) / allowed
	}
	if g.over, g.sum, g.watched = 0, 0, 0; scale == 0 {
		return 0
	}
	return min(max(0.2, min(scale, 1))+max(0, scale-1.5)/2, 2)
}

// fitToLive follows a full collection, and on JDK 21 a remark, when it is known how much of the heap is needed.
// It leaves between MinHeapFreeRatio and MaxHeapFreeRatio of it free.
func (c *collector) fitToLive() {
	used := c.used()
	if c.modern() {
		used = (c.committed() - c.Count[event.Free] - c.Count[event.Eden]) * c.RegionSize
	}
	leaving := func(freePercent int) int {
		if freePercent == 100 {
			return int(c.options.Heap.Max)
		}
		return used * 100 / (100 - freePercent)
	}
	least, most := leaving(c.options.MinHeapFreeRatio), max(leaving(c.options.MaxHeapFreeRatio), int(c.options.Heap.Min))
	c.resize(min(max(c.committed(), c.RegionsFor(least)), c.RegionsFor(most)))
}

// resize commits regions from the bottom, or gives back free ones from the top, until there are that many if it can.
func (c *collector) resize(regions int) {
	before := c.capacity()
	c.commit(regions - c.committed())
	for number := len(c.All) - 1; number >= 0 && c.committed() > regions; number-- {
		if c.All[number].Role() == event.Free {
			c.Renew(number, uncommitted)
		}
	}
	if c.capacity() != before {
		c.host.Clock.Step(0, event.SpaceResized{Space: event.Space{Kind: event.Heap}, Before: before, After: c.capacity(), Used: c.used()})
	}
}

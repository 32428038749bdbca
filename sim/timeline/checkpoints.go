package timeline

import (
	"slices"
	"sort"

	"heaplab/sim/event"
)

const (
	checkpointEvery  = 1_000_000 // steps, at the closest
	checkpointBudget = 48 << 20  // bytes that only old checkpoints keep alive
	maxCheckpoints   = 256
	// Of a heap that is larger than this, the mark is the only copy that is kept: a tab has room for no more.
	largeHeap = 128 << 20
	// recentPast is the age, in steps, at which checkpoints may lie twice as far apart as new ones.
	recentPast = 200_000_000
)

// checkpoints are copies of the run to go back to. They share every page of the heap that has not changed.
type checkpoints struct {
	saved []checkpoint
	// mark is near the last place gone back to, since the next is likely to be near it too.
	mark *run
}

type checkpoint struct {
	*run
	cost int // bytes that it does not share with the next
}

// due spaces checkpoints further apart when they are costly, since each changed page has to be copied.
func (c *checkpoints) due(r *run) bool {
	last := len(c.saved) - 1
	interval := event.Moment(max(checkpointEvery, c.saved[max(0, last-1)].cost/4))
	since := c.saved[last].Now()
	if isLarge(r) && c.mark != nil {
		since, interval = max(since, c.mark.Now()), event.Moment(r.Heap.Written()/4)
	}
	return r.Now() >= since+interval && r.Pause() == nil && !r.Done()
}

func isLarge(r *run) bool { return r.Heap.Written() > largeHeap }

func (c *checkpoints) save(r *run) {
	if isLarge(r) && len(c.saved) > 0 {
		c.bookmark(r)
		return
	}
	c.saved = append(c.saved, checkpoint{run: r.clone()})
	c.price(len(c.saved) - 2)
	for len(c.saved) > 2 && (len(c.saved) > maxCheckpoints || c.total() > checkpointBudget) {
		i := c.leastMissed()
		c.saved = slices.Delete(c.saved, i, i+1)
		c.price(i - 1)
	}
}

func (c *checkpoints) price(i int) {
	if i >= 0 {
		c.saved[i].cost = c.saved[i].BytesNotIn(c.saved[i+1].Machine)
	}
}

func (c *checkpoints) total() (bytes int) {
	for _, each := range c.saved {
		bytes += each.cost
	}
	return bytes
}

// leastMissed returns the checkpoint whose loss leaves the smallest gap for its age. The first and the last stay.
func (c *checkpoints) leastMissed() int {
	now := c.saved[len(c.saved)-1].Now()
	loss := func(i int) float64 {
		return float64(c.saved[i+1].Now()-c.saved[i-1].Now()) / float64(now-c.saved[i].Now()+recentPast)
	}
	least := 1
	for i := 2; i < len(c.saved)-1; i++ {
		if loss(i) < loss(least) {
			least = i
		}
	}
	return least
}

func (c *checkpoints) bookmark(r *run) {
	if r.Pause() == nil && !r.Done() {
		c.mark = r.clone()
	}
}

// nearest returns a run that stands at or before a moment, and as close to it as
// there is: r itself, or else a restored checkpoint, in which case r is closed.
func (c *checkpoints) nearest(r *run, moment event.Moment) *run {
	after := sort.Search(len(c.saved), func(i int) bool { return c.saved[i].Now() > moment })
	best := c.saved[max(0, after-1)].run
	if c.mark != nil && best.Now() < c.mark.Now() && c.mark.Now() <= moment {
		best = c.mark
	}
	if r != nil {
		if best.Now() <= r.Now() && r.Now() <= moment {
			return r
		}
		r.Close()
	}
	return best.clone()
}

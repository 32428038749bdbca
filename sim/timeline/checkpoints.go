package timeline

import (
	"slices"
	"sort"

	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// An effort is what it costs the host to get somewhere, counted in steps of the program's. A million take a browser about 15 ms.
type effort int64

const (
	pauseStepEffort = 8  // of one step of a pause
	bytesPerEffort  = 64 // of bulk work

	checkpointEvery effort = 800_000 // at the closest
	// recentPast is the age at which checkpoints may lie twice as far apart as new ones.
	recentPast effort = 400_000_000

	maxCheckpoints = 256
	// Old checkpoints may keep several times as much memory alive as the heap has ever taken, within these bounds.
	leastBudget, budgetPerByte, mostBudget = 32 << 20, 8, 256 << 20
	// Of a heap that is larger than this, the last checkpoint may be a whole copy. A tab then has little room for older ones, and none for a scout.
	largeHeap = 256 << 20
)

// checkpoints are states of the run to go back to.
type checkpoints struct {
	saved []checkpoint
	// mark is near the last place gone back to, since the next is likely to be near it too.
	mark    *checkpoint
	largest int // that the heap has been
}

type checkpoint struct {
	*machine.Checkpoint
	terminal terminal
	effort   effort
	cost     int // bytes that it does not share with the next
	own      int // those that it shares with neither neighbour
}

func (c *checkpoint) restore() *run {
	r := newRun(c.Restore(), c.terminal.clone())
	r.effort = c.effort
	return r
}

func (c *checkpoints) last() *checkpoint { return &c.saved[len(c.saved)-1] }

func (c *checkpoints) take(r *run) checkpoint {
	var earlier *machine.Checkpoint
	if len(c.saved) > 0 {
		earlier = c.before(r.Now()).Checkpoint
	}
	return checkpoint{Checkpoint: r.Save(earlier), terminal: r.terminal.clone(), effort: r.effort}
}

// due spaces checkpoints further apart when they are costly, since each changed page has to be copied.
// It favours the end of a pause, when there is least garbage to keep.
func (c *checkpoints) due(r *run) bool {
	interval := max(checkpointEvery, effort(c.saved[max(0, len(c.saved)-2)].cost/8))
	if r.justResumed {
		interval /= 3
	}
	return r.effort >= c.last().effort+interval && r.canBeSaved()
}

func isLarge(r *run) bool { return r.Heap.Written() > largeHeap }

func (c *checkpoints) save(r *run) {
	c.saved, c.largest = append(c.saved, c.take(r)), max(c.largest, r.Heap.Written())
	c.price(len(c.saved) - 2)
	budget := min(max(leastBudget, budgetPerByte*c.largest), mostBudget)
	if isLarge(r) {
		c.mark, budget = nil, 2*leastBudget
	}
	for len(c.saved) > 2 && (len(c.saved) > maxCheckpoints || c.total() > budget) {
		c.drop(c.leastMissed(len(c.saved) <= maxCheckpoints))
	}
}

func (c *checkpoints) drop(i int) {
	c.saved = slices.Delete(c.saved, i, i+1)
	c.price(i - 1)
	c.price(i)
}

func (c *checkpoints) price(i int) {
	switch {
	case i == len(c.saved)-1:
		c.last().cost = 0
	case i > 0 && i < len(c.saved):
		previous, this, next := c.saved[i-1].Checkpoint, &c.saved[i], c.saved[i+1].Checkpoint
		printed := this.terminal.bytesNotIn(&c.saved[i+1].terminal)
		this.cost, this.own = this.BytesNotIn(next, next)+printed, this.BytesNotIn(previous, next)+printed
	}
}

func (c *checkpoints) total() (bytes int) {
	for _, each := range c.saved {
		bytes += each.cost
	}
	return bytes
}

// leastMissed returns the checkpoint whose loss leaves the smallest gap for its age, and if
// memory is what is wanted, for the bytes that it frees. The first and the last stay.
func (c *checkpoints) leastMissed(forMemory bool) int {
	now := c.last().effort
	loss := func(i int) float64 {
		gap := float64(c.saved[i+1].effort-c.saved[i-1].effort) / float64(now-c.saved[i].effort+recentPast)
		if forMemory {
			return gap * gap * gap / float64(c.saved[i].own+1)
		}
		return gap
	}
	least := 1
	for i := 2; i < len(c.saved)-1; i++ {
		if loss(i) < loss(least) {
			least = i
		}
	}
	return least
}

// bookmark moves the mark to where a run stands, if it can.
func (c *checkpoints) bookmark(r *run) {
	if !r.canBeSaved() || c.before(r.Now()).Now() == r.Now() {
		return
	}
	c.mark = new(c.take(r))
	// The run will soon differ from the mark, and a tab has no room for a third copy of a large heap.
	if last := len(c.saved) - 1; last > 0 && c.last().BytesNotIn(c.mark.Checkpoint, c.mark.Checkpoint) > 2*largeHeap {
		c.drop(last)
	}
}

// before returns the last checkpoint that is not after a moment, or else the first.
func (c *checkpoints) before(moment event.Moment) *checkpoint {
	after := sort.Search(len(c.saved), func(i int) bool { return c.saved[i].Now() > moment })
	best := &c.saved[max(0, after-1)]
	if c.mark != nil && best.Now() < c.mark.Now() && c.mark.Now() <= moment {
		return c.mark
	}
	return best
}

// nearest returns a run that stands at or before a moment, and as close to it as
// there is: r itself, or else a restored checkpoint, in which case r is closed.
func (c *checkpoints) nearest(r *run, moment event.Moment) *run {
	best := c.before(moment)
	if r != nil {
		if best.Now() <= r.Now() && r.Now() <= moment {
			return r
		}
		r.Close()
	}
	return best.restore()
}

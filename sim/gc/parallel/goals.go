package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/gc/space"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// A space grows quickly and shrinks slowly. These are percentages.
const (
	growth     = 20
	firstBoost = 80
	shrinkage  = 5
)

// The boost is halved after every so many collections.
const youngBoostPeriod, fullBoostPeriod = 8, 2

// adaptYoung follows a scavenge.
func (p *pause) adaptYoung(overflowed bool) gclog.Tenuring {
	young := int(p.options.Heap.Young.Max)
	if p.options.MinHeapFreeRatio != 0 || p.options.MaxHeapFreeRatio != 100 { // then it keeps in proportion to old
		young = min(young, p.Old().Capacity()/int(p.options.NewRatio))
	}
	p.planSurvivors(young, overflowed)
	if p.isTypical() {
		p.planEden(young)
		p.history.young.fade(youngBoostPeriod)
	}
	p.resizeYoung()
	return gclog.Tenuring{DesiredSurvivorSize: int64(p.wanted.survivor), Threshold: p.threshold, MaxThreshold: p.options.MaxTenuringThreshold}
}

// adaptBoth follows a full collection, the only time at which it is known how much of old is alive.
func (p *pause) adaptBoth() {
	p.planEden(int(p.options.Heap.Young.Max))
	p.overhead.oldLive.Sample(float32(p.Old().Used()))
	limit := max(int(p.options.Heap.Old.Max)-int(p.overhead.oldLive.Value), p.wanted.oldFree)
	p.wanted.oldFree = p.weigh(p.Old(), p.wanted.oldFree, p.alignDown(limit))
	p.checkOverhead()
	p.history.full.fade(fullBoostPeriod)
	p.resizeOld()
	if p.options.Profile.Release > 8 {
		p.resizeYoung()
	}
}

func (t *timing) fade(period int) {
	if t.pause.Count()%period == 0 {
		t.boost /= 2
	}
}

// planEden may use what the survivor spaces leave of a young generation. It never shrinks Eden for their sake.
func (c *collector) planEden(young int) {
	c.overhead.edenLive.Sample(float32(c.Eden().Used()))
	size := c.Eden().Capacity()
	c.wanted.eden = c.weigh(c.Eden(), size, max(c.alignDown(c.roomForEden(young)), size))
}

func (c *collector) roomForEden(young int) int {
	return young - c.From().Capacity() - c.To().Capacity()
}

// weigh goes through the goals in order, and returns the size that the first unmet one calls for:
// Eden's capacity, or old's free room.
func (c *collector) weigh(s space.Space, size, limit int) int {
	own, other := &c.history.young, &c.history.full
	if s.Name().Kind == event.Old {
		own, other = other, own
	}
	e := event.GoalsWeighed{
		Space: s.Name(), Before: size, Wanted: size, Limit: limit,
		Pause: max(own.forecast(), other.forecast()), PauseGoal: c.options.Parallel.PauseGoal,
		Share: c.history.share(c.host.Clock.Elapsed), ShareGoal: 1 / (1 + float64(c.options.Parallel.TimeRatio)),
	}
	switch tooLong := e.PauseGoal > 0 && e.Pause > e.PauseGoal; {
	case tooLong && own.forecast() < other.forecast():
		e.Goal = event.OthersPause
	case tooLong && own.trend.falls():
		e.Goal = event.NoShorterPause
	case tooLong:
		e.Goal, e.Wanted = event.PauseGoal, size-c.alignDown(size/100*shrinkage)
	case e.Share > e.ShareGoal: // each space grows by its collection's part of the cost
		step := c.alignUp(size / 100 * (growth + own.boost))
		e.Goal, e.Wanted = event.ThroughputGoal, size+part(step, own.share.Value, other.share.Value)
	case c.history.isSettled(): // each space shrinks by its part of the two
		e.Goal, e.Wanted = event.FootprintGoal, size-part(size/100*shrinkage, float32(size), float32(c.besides(s)))
	default:
		e.Goal = event.TooEarly
	}
	e.Wanted = min(max(c.alignUp(e.Wanted), c.unit()), limit)
	c.host.Clock.Step(0, e)
	return e.Wanted
}

// besides returns the size that is wanted for the other generation.
func (c *collector) besides(s space.Space) int {
	if s.Name().Kind == event.Old {
		return c.Eden().Capacity()
	}
	return c.wanted.oldFree
}

// part returns what falls to the first of two shares of a whole.
func part(whole int, own, other float32) int {
	if own == 0 {
		return 0
	}
	return int(float64(whole) * float64(float64(own)/(float64(own)+float64(other))))
}

func (c *collector) unit() int           { return int(c.options.Heap.Alignment) }
func (c *collector) alignUp(n int) int   { return heap.AlignUp(n, c.unit()) }
func (c *collector) alignDown(n int) int { return n - n%c.unit() }

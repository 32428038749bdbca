package parallel

import "heaplab/sim/event"

// costTolerance is by how much one kind of collection has to cost more than the other for the threshold to move.
const costTolerance = 1.1

// planSurvivors takes the place of Serial's age table. The survivor spaces are to hold what usually survives,
// and the threshold moves by one at a time, to pass work from the costlier kind of collection to the other.
func (c *collector) planSurvivors(young int, overflowed bool) {
	e := event.SurvivorsPlanned{
		Previous: c.threshold, Expected: c.history.survived.Forecast(), Limit: int(c.options.SurvivorLimit(int64(young))),
		YoungShare: float64(c.history.young.share.Value), FullShare: float64(c.history.full.share.Value),
	}
	needed, step := max(c.alignUp(e.Expected), c.unit()), -1
	switch {
	case !c.history.isSettled():
		e.Why, step = event.Unsettled, 0
	case overflowed:
		e.Why = event.SurvivorsSpill
	case needed > e.Limit:
		e.Why = event.SurvivorsLimit
	case e.YoungShare > float64(costTolerance*e.FullShare):
		e.Why = event.YoungCostlier
	case e.FullShare > float64(costTolerance*e.YoungShare):
		e.Why, step = event.FullCostlier, 1
	default:
		e.Why, step = event.CostsEven, 0
	}
	if e.Why != event.Unsettled {
		c.wanted.survivor = min(needed, e.Limit)
	}
	fixed := c.options.AlwaysTenure || c.options.NeverTenure
	if !fixed && (step < 0 && c.threshold > 1 || step > 0 && c.threshold < c.options.MaxTenuringThreshold) {
		c.threshold += step
	}
	e.Threshold, e.Size = c.threshold, c.wanted.survivor
	c.host.Clock.Step(0, e)
}

package cms

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// Precleaning does beside the program what the remark would otherwise do with the program stopped.
// The first round always runs. More follow if Eden is large, to bide time: the remark has to go
// through all of the young generation, and is best placed half way between two young collections.

const (
	// After a round of fewer cards than worthwhileRound, the thread takes a nap.
	worthwhileRound = 100
	nap             = 100 * time.Millisecond
	// samplingRatio is HotSpot's CMSScheduleRemarkSamplingRatio.
	samplingRatio = 5
)

// A round is one pass over the cards that were dirty when it began.
type round struct {
	cards, left int
	// edenWasLow says that Eden has been seen nearly empty since precleaning began, so its filling up means something.
	edenWasLow bool
}

func (y *cycle) beginRound() { y.round.cards, y.round.left = len(y.dirty.queue), len(y.dirty.queue) }

// endRound goes on to the remark, or to another round.
func (c *collector) endRound() {
	y, limits := c.cycle, c.options.CMS
	abortable := y.phase == event.AbortablePreclean
	switch {
	case !abortable && c.Summary().Eden.Used > limits.RemarkEdenSize:
		c.proceed(event.AbortablePreclean)
		return
	case !abortable || c.remarkIsTimely():
		y.readyForRemark = true
	case c.host.Clock.Elapsed-y.record.Start > limits.MaxAbortablePrecleanTime:
		y.readyForRemark, y.record.TimedOut = true, true
	default:
		c.thread.napping = y.round.cards < worthwhileRound
		y.beginRound()
	}
	c.pass(gc.CardCost)
}

func (c *collector) remarkIsTimely() bool {
	return c.cycle.round.edenWasLow && c.edenPercentAbove(c.options.CMS.RemarkEdenPercent) || !c.Guarantee().Passed
}

func (c *collector) noteEden() {
	round := &c.cycle.round
	round.edenWasLow = round.edenWasLow || !c.edenPercentAbove(c.options.CMS.RemarkEdenPercent/samplingRatio)
}

func (c *collector) edenPercentAbove(percent int) bool {
	eden := c.Summary().Eden
	return eden.Used*100 > eden.Capacity*int64(percent)
}

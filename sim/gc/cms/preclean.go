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

func (c *collector) beginPreclean(phase event.Phase) {
	if phase == event.Preclean {
		c.cycle.round.edenWasLow = false
		c.noteEden()
	}
	c.cycle.beginRound()
	c.progress.Proceed(&c.host, phase)
}

// endRound goes on to the remark, or to another round.
func (c *collector) endRound() {
	y, limits := c.cycle, c.options.CMS
	abortable := c.progress.Phase == event.AbortablePreclean
	switch {
	case !abortable && c.Summary().Eden.Used > limits.RemarkEdenSize:
		c.beginPreclean(event.AbortablePreclean)
		return
	case !abortable || c.remarkIsTimely():
		c.progress.Waiting = true
	case c.host.Clock.Elapsed-c.progress.Record.Start > limits.MaxAbortablePrecleanTime:
		c.progress.Waiting, c.progress.Record.TimedOut = true, true
	default:
		c.thread.napping = y.round.cards < worthwhileRound
		y.beginRound()
	}
	c.host.Spend(gc.CardCost)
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

// rescanDirty scans one object on a dirty card again, or takes up the next card. It returns false if the round has no more.
func (c *collector) rescanDirty() bool {
	y, clock := c.cycle, c.host.Clock
	if len(y.onCard) == 0 {
		return c.takeCard()
	}
	object, marked := y.onCard[0], y.marker.Count
	y.onCard = y.onCard[1:]
	y.marker.Rescan(object, c.old.Cards().Bounds(y.card))
	if clock.Tick(gc.MarkCost) {
		clock.Report(event.Rescanned{Object: c.host.Heap.Describe(object), Found: y.marker.Count - marked})
	}
	return true
}

// takeCard passes over white objects: if one is ever reached, it will be scanned as it is then.
func (c *collector) takeCard() bool {
	y, h, cards := c.cycle, c.host.Heap, c.old.Cards()
	if y.round.left == 0 {
		return false
	}
	y.round.left--
	y.card = y.dirty.take()
	for object := range cards.Objects(cards.Bounds(y.card)) {
		if h.Header(object).Marked() && h.Shape(object).HoldsReferences() {
			y.onCard = append(y.onCard, object)
		}
	}
	c.host.Spend(gc.CardCost)
	return true
}

package cms

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// trigger says whether a cycle should begin, and why. Too early wastes processor time, and too late ends in a full collection.
func (c *collector) trigger() (began event.CycleBegan, triggered bool) {
	limits, used, capacity := c.options.CMS, c.old.Used(), c.old.Capacity()
	began = event.CycleBegan{Used: used, Capacity: capacity}
	adaptive := !limits.OccupancyOnly
	if c.history.isKnown() {
		began.UntilFull, began.Notice = c.untilFull(), c.history.notice()
	}
	switch {
	case c.progress.IsAwaited():
		began.Trigger = event.Demanded
	case used*100 > capacity*limits.InitiatingPercent:
		began.Trigger, began.Percent = event.Occupancy, limits.InitiatingPercent
	case adaptive && !c.history.isKnown() && used*100 >= capacity*limits.BootstrapPercent:
		began.Trigger, began.Percent = event.Bootstrap, limits.BootstrapPercent
	case adaptive && c.history.isKnown() && began.UntilFull <= began.Notice:
		began.Trigger = event.Predicted
	case adaptive && c.history.expanded:
		began.Trigger = event.Expanded
	case !c.Guarantee().Passed:
		began.Trigger = event.GuaranteeAtRisk
	case c.wantsUnloading:
		began.Trigger = event.Metadata
	default:
		return began, false
	}
	return began, true
}

// untilFull predicts when old will no longer have room for a young collection's promotions, less a tenth to be safe.
func (c *collector) untilFull() time.Duration {
	const longest = 1e6 // seconds
	expected := min(c.Guarantee().Expected, int(c.Summary().Young().Capacity))
	room := float32(max(0, c.old.Free()-expected) / 10 * 9)
	return seconds(min(room/(c.history.rate()+1), longest))
}

// Expanded notes that old had to grow for an allocation.
func (c *collector) Expanded() { c.history.expanded = true }

// history is what the prediction is made from. Times are in seconds.
type history struct {
	period   gc.Average // from one young collection to the next
	inflow   gc.Average // bytes that enter old in that time
	duration gc.Average // of a cycle

	last     time.Duration // when the last young collection was
	entered  int           // since then
	expanded bool
}

func newHistory() history {
	average := gc.Average{Weight: promotionWeight}
	return history{period: average, inflow: average, duration: average}
}

func (h *history) noteCollection(now time.Duration) {
	h.period.Sample(float32((now - h.last).Seconds()))
	h.inflow.Sample(float32(h.entered))
	h.last, h.entered = now, 0
}

func (h *history) noteCycle(duration time.Duration) { h.duration.Sample(float32(duration.Seconds())) }

// isKnown reports whether there has been both a young collection and a cycle.
func (h *history) isKnown() bool { return h.period.Value > 0 && h.duration.Value > 0 }

// rate returns how many bytes a second enter old.
func (h *history) rate() float32 { return h.inflow.Value / h.period.Value }

// notice is how long a cycle takes, and how long it may be until the next chance to begin one.
func (h *history) notice() time.Duration { return seconds(h.duration.Value + h.period.Value) }

func seconds(s float32) time.Duration { return time.Duration(float64(s) * float64(time.Second)) }

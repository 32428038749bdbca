package parallel

import (
	"time"

	"heaplab/sim/gc"
	"heaplab/sim/gc/generations"
)

const (
	timeWeight = 25 // HotSpot's AdaptiveTimeWeight
	// settledAfter is how many young collections it takes for the averages to be trusted.
	settledAfter = 5
)

// history is what the collector has learnt about the program.
type history struct {
	young, full                    timing
	promoted, survived, pretenured gc.PaddedAverage
	lastThorough                   int // the last full collection that left no garbage
}

func newHistory() history {
	sizes := gc.PaddedAverage{Average: gc.Average{Weight: gc.SizeWeight}, Padding: generations.PromotionPadding}
	times := gc.Average{Weight: timeWeight}
	each := timing{pause: gc.PaddedAverage{Average: times, Padding: 1}, share: times, period: times, boost: firstBoost}
	return history{young: each, full: each, promoted: sizes, survived: sizes, pretenured: sizes}
}

// noteSurvivors counts what overflowed as having survived, and what goes straight to old as promoted.
func (h *history) noteSurvivors(survived, promoted int, overflowed bool) {
	if overflowed {
		survived += promoted
	}
	h.survived.Sample(float32(survived))
	h.promoted.Sample(float32(promoted + h.pretenured.Forecast()))
}

func (h *history) isSettled() bool { return h.young.share.Count() >= settledAfter }

// share returns the part of the time that collections take. A full collection that is long past counts for less.
func (h *history) share(now time.Duration) float64 {
	const memory = 10 // periods
	full, period, since := float64(h.full.share.Value), float64(h.full.period.Value), float64(now-h.full.ended)
	if recent := float64(memory * period); since > recent {
		full = float64(full*recent) / since
	}
	return min(1, float64(h.young.share.Value)+full)
}

// timing is how one kind of collection has been doing. Times are in nanoseconds.
type timing struct {
	ended         time.Duration
	pause         gc.PaddedAverage
	share, period gc.Average
	trend         trend
	boost         int // the percentage that is added to its space's growth, early in the run
}

// note takes in a collection. Its share is of the time since the last of its kind.
func (t *timing) note(start, end time.Duration, size int, typical bool) {
	if typical {
		t.pause.Sample(float32(end - start))
		t.period.Sample(float32(end - t.ended))
		t.share.Sample(float32(end-start) / float32(end-t.ended))
		t.trend.add(float64(size>>10), float64(end-start))
	}
	t.ended = end
}

func (t *timing) forecast() time.Duration { return time.Duration(t.pause.Forecast()) }

// A trend is the line that best fits pauses against the size of their space.
type trend struct{ n, x, y, xx, xy float64 }

func (t *trend) add(x, y float64) {
	*t = trend{t.n + 1, t.x + x, t.y + y, t.xx + float64(x*x), t.xy + float64(x*y)}
}

// falls reports whether pauses have been shorter when the space was larger.
func (t *trend) falls() bool {
	return float64(t.n*t.xx) > float64(t.x*t.x) && float64(t.n*t.xy) < float64(t.x*t.y)
}

package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gc/trace"
	"heaplab/sim/gclog"
)

// collectFull is Serial Old's collection, and CMS's last resort.
func (c *Collector) collectFull(cause event.Cause, reason event.Reason) (record gclog.Collection) {
	var cutShort gclog.ConcurrentPhase
	if c.Background != nil {
		cutShort = c.Background.GiveWay(cause)
	}
	if c.Background != nil && c.Background.Sweeps(cause, reason) {
		record = c.runFull(reason, func(record *gclog.Collection) int {
			c.Background.MarkSweep(record)
			return c.old.Used()
		})
	} else {
		record = c.MarkCompact(Compaction{
			Reason: reason, ClearAllSoft: reason == event.LastResort,
			Choose: func(*compact.Compactor) int { return c.DeadSpaceAllowance(reason, c.policy.DeadRatio) },
		})
	}
	record.CutShort = cutShort
	return record
}

// runFull counts and announces a full collection. Its work returns how much of what was in old is still there.
func (h *Heap) runFull(reason event.Reason, work func(*gclog.Collection) (kept int)) gclog.Collection {
	clock := h.host.Clock
	record := gclog.Collection{Kind: gclog.Old, Start: clock.Elapsed, Before: h.Summary()}
	h.fullCount++
	began, before := event.CollectionBegan{Scope: event.Full, Number: h.fullCount, Reason: reason}, h.used()
	clock.Step(0, began)
	h.reportEnd(began, before, work(&record))
	record.Duration, record.After = clock.Elapsed-record.Start, h.Summary()
	return record
}

// A Compaction is what differs between one collector's full collection and another's.
type Compaction struct {
	Reason       event.Reason
	ClearAllSoft bool
	Team         *gc.Team // nil for a single thread
	// Choose is called once the live objects are marked. It may set the
	// compactor's options, and returns how much garbage may stay in old.
	Choose func(*compact.Compactor) (allowance int)
}

// MarkCompact marks the whole heap and slides what lives to the bottom of the
// old generation. Young objects go there too, whatever their age, as far as they fit.
func (h *Heap) MarkCompact(how Compaction) gclog.Collection {
	record := h.runFull(how.Reason, func(record *gclog.Collection) int { return h.markCompact(record, how) })
	record.Overlap, record.Loads = how.Team.Overlap(), how.Team.Loads()
	return record
}

func (h *Heap) markCompact(record *gclog.Collection, how Compaction) (kept int) {
	spaces := append(space.List{h.old}, h.Young()...)
	marker, compactor := trace.NewMarker(h.host, spaces), compact.New(h.host, spaces)
	h.compactor, marker.References = compactor, references.New(h.options, h.host)
	marker.References.ClearAllSoft, marker.Team, compactor.Team = how.ClearAllSoft, how.Team, how.Team
	h.host.Timed(record, gclog.PhaseMark, marker.MarkAll)
	h.host.Timed(record, gclog.PhaseCompute, func() { compactor.Plan(marker.Count, how.Choose(compactor)) })
	h.host.Timed(record, gclog.PhaseAdjust, compactor.Adjust)
	h.host.Timed(record, gclog.PhaseMove, compactor.Slide)
	h.compactor = nil
	h.resetCards()
	return compactor.KeptInFirst()
}

// FullCount returns how many full collections have begun.
func (h *Heap) FullCount() int { return h.fullCount }

// DeadSpaceAllowance is how much garbage may stay in the old generation. Every few collections none does.
func (h *Heap) DeadSpaceAllowance(reason event.Reason, percent int) int {
	period := h.options.MarkSweepAlwaysCompactCount
	if reason == event.LastResort || period > 0 && h.fullCount%period == 0 {
		return 0
	}
	return h.old.Capacity() * percent / 100
}

// resetCards follows a compaction, after which the cards say nothing of the objects under
// them. If any young objects are left, then any old object might refer to one.
func (h *Heap) resetCards() {
	h.old.Cards().Clean()
	if h.Young().Used() > 0 {
		h.old.Cards().DirtyBelow(h.old.Top())
	}
}

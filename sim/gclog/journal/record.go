package journal

import (
	"slices"
	"sort"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// A simulated run may go on for ever, so its journal keeps only so much.
const (
	maxRecords = 10_000 // of each list: the latest
	maxThreads = 8      // the first
)

func appendBounded[T any](list []T, item T) []T {
	return append(list[max(0, len(list)+1-maxRecords):], item)
}

// Record adds a pause of the simulator's. It has every figure, whatever the flags would have printed.
func (j *Journal) Record(record gclog.Pause, place Place) {
	if len(record.Collections) == 0 {
		return
	}
	// As in a log, a pause is its collections: without the wait for the safepoint, or the allocation that follows.
	first, last := record.Collections[0], record.Collections[len(record.Collections)-1]
	before, after := first.Before, last.After
	p := Pause{
		Heading: &Heading{Cause: string(record.Cause)}, Start: first.Start, Duration: last.Start + last.Duration - first.Start,
		Heap: change(before.Total(), after.Total()), Place: place, Detail: &Detail{},
	}
	p.Heap.Capacity = record.After.Total().Capacity
	if after.Young().Capacity > 0 {
		p.Detail.Young, p.Detail.Old = change(before.Young(), after.Young()), change(before.Old, after.Old)
		p.Detail.Survivor = change(before.From, after.From)
	}
	for _, c := range record.Collections {
		p.include(c, record.Cause)
		j.RecordPhase(c.CutShort, place.First)
	}
	if p.Kind == Cycle { // these are logged from the moment that the program stops
		p.Start, p.Duration = record.Start, record.Duration
	}
	if j.Pauses = appendBounded(j.Pauses, p); len(j.Pauses) == maxRecords {
		j.Start = j.Pauses[0].Start
	}
	j.End = max(j.End, p.End())
}

// RecordPhase adds a concurrent phase of the simulator's, if that has ended.
func (j *Journal) RecordPhase(phase gclog.ConcurrentPhase, moment int64) {
	if phase.Ended {
		j.Phases = appendBounded(j.Phases, Phase{phase.Name, phase.Start, phase.Duration, Place{moment, moment}})
	}
}

// RecordThread notes the state that a thread is in, if that is news.
func (j *Journal) RecordThread(id int, name string, now Stretch) {
	i := slices.IndexFunc(j.Threads, func(t Thread) bool { return t.ID == id })
	if i < 0 && (len(j.Threads) == maxThreads || now.State == event.Terminated) {
		return
	} else if i < 0 {
		i, j.Threads = len(j.Threads), append(j.Threads, Thread{ID: id})
	}
	t := &j.Threads[i]
	if t.Name = name; len(t.Stretches) == 0 || t.Stretches[len(t.Stretches)-1].State != now.State {
		t.Stretches = appendBounded(t.Stretches, now)
	}
}

// Until returns what had been recorded of a simulated run by a moment, but for its Readings.
func (j *Journal) Until(moment int64) Journal {
	cut := Journal{Collector: j.Collector, Start: j.Start, End: j.Start}
	cut.Pauses = upTo(j.Pauses, moment, func(p Pause) int64 { return p.Last })
	cut.Phases = upTo(j.Phases, moment, func(p Phase) int64 { return p.Last })
	for _, t := range j.Threads {
		if t.Stretches = upTo(t.Stretches, moment, func(s Stretch) int64 { return s.Moment }); len(t.Stretches) > 0 {
			cut.Threads = append(cut.Threads, t)
		}
	}
	if n := len(cut.Pauses); n > 0 {
		cut.End = cut.Pauses[n-1].End()
	}
	return cut
}

func upTo[T any](list []T, moment int64, when func(T) int64) []T {
	return slices.Clip(list[:sort.Search(len(list), func(i int) bool { return when(list[i]) > moment })])
}

func (p *Pause) include(c gclog.Collection, cause gclog.Cause) {
	switch c.Kind {
	case gclog.Young, gclog.YoungSkipped:
		p.Kind, p.Title, p.Detail.Promoted = Young, "Young", max(0, c.After.Old.Used-c.Before.Old.Used)
	case gclog.PromotionFailed:
		p.Kind, p.Title, p.Trouble = Young, "Young", PromotionFailed
	case gclog.Old:
		p.Kind, p.Title = Full, "Full"
	case gclog.InitialMark:
		p.Kind, p.Title = Cycle, "Initial Mark"
	case gclog.Remark:
		p.Kind, p.Title = Cycle, "Remark"
	case gclog.Cleanup:
		p.Kind, p.Title = Cycle, "Cleanup"
	}
	if cause == gclog.AllocationStall {
		p.Title, p.Trouble = "Allocation Stall", Degenerated
	}
	if c.CutShort.Name != "" && cause == gclog.AllocationFailure {
		p.Trouble |= ModeFailure
	}
	if c.Tenuring != (gclog.Tenuring{}) {
		p.Detail.Tenuring = new(c.Tenuring)
	}
	if c.Before.Regions.Size > 0 {
		p.includeRegions(c)
	}
	for worker, load := range c.Loads {
		if d := p.Detail; worker == d.Workers {
			d.Loads, d.Workers = append(d.Loads, 0), worker+1
		}
		p.Detail.Loads[worker] += load
	}
}

// includeRegions adds what is particular to a heap of regions.
func (p *Pause) includeRegions(c gclog.Collection) {
	before, after := c.Before.Regions, c.After.Regions
	p.Detail.Humongous = Change{Before: int64(before.Humongous) * before.Size, After: int64(after.Humongous) * after.Size}
	p.Detail.Promoted = c.Evacuation.Promoted
	if p.Trouble&PromotionFailed != 0 {
		p.Trouble = ToSpaceExhausted
	}
	if c.Evacuation.Stage == gclog.Mixed {
		p.Kind, p.Title = Mixed, "Mixed"
	}
	if p.Detail.Tenuring != nil {
		p.Detail.Tenuring.Ages = c.Evacuation.Ages
	}
}

func change(before, after gclog.Space) Change { return Change{before.Used, after.Used, after.Capacity} }

// ReadingOf returns the figures of a simulated heap, also in the middle of a pause.
func ReadingOf(h gclog.Heap, at time.Duration) Reading {
	total := h.Total()
	return Reading{
		At: at, Used: total.Used + h.To.Used, Capacity: total.Capacity,
		Split: h.Young().Capacity > 0, Old: h.Old.Used, Survivor: h.From.Used + h.To.Used,
	}
}

package journal

import (
	"iter"
	"time"
)

// Totals sums up a Journal.
type Totals struct {
	Tally
	ByKind              [Kinds]Tally
	Longest             int // the index of the longest pause, if there is any
	Span                time.Duration
	Peak                int64 // the most bytes in use
	Allocated, Promoted int64 // as far as the pauses tell
}

// A Tally counts some pauses.
type Tally struct {
	Count          int
	Total, Maximum time.Duration
}

// Add counts one more.
func (t *Tally) Add(d time.Duration) {
	t.Count, t.Total, t.Maximum = t.Count+1, t.Total+d, max(t.Maximum, d)
}

// Totals goes through the journal once.
func (j *Journal) Totals() Totals {
	var t Totals
	if !j.Untimed {
		t.Span = j.End - j.Start
	}
	for i, p := range j.Pauses {
		if j.Pace(i); p.Duration > t.Maximum {
			t.Longest = i
		}
		t.Add(p.Duration)
		t.ByKind[p.Kind].Add(p.Duration)
		t.Promoted += p.Details().Promoted
		t.Peak = max(t.Peak, p.Heap.Before, p.Heap.After)
	}
	for _, r := range j.Readings {
		t.Peak = max(t.Peak, r.Used)
	}
	for flow := range j.Flows() {
		t.Allocated += flow.Allocated
	}
	return t
}

// Throughput returns the share of the time in which the program was not paused.
// A log of one pause covers no time to speak of, and has none.
func (t Totals) Throughput() (share float64, known bool) {
	if t.Span <= t.Total {
		return 0, false
	}
	return 1 - float64(t.Total)/float64(t.Span), true
}

// A Flow is the bytes that were allocated from the end of one pause to the end of the next, and those that the second promoted.
type Flow struct {
	Start, End          time.Duration
	Allocated, Promoted int64
}

// Flows yields a Flow for each stretch between two collections. If no pause has sizes,
// as with the collectors that free memory concurrently, the stretches are those between Readings.
func (j *Journal) Flows() iter.Seq[Flow] {
	return func(yield func(Flow) bool) {
		var last Reading
		known, sized := j.Start == 0 && !j.Untimed, false // a JVM starts with an empty heap
		if len(j.Readings) > 0 && len(j.Pauses) > 0 && j.Readings[0].At <= j.Pauses[0].Start {
			last, known = j.Readings[0], true
		}
		for i, p := range j.Pauses {
			if j.Pace(i); !p.Heap.Known() || p.Kind == Cycle && p.Heap.Before == p.Heap.After {
				continue
			}
			before, after := p.Readings()
			if known && !yield(Flow{last.At, after.At, growth(last, before), p.Details().Promoted}) {
				return
			}
			last, known, sized = after, true, true
		}
		for i := 1; i < len(j.Readings) && !sized; i++ {
			from, to := j.Readings[i-1], j.Readings[i]
			if to.Used >= from.Used && !yield(Flow{Start: from.At, End: to.At, Allocated: to.Used - from.Used}) {
				return
			}
		}
	}
}

// growth counts the generations apart where it can, since a concurrent sweep may shrink the old one meanwhile.
func growth(from, to Reading) int64 {
	if from.Split && to.Split {
		return max(0, to.Used-to.Old-from.Used+from.Old) + max(0, to.Old-from.Old)
	}
	return max(0, to.Used-from.Used)
}

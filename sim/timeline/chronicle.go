package timeline

import (
	"sort"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog/journal"
)

// Chronicle returns the run's journal, with the samples as its readings of the heap between pauses.
func (s *Survey) Chronicle() *journal.Journal {
	j := s.Journal
	j.Readings = make([]journal.Reading, 0, len(s.Samples))
	for _, sample := range s.Samples {
		if _, paused := j.PauseAt(int64(sample.Moment)); !paused && sample.Heap.At >= j.Start {
			j.Readings = append(j.Readings, sample.Heap)
		}
		j.End = max(j.End, sample.Heap.At)
	}
	return &j
}

// MomentAt returns the last sampled moment that is not after a virtual time.
func (s *Survey) MomentAt(at time.Duration) event.Moment {
	after := sort.Search(len(s.Samples), func(i int) bool { return s.Samples[i].Heap.At > at })
	return s.Samples[max(0, after-1)].Moment
}

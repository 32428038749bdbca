package timeline

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog/journal"
)

const (
	// A slice is well under a millisecond's work. A collector's steps cost more than the program's.
	programSlice = 40_000
	pauseSlice   = 4_000

	maxSamples     = 2048
	maxCollections = 4096
)

// A history is what has been learnt of the run, up to the frontier: the furthest moment reached so far.
type history struct {
	Survey
	checkpoints
	unscouted  bool // the heap has grown too large for a second run
	frontier   event.Moment
	pauses     []event.Moment // where each began
	began      event.Moment   // the collection under way at the frontier
	cycleBegan event.Moment   // and the concurrent cycle
	// sampleEvery is 0 for as long as every stop is sampled.
	sampleEvery event.Moment
}

func (h *history) begin(r *run) {
	h.frontier = r.Now()
	h.save(r)
	h.sample(r)
	h.Journal.Start, r.Journal = r.Elapsed(), &h.Journal
	r.JournalThreads()
	r.Journal = nil
}

// slice takes a run a little way towards a limit, stopping early at a stop if asked to.
// All running goes through here, so that whichever run passes the frontier records what it finds.
func (h *history) slice(r *run, limit event.Moment, toStop bool) {
	length, perStep := event.Moment(programSlice), effort(1)
	if r.justResumed = r.pauseEnded; r.justResumed {
		length = 1 // for a checkpoint
	} else if r.Pause() != nil {
		length, perStep = pauseSlice, pauseStepEffort
	}
	began, toiled := r.Now(), r.Heap.Toiled
	exploring := r.Now() >= h.frontier
	if limit = min(limit, r.Now()+length); !exploring {
		limit = min(limit, h.frontier)
	} else if h.sampleEvery > 0 {
		limit = min(limit, r.Now()+h.sampleEvery)
	}
	r.pauseEnded = false
	r.Landmark = func(e event.Event) {
		switch e.(type) {
		case event.PauseBegan:
			r.StopHere()
		case event.PauseEnded:
			r.pauseEnded = true
			r.StopHere()
		}
		if exploring {
			h.note(r.Now(), e)
		}
	}
	if exploring {
		r.Journal = &h.Journal
		defer func() { r.Journal = nil }()
	}
	if toStop || exploring && h.sampleEvery == 0 {
		r.walk(limit)
	} else {
		r.dash(limit)
	}
	r.effort += effort(r.Now()-began)*perStep + effort(r.Heap.Toiled-toiled)/bytesPerEffort
	if exploring {
		h.record(r)
	}
}

func (h *history) note(now event.Moment, e event.Event) {
	switch e := e.(type) {
	case event.PauseBegan:
		h.pauses = appendBounded(h.pauses, now)
	case event.PauseEnded:
		if !e.Satisfied && h.OutOfMemory == 0 {
			h.OutOfMemory = now
		}
	case event.CycleBegan:
		h.cycleBegan = now
	case event.CycleEnded:
		h.Cycles = appendBounded(h.Cycles, Cycle{CycleEnded: e, Began: h.cycleBegan, Ended: now})
	case event.CycleAbandoned:
		h.Cycles = appendBounded(h.Cycles, Cycle{CycleEnded: event.CycleEnded{Number: e.Number}, Began: h.cycleBegan, Ended: now})
	case event.CollectionBegan:
		h.began = now
	case event.CollectionEnded:
		h.Collections = appendBounded(h.Collections, Collection{CollectionEnded: e, Began: h.began, Ended: now})
		h.count(e.Scope, 1)
	}
}

func (h *history) count(scope event.Scope, change int) {
	if scope == event.Young {
		h.Young += change
	} else {
		h.Full += change
	}
}

func appendBounded[T any](list []T, item T) []T {
	return append(list[max(0, len(list)+1-maxCollections):], item)
}

func (h *history) record(r *run) {
	h.frontier, h.End = r.Now(), EndOf(r.Machine)
	r.JournalThreads()
	last := h.Samples[len(h.Samples)-1]
	switch {
	case r.Fault() != nil:
		last.Moment = r.Now()
		h.Samples = append(h.Samples, last)
	case r.Done() || h.sampleEvery == 0 && r.atStop || h.sampleEvery > 0 && r.Now() >= last.Moment+h.sampleEvery:
		h.sample(r)
	}
	if h.due(r) {
		h.save(r)
	}
}

func (h *history) sample(r *run) {
	if len(h.Samples) == maxSamples {
		h.thinSamples()
	}
	sample := Sample{Moment: r.Now(), Heap: journal.ReadingOf(r.Collector.Summary(), r.Elapsed())}
	sample.Used, _ = gc.Usage(r.Collector)
	h.Samples = append(h.Samples, sample)
}

// thinSamples keeps at most half of the samples, evenly spread.
func (h *history) thinSamples() {
	h.sampleEvery = (h.frontier-h.Samples[0].Moment)/(maxSamples/2) + 1
	h.Thinned = true
	kept := []Sample{h.Samples[0]}
	for _, sample := range h.Samples {
		if sample.Moment/h.sampleEvery > kept[len(kept)-1].Moment/h.sampleEvery {
			kept = append(kept, sample)
		}
	}
	h.Samples = kept
}

// endsAt reports whether the run comes to its proper end at a moment.
func (h *history) endsAt(moment event.Moment) bool {
	return h.End != nil && h.End.Moment == moment && h.End.Fault == nil
}

// pauseBefore returns where the last pause before a moment began, or 0.
func (h *history) pauseBefore(moment event.Moment) event.Moment {
	if i, _ := slices.BinarySearch(h.pauses, moment); i > 0 {
		return h.pauses[i-1]
	}
	return 0
}

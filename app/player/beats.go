package player

import (
	"cmp"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// MaxBeats is for how many statements runs are kept in step. After that, each moves by itself.
const MaxBeats = 2_000_000

// beats lists when each beat of a run begins: a statement is about to run, an act is done, or the
// run ends. Runs of one program have the same beats, however differently their collectors spend the time.
type beats struct {
	origin, counter *machine.Machine
	starts          []event.Moment
	acted           bool
}

// restart counts afresh, for a run that has these acts.
func (b *beats) restart(acts []machine.Act) {
	b.close()
	m := b.origin.Clone()
	m.Script, m.Print = &machine.Script{Acts: slices.Clone(acts)}, func(machine.Stream, string) {}
	if len(acts) > 0 {
		m.Watch = func(e event.Event) {
			if _, ok := e.(event.Acted); ok {
				b.acted = true
				m.StopHere()
			}
		}
	}
	b.counter, b.starts = m, []event.Moment{m.Now()}
}

func (b *beats) close() {
	if b.counter != nil {
		b.counter.Close()
	}
}

func (b *beats) full() bool { return len(b.starts) >= MaxBeats }

// count does a slice of the counting that it takes to know a moment's beat, and a beat's
// end. It returns false when they are known, or never will be.
func (b *beats) count(moment event.Moment, beat int) bool {
	const slice = 4000
	m := b.counter
	for limit := m.Now() + slice; m.Now() < limit; {
		if m.Done() || b.full() || m.Now() >= moment && len(b.starts) > beat+1 {
			return false
		}
		if m.RunToStop(limit); m.AtStatement() || m.Done() || b.acted {
			b.starts, b.acted = append(b.starts, m.Now()), false
		}
	}
	return true
}

// A place is a moment in terms that all runs share: so many stops into a beat. In a long
// run, whose survey leaves stops out, the count is rough. The beat is always exact.
type place struct{ beat, into int }

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.beat, q.beat), cmp.Compare(p.into, q.into))
}

func (b *beats) placeOf(moment event.Moment, survey *timeline.Survey) place {
	beat := b.at(moment)
	return place{beat, sampledBy(survey, moment) - sampledBy(survey, b.starts[beat])}
}

// at returns the beat that a moment lies in, or else the last that has been counted.
func (b *beats) at(moment event.Moment) int {
	next, _ := slices.BinarySearch(b.starts, moment+1)
	return next - 1
}

// lastOf returns the last moment of a beat.
func (b *beats) lastOf(beat int) event.Moment {
	if beat+1 < len(b.starts) {
		return b.starts[beat+1] - 1
	}
	return b.counter.Now()
}

// momentOf returns where a run stands at a place. One that has less to do in the beat waits at its end.
func (b *beats) momentOf(p place, survey *timeline.Survey) event.Moment {
	if p.beat >= len(b.starts) {
		return b.lastOf(p.beat)
	}
	switch i := sampledBy(survey, b.starts[p.beat]) + p.into - 1; {
	case p.into == 0:
		return b.starts[p.beat]
	case i < len(survey.Samples):
		return min(survey.Samples[i].Moment, b.lastOf(p.beat))
	}
	return b.lastOf(p.beat)
}

// sampledBy counts the samples up to a moment.
func sampledBy(survey *timeline.Survey, moment event.Moment) int {
	n, _ := slices.BinarySearchFunc(survey.Samples, moment+1, func(s timeline.Sample, m event.Moment) int { return cmp.Compare(s.Moment, m) })
	return n
}

package player

import (
	"slices"

	"heaplab/sim/event"
)

// A rule says where a band's runs meet: at the run with that index, or as below.
type rule int

const (
	earliest rule = -1 - iota
	latest
)

// A meeting brings the runs of a band in step again after an order.
type meeting struct {
	*band
	rule  rule
	place place
	off   bool // the runs have gone farther than beats are counted
}

func (b *band) meet(rule rule) {
	if len(b.tracks) > 1 {
		m := &meeting{band: b, rule: rule}
		b.tasks = append(b.tasks, m.choosePlace, m.findPlace)
		b.each(m.explore)
		b.each(m.join)
	}
	b.then(b.arrive)
}

func (t *track) place() place { return t.beats.placeOf(t.Scene().Moment, t.Survey()) }

// lost reports whether the run stands where its beats are no longer counted.
func (t *track) lost() bool { return t.beats.full() && t.Scene().Moment > t.beats.counter.Now() }

func (m *meeting) choosePlace() (more bool) {
	var places []place
	for i, t := range m.tracks {
		if t.beats.count(t.Scene().Moment, -1) {
			return true
		}
		// A run that had ended already would hold the others back for ever.
		if m.rule == rule(i) || m.rule == latest || m.rule == earliest && m.scenes[i].End == nil && !t.rests {
			places = append(places, t.place())
		}
	}
	if m.off = len(places) == 0; m.off {
		return false
	}
	if m.place = slices.MinFunc(places, place.compare); m.rule == latest {
		m.place = slices.MaxFunc(places, place.compare)
	}
	m.off = m.place.beat >= MaxBeats-1
	return false
}

func (m *meeting) findPlace() (more bool) {
	return slices.ContainsFunc(m.tracks, func(t *track) bool { return t.beats.count(0, m.place.beat) })
}

// hasMet reports whether a run may stay where it is. Where stops are only roughly counted, to
// step within the beat is near enough: calling a run back would mean taking its pause again.
func (m *meeting) hasMet(t *track) bool {
	return m.off || t.rests || t.place() == m.place || m.rule < 0 && t.Survey().Thinned && t.place().beat == m.place.beat
}

// explore has a run survey the stops of the beat, if it has never been there.
func (m *meeting) explore(_ int, t *track) {
	last := t.beats.lastOf(m.place.beat)
	if !m.hasMet(t) && m.place.into > 0 && sampledBy(t.Survey(), last) == len(t.Survey().Samples) {
		t.Seek(last)
	}
}

func (m *meeting) join(i int, t *track) {
	if t.waits = t.rests; m.hasMet(t) {
		return
	}
	moment, from := t.beats.momentOf(m.place, t.Survey()), m.scenes[i].Moment
	switch m.rule {
	case earliest:
		moment = max(moment, from)
	case latest:
		moment = min(moment, from)
	}
	t.waits = t.beats.placeOf(moment, t.Survey()).compare(m.place) < 0 || m.rule == earliest && moment == from
	t.Seek(moment)
}

// never is a Sight of the ends of the runs.
func (b *band) never() Sight { return slices.Repeat(Sight{event.Never}, len(b.tracks)) }

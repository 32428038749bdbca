package player

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// A band is one or more runs of a program that move as one.
//
// An order goes to every run, and then they meet: going forward, where the one that got least
// far stands, and going back, where the one that went back least does. So they take each
// statement together, and a run whose collector has nothing to do waits for the others.
type band struct {
	tracks []*track
	scenes []*timeline.Scene // of the last meeting
	tasks  []task
	apart  bool // the runs race, and their scenes are shown without meeting
	acting bool // an act or its undoing is under way, and must reach every run
}

// A track is one run of a band.
type track struct {
	*timeline.Timeline
	program   Program
	options   *flags.Options
	beats     beats // counted only in company
	mainClass string
	waits     bool // for the others
	rests     bool // it has been left out of the present order, since it would only be called back
	findings
}

// A task is done a slice at a time, once no timeline is busy. It reports whether there is more of it.
type task func() (more bool)

func newBand(runs []Run, breathe func()) (*band, error) {
	b := &band{}
	for _, run := range runs {
		spec := run.Program.Spec()
		spec.Breathe = breathe
		m, err := machine.Launch(spec)
		if err != nil {
			b.close()
			return nil, err
		}
		m.Script.Acts = slices.Clone(run.Acts)
		t := &track{program: run.Program, options: m.Options, mainClass: m.VM.Program().Main.Owner.Name}
		if len(runs) > 1 {
			t.beats.origin = m.Clone()
			t.beats.restart(run.Acts)
		}
		t.Timeline = timeline.New(m)
		b.tracks = append(b.tracks, t)
		breathe()
	}
	b.publish()
	return b, nil
}

func (b *band) close() {
	for _, t := range b.tracks {
		t.Close()
		t.beats.close()
	}
}

func (b *band) busy() bool { return len(b.tasks) > 0 || slices.ContainsFunc(b.tracks, (*track).Busy) }

// work does a slice of the orders, or else of scouting. It returns false if there was nothing to do.
func (b *band) work() bool {
	ordered := false
	for _, t := range b.tracks {
		if t.Busy() || t.MidStep() {
			ordered = t.Work()
		}
	}
	switch {
	case ordered:
		if b.apart || len(b.tracks) == 1 && !b.acting {
			b.publish()
		}
	case len(b.tasks) > 0:
		if !b.tasks[0]() {
			b.tasks = b.tasks[1:]
		}
	default:
		return b.scout()
	}
	return true
}

func (b *band) scout() (more bool) {
	return slices.ContainsFunc(b.tracks, (*track).Work) || len(b.tracks) > 1 && slices.ContainsFunc(b.tracks, (*track).countAhead)
}

// countAhead counts the beats as far as the run is known, so that its collections can be shown beside another's.
func (t *track) countAhead() (more bool) {
	samples := t.Survey().Samples
	return t.beats.count(samples[len(samples)-1].Moment, -1)
}

// publish replaces the list of scenes only if one has changed.
func (b *band) publish() {
	for i, t := range b.tracks {
		if i >= len(b.scenes) || t.Scene() != b.scenes[i] {
			b.scenes = collect(b.tracks, (*track).Scene)
			return
		}
	}
}

func collect[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func (b *band) then(action func()) {
	b.tasks = append(b.tasks, func() bool { action(); return false })
}

// each orders something of every run.
func (b *band) each(order func(i int, t *track)) {
	b.then(func() {
		for i, t := range b.tracks {
			order(i, t)
		}
	})
}

// forward leaves out a run that waits, for as long as another stays within its beat.
func (b *band) forward(order func(*timeline.Timeline)) {
	b.each(func(_ int, t *track) {
		if t.rests = t.waits; !t.rests {
			order(t.Timeline)
		}
	})
	b.then(func() {
		if slices.ContainsFunc(b.tracks, (*track).isResting) && !b.lingers() {
			for _, t := range b.tracks {
				if t.rests {
					t.rests = false
					order(t.Timeline)
				}
			}
		}
	})
	b.meet(earliest)
}

func (t *track) isResting() bool { return t.rests }

// lingers reports whether a run has moved since the last meeting, but not out of its beat.
func (b *band) lingers() bool {
	for i, t := range b.tracks {
		if was, is := b.scenes[i].Moment, t.Scene().Moment; was < is && is <= t.beats.lastOf(t.beats.at(was)) {
			return true
		}
	}
	return false
}

// shared returns the stride that the runs can take together. They meet only at stops.
func (b *band) shared(stride timeline.Stride) timeline.Stride {
	if stride == timeline.ByInstruction && len(b.tracks) > 1 {
		return timeline.ByStep
	}
	return stride
}

func (b *band) back(stride timeline.Stride) {
	b.each(func(_ int, t *track) { t.Back(stride) })
	b.meet(latest)
}

// seek takes one run to a moment, and the others along.
func (b *band) seek(leader int, moment event.Moment) {
	b.halt()
	b.then(func() { b.tracks[leader].Seek(moment) })
	b.meet(rule(leader))
}

// visit takes each run to a moment of its own.
func (b *band) visit(sight Sight) {
	b.halt()
	b.each(func(i int, t *track) {
		if t.waits = false; t.Scene().Moment != sight[i] {
			b.apart = b.apart || sight[i] == event.Never
			t.Seek(sight[i])
		}
	})
	b.then(b.arrive)
}

func (b *band) arrive() {
	for _, t := range b.tracks {
		t.rests = false
	}
	b.apart = false
	b.publish()
}

// halt drops all orders, and leaves the runs wherever they are.
func (b *band) halt() {
	if !b.acting {
		b.tasks, b.apart = nil, false
		for _, t := range b.tracks {
			t.rests = false
			t.Cancel()
		}
	}
}

// stop drops all orders, and stays at the scenes that are shown, or as near as the runs are in step.
func (b *band) stop() {
	raced := b.apart
	switch b.halt(); {
	case b.acting:
	case raced && len(b.tracks) > 1:
		b.meet(rule(0))
	case !slices.Equal(collect(b.tracks, (*track).Scene), b.scenes):
		b.visit(sightOf(b.scenes))
	}
}

// A Sight is a moment in each run.
type Sight = []event.Moment

func sightOf(scenes []*timeline.Scene) Sight {
	return collect(scenes, func(s *timeline.Scene) event.Moment { return s.Moment })
}

package player

import (
	"math"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A Speed is how fast a run plays. The zero Speed suits reading every step.
type Speed int

// The speeds, slowest first.
const (
	Slow Speed = iota - 1
	Normal
	Brisk
	Fast
	VeryFast
	FullSpeed
)

// Factor returns how many times faster than Normal a speed below FullSpeed is.
func (s Speed) Factor() float64 {
	return [...]float64{0.5, 1, 2, 8, 100, math.Inf(1)}[s-Slow]
}

// How long a scene stays at Normal speed.
const (
	quietDwell       = 450 * time.Millisecond // a line that leaves the heap alone
	programDwell     = 1100 * time.Millisecond
	instructionDwell = 1600 * time.Millisecond
	actDwell         = 1800 * time.Millisecond
	collectorDwell   = 2600 * time.Millisecond
	endDwell         = 4 * time.Second // before a loop starts again

	longestMotion = 700 * time.Millisecond
	longestReveal = 12 * time.Second // of a PlayTo
	unreadable    = 10               // times the normal pace
	hopeless      = 5000             // at which PlayTo jumps the rest of the way
	maxStride     = 200              // stops in one frame

	// After so many stops of one phase of a pause, the learner has seen how it goes, and each comes sooner than the last.
	patientStops = 10
	impatience   = 1.3
)

// dwell returns how long the present scenes stay: longer where there is more to read.
func (p *Player) dwell() time.Duration {
	base := quietDwell
	for _, scene := range p.scenes {
		switch {
		case has[event.Acted](scene): // never hurried past
			return max(time.Millisecond, time.Duration(float64(actDwell)/p.Speed.Factor()))
		case p.Over():
			base = endDwell
		case scene.Frame.Pause != nil:
			base = collectorDwell
		case scene.Instruction != nil:
			base = max(base, instructionDwell)
		case len(scene.Events) > 0 || len(scene.Dropped) > 0 || scene.Printed != "":
			base = max(base, programDwell)
		}
	}
	return max(time.Millisecond, time.Duration(float64(base)/p.Speed.Factor()/p.hurry/p.haste()))
}

func (p *Player) haste() float64 {
	if p.aimed {
		return 1
	}
	return math.Pow(impatience, float64(max(0, p.streak-patientStops)))
}

// keepPace orders the next move once the scene has stayed long enough.
func (p *Player) keepPace(elapsed time.Duration) {
	p.waited += elapsed
	due := int(p.waited / p.dwell())
	switch {
	case due == 0:
	case !p.CanGoOn():
		p.band.seek(0, 0)
		p.farthest = nil
	case p.Stride == timeline.ByInstruction && p.sequel == nil && p.Speed < VeryFast:
		p.band.forward(func(t *timeline.Timeline) { t.Forward(p.band.shared(timeline.ByInstruction)) })
	case p.haste() > 1 && p.Speed < VeryFast:
		p.band.forward(func(t *timeline.Timeline) { t.AdvanceInPhase(min(due*p.streak/patientStops, maxStride)) })
	case p.sequel != nil || len(p.Breakpoints) > 0 || len(p.Acts()) > 0 && p.Speed < VeryFast: // no stop is skipped
		p.band.forward(func(t *timeline.Timeline) { t.Advance(1) })
	default:
		p.band.forward(func(t *timeline.Timeline) { t.Advance(min(due, maxStride)) })
	}
}

// Motion returns how long the picture may take to move into the present scene.
func (p *Player) Motion() time.Duration {
	switch p.mode {
	case playing:
		return min(longestMotion, p.dwell()*2/3)
	case racing:
		return 0
	default:
		return longestMotion
	}
}

// PlayTo plays up to a moment in each run and pauses there, hurrying if it is far away.
func (p *Player) PlayTo(sight Sight) {
	if p.postponedMove(func() { p.PlayTo(sight) }, true) || p.band == nil {
		return
	}
	p.limit = p.band.never()
	ahead := p.any(func(i int, s *timeline.Scene) bool { return s.End == nil && s.Moment < sight[i] })
	if !ahead || p.Speed == FullSpeed {
		p.Visit(sight)
		return
	}
	p.Play()
	p.limit, p.aimed, p.hurry = sight, true, 1
}

// hurryToLimit suits the pace to the stops that are left. Those of a run that has just been opened are only found as it plays.
func (p *Player) hurryToLimit(elapsed time.Duration) {
	stops := 0
	for i, t := range p.band.tracks {
		stops = max(stops, sampledBy(t.Survey(), min(p.limit[i], event.Never-1))-sampledBy(t.Survey(), p.scenes[i].Moment))
	}
	p.hurry = max(p.hurry, float64(stops)*float64(programDwell)/float64(longestReveal))
	// A long run's samples are far fewer than its stops. So once nothing can be read anyway, it keeps gathering speed.
	if p.hurry > unreadable {
		p.hurry *= 1 + min(elapsed.Seconds(), 1)/2
	}
	if p.hurry > hopeless {
		p.Visit(p.limit)
	}
}

// PlayOut plays from here to the first run's outcome.
func (p *Player) PlayOut() {
	if p.Settle(); p.postponedMove(p.PlayOut, true) || p.band == nil {
		return
	}
	p.band.tasks = append(p.band.tasks, p.band.scout) // which finds the collections
	p.Settle()
	p.playToOutcome()
}

func (p *Player) playToOutcome() {
	if p.postponedMove(p.playToOutcome, true) {
		return
	}
	first, after := p.band.tracks[0], p.scenes[0].Moment
	if acts := first.Acts(); len(acts) > 0 {
		after = max(after, acts[len(acts)-1].At)
	}
	goal := outcome(first.Survey(), after)
	p.PlayTo(collect(p.band.tracks, func(t *track) event.Moment {
		if t == first {
			return goal
		}
		return t.beats.momentOf(first.beats.placeOf(goal, first.Survey()), t.Survey())
	}))
}

// outcome returns where the next concurrent cycle ends, or else the next collection, or else the run.
func outcome(survey *timeline.Survey, after event.Moment) event.Moment {
	for _, cycle := range survey.Cycles {
		if cycle.Ended > after {
			return cycle.Ended
		}
	}
	for _, collection := range survey.Collections {
		if collection.Ended > after {
			return collection.Ended
		}
	}
	return survey.Samples[len(survey.Samples)-1].Moment
}

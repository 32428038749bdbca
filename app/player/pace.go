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
	quietDwell     = 450 * time.Millisecond // a line that leaves the heap alone
	programDwell   = 1100 * time.Millisecond
	collectorDwell = 2600 * time.Millisecond
	endDwell       = 4 * time.Second // before a loop starts again

	longestMotion = 700 * time.Millisecond
	longestReveal = 12 * time.Second // of a PlayTo
	maxStride     = 200              // stops in one frame
)

// dwell returns how long the present scene stays: longer where there is more to read.
func (p *Player) dwell() time.Duration {
	base := quietDwell
	switch {
	case p.scene.End != nil:
		base = endDwell
	case p.scene.Frame.Pause != nil:
		base = collectorDwell
	case len(p.scene.Events) > 0 || len(p.scene.Dropped) > 0 || p.scene.Printed != "":
		base = programDwell
	}
	return max(time.Millisecond, time.Duration(float64(base)/p.Speed.Factor()/p.hurry))
}

// keepPace orders the next move once the scene has stayed long enough.
func (p *Player) keepPace(elapsed time.Duration) {
	p.waited += elapsed
	due := int(p.waited / p.dwell())
	switch {
	case due == 0:
	case !p.CanGoOn():
		p.timeline.Seek(0)
		p.farthest = &timeline.Scene{}
	case due == 1:
		p.timeline.Forward(timeline.ByStep)
	default:
		p.timeline.Advance(min(due, maxStride))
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

// PlayTo plays up to a moment and pauses there, hurrying if it is far away.
func (p *Player) PlayTo(moment event.Moment) {
	p.limit = event.Never
	if !p.CanGoOn() || p.scene.Moment >= moment || p.Speed == FullSpeed {
		p.Seek(moment)
		return
	}
	p.Play()
	p.limit, p.aimed = moment, true
	stops := 0
	for _, sample := range p.timeline.Survey().Samples {
		if p.scene.Moment < sample.Moment && sample.Moment <= moment {
			stops++
		}
	}
	p.hurry = max(1, float64(stops)*float64(programDwell)/float64(longestReveal))
}

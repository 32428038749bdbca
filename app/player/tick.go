package player

import (
	"cmp"
	"slices"
	"time"

	"heaplab/sim/timeline"
)

// Tick moves the run on by the time that has passed, working for as long as mayWork allows.
// It returns false if there is nothing more to do until a control is used.
func (p *Player) Tick(elapsed time.Duration, mayWork func() bool) bool {
	if p.launch != nil {
		p.goOnLaunching(mayWork)
		return true
	}
	if p.queue.settling {
		p.settle(mayWork)
		return true
	}
	if p.band == nil {
		return false
	}
	if p.mode == playing && p.aimed {
		p.hurryToLimit(elapsed)
	}
	if p.mode == playing && !p.Busy() {
		p.keepPace(elapsed)
	}
	more := p.band.work()
	for more && mayWork() {
		more = p.band.work()
	}
	p.follow()
	return p.research() || more || p.Busy() || p.Playing()
}

// follow takes the band's newest scenes, or calls it back if it has passed the limit.
func (p *Player) follow() {
	scenes := p.band.scenes
	if isAfter(scenes, p.limit) {
		if !p.recalled {
			p.band.visit(p.limit)
		}
		p.recalled = p.Busy()
		return
	}
	if p.recalled && !p.Busy() {
		p.recalled, p.limit = false, sightOf(scenes) // the limit lay between two stops
	}
	if !slices.Equal(scenes, p.scenes) {
		p.refusal = nil
		if p.sequel != nil {
			p.sequel.pass(p.scenes[0], scenes[0])
		}
		if p.show(scenes); p.mode == playing && p.AtBreakpoint() {
			p.rest()
		}
	}
	if !p.Busy() && (p.mode == racing || !p.CanGoOn() && !p.Loop || p.sequel != nil && p.sequel.isOver(scenes)) {
		p.lastMode = cmp.Or(p.mode, p.lastMode)
		p.rest()
	}
	p.goOn()
}

func isAfter(scenes []*timeline.Scene, sight Sight) bool {
	for i, scene := range scenes {
		if scene.Moment > sight[i] {
			return true
		}
	}
	return false
}

func inOnePhase(a, b *timeline.Scene) bool {
	return a.Frame.Pause != nil && b.Frame.Pause != nil && *a.Frame.Pause == *b.Frame.Pause
}

func (p *Player) show(scenes []*timeline.Scene) {
	if p.streak++; !p.any(func(i int, was *timeline.Scene) bool { return was != scenes[i] && inOnePhase(was, scenes[i]) }) {
		p.streak = 0
	}
	p.scenes, p.waited = scenes, 0
	if p.farthest == nil || !isAfter(p.farthest, sightOf(scenes)) {
		p.farthest = scenes
	}
}

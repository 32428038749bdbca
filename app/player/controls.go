package player

import (
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// Step goes forward by the player's Stride.
func (p *Player) Step() { p.Forward(p.Stride) }

// StepBack goes back by the player's Stride.
func (p *Player) StepBack() { p.Back(p.Stride) }

// Forward goes to the next stop of a kind, and pauses there.
func (p *Player) Forward(stride timeline.Stride) {
	if p.refresh(); p.postponed(func() { p.Forward(stride) }) {
		return
	}
	p.lastMode = paused
	if p.interrupt(); p.CanGoOn() || p.Busy() {
		p.band.forward(func(t *timeline.Timeline) { t.Forward(p.band.shared(stride)) })
	}
}

// Back goes to the previous stop of a kind, and pauses there.
func (p *Player) Back(stride timeline.Stride) {
	if p.postponed(func() { p.Back(stride) }) {
		return
	}
	if p.interrupt(); p.band != nil {
		p.band.back(p.band.shared(stride))
	}
}

// interrupt ends playing, but lets steps that were asked for one by one queue up.
func (p *Player) interrupt() {
	if p.Playing() {
		p.Pause()
	}
}

// Seek goes to the last stop at or before a moment, and pauses there.
func (p *Player) Seek(moment event.Moment) {
	if p.Pause(); !p.postponed(func() { p.Seek(moment) }) && p.band != nil {
		p.band.seek(p.focus, min(moment, p.limit[p.focus]))
	}
}

// Visit is Seek with a moment for each run.
func (p *Player) Visit(sight Sight) {
	if p.Pause(); !p.postponed(func() { p.Visit(sight) }) && p.band != nil {
		p.band.visit(sight)
	}
}

// Race goes to the next breakpoint or the end at full speed. Scenes on the way are shown, and Pause stops it.
func (p *Player) Race() {
	if p.refresh(); p.postponedMove(p.Race, true) {
		return
	}
	if len(p.Breakpoints) > 0 && p.CanGoOn() {
		p.raceToBreakpoint()
	} else if p.Visit(p.limit); p.band != nil {
		p.mode = racing
	}
}

// Run starts the program afresh, and races to its end or its first breakpoint.
func (p *Player) Run() {
	p.Load(p.edited)
	p.RaceFromStart()
}

// RaceFromStart is Race, except that it stays at a breakpoint on the first statement.
func (p *Player) RaceFromStart() {
	if !p.postponedMove(p.RaceFromStart, true) && !p.AtBreakpoint() {
		p.Race()
	}
}

// Play goes on from stop to stop at the player's Speed. At the end, it starts again.
func (p *Player) Play() {
	switch p.refresh(); {
	case p.postponedMove(p.Play, true), p.band == nil:
	case p.Speed == FullSpeed:
		p.Race()
	case p.CanGoOn():
		p.Pause()
		p.mode, p.waited = playing, p.dwell() // the first move answers the click at once
	default:
		p.Seek(0)
		p.mode, p.waited = playing, 0
	}
}

// Pause stays at the scene that is shown.
func (p *Player) Pause() {
	if p.postponedMove(p.Pause, false) || p.band == nil {
		return
	}
	if p.band.stop(); isAfter(p.band.scenes, p.limit) {
		p.band.visit(p.Sight())
	}
	p.recalled = false
	p.rest()
}

func (p *Player) rest() {
	if p.aimed {
		p.limit = p.band.never()
	}
	p.mode, p.hurry, p.streak, p.aimed, p.sequel = paused, 1, 0, false, nil
}

// Toggle pauses a run that is moving, and plays one that is not.
func (p *Player) Toggle() {
	if p.Playing() {
		p.Pause()
	} else {
		p.Play()
	}
}

// SetSpeed changes the speed, also of a run that is playing.
func (p *Player) SetSpeed(speed Speed) {
	switch p.Speed = speed; {
	case p.aimed:
		p.PlayTo(p.limit)
	case p.Playing():
		p.Play()
	}
}

// Hold hides everything after the present scene: the controls stop there, and the
// console and the survey end there. PlayTo and Load end the hold.
func (p *Player) Hold() {
	if p.Pause(); !p.postponed(p.Hold) && p.band != nil {
		p.limit, p.farthest = p.Sight(), p.scenes
	}
}

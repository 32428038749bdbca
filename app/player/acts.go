package player

import (
	"errors"
	"slices"
	"strings"

	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// Act runs a Java statement in every run, or in none: then Refusal says why. Later acts are dropped.
// If the statement sets off a collection or a cascade of frees, that is played.
func (p *Player) Act(statement string) {
	p.rewrite(func(b *band) {
		b.each(func(_ int, t *track) { t.Act(statement) })
		b.then(func() { p.refusal = b.agree() })
	}, func() {
		if p.refusal == nil && (strings.HasPrefix(statement, "System.gc(") || slices.ContainsFunc(p.scenes, isCollecting)) {
			p.mode, p.hurry, p.sequel = playing, 2, &sequel{}
		}
	})
}

// Undo takes the last act back, and shows the scene from which it was done.
func (p *Player) Undo() {
	p.rewrite(func(b *band) { b.each(func(_ int, t *track) { t.Undo() }) }, func() {})
}

// rewrite changes the runs' acts. What was known of their future no longer holds.
func (p *Player) rewrite(change func(*band), after func()) {
	if p.postponed(func() { p.rewrite(change, after) }) || p.band == nil || p.band.acting {
		return
	}
	b := p.band
	p.interrupt()
	b.acting, p.refusal = true, nil
	change(b)
	b.then(func() {
		for _, t := range b.tracks {
			if t.waits, t.findings = false, (findings{}); len(b.tracks) > 1 {
				t.beats.restart(t.Acts())
			}
		}
		b.publish()
		b.acting, p.farthest, p.history = false, nil, History{Object: p.history.Object}
		p.show(b.scenes)
		after()
		if p.OnAct != nil {
			p.OnAct()
		}
	})
}

// agree undoes an act that only some of the runs have taken, and returns the refusal.
func (b *band) agree() (refusal *act.Refusal) {
	keep := len(b.tracks[0].Acts())
	for _, t := range b.tracks {
		if !errors.As(t.Refused(), &refusal) {
			keep = min(keep, len(t.Acts())-1)
		}
	}
	for _, t := range b.tracks {
		for n := len(t.Acts()); refusal != nil && n > keep; n-- {
			t.Undo()
		}
	}
	return refusal
}

// A sequel is the playing of what an act has set off. It lasts until the act is done and no collector is at work.
type sequel struct{ acted, moved bool }

func (s *sequel) isOver(scenes []*timeline.Scene) bool {
	return s.acted && s.moved && !slices.ContainsFunc(scenes, isCollecting)
}

func (s *sequel) pass(from, to *timeline.Scene) {
	s.acted, s.moved = s.acted || has[event.Acted](from) || has[event.Acted](to), true
}

func isCollecting(scene *timeline.Scene) bool {
	return scene.Frame.Freeing || scene.Frame.Pause != nil && !has[event.PauseEnded](scene)
}

func has[E event.Event](scene *timeline.Scene) bool {
	return slices.ContainsFunc(scene.Events, func(e event.Event) bool { _, ok := e.(E); return ok })
}

// Refusal says why the last act was not run. It is nil again once the run moves.
func (p *Player) Refusal() *act.Refusal { return p.refusal }

// Script returns the acts of each run, also those that are still to come.
func (p *Player) Script() [][]machine.Act {
	if p.band == nil {
		return nil
	}
	return collect(p.band.tracks, (*track).Acts)
}

// Acts returns the acts of the run in focus.
func (p *Player) Acts() []machine.Act {
	if p.band == nil {
		return nil
	}
	return p.track().Acts()
}

// ShowAct goes to the stop that follows an act.
func (p *Player) ShowAct(index int) {
	if p.postponed(func() { p.ShowAct(index) }) {
		return
	}
	if acts := p.Acts(); index >= 0 && index < len(acts) {
		p.Visit(collect(p.Script(), func(acts []machine.Act) event.Moment { return acts[min(index, len(acts)-1)].At }))
		p.band.each(func(_ int, t *track) { t.Forward(timeline.ByStep) })
		p.band.then(p.band.arrive)
	}
}

package player

import (
	"strings"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// A Player shows one run. The zero Player has nothing loaded, and its controls do nothing.
type Player struct {
	Speed  Speed
	Stride timeline.Stride // of Step and Back
	Loop   bool            // start again after the end

	run
}

// run is the part of a Player that Load replaces.
type run struct {
	program  Program
	edited   Program // what the editor holds, which may be newer
	options  *flags.Options
	err      error
	timeline *timeline.Timeline
	scene    *timeline.Scene
	farthest *timeline.Scene // the latest moment shown so far, for its console

	mode     mode
	limit    event.Moment  // nothing after it is shown
	waited   time.Duration // at this scene, while playing
	hurry    float64       // shortens the waits of a long PlayTo
	aimed    bool          // the limit is only the goal of a PlayTo, and ends with it
	recalled bool          // the timeline passed the limit, and is on its way back
}

type mode uint8

const (
	paused  mode = iota
	playing      // from stop to stop, at Speed
	racing       // to the end, as fast as the simulator goes
)

// Load compiles a program and stands before its first statement. If it cannot, Err says why.
func (p *Player) Load(program Program) {
	p.Close()
	p.run = run{program: program, edited: program, limit: event.Never, hurry: 1}
	if strings.TrimSpace(program.Source) == "" {
		return
	}
	m, err := machine.Launch(program.Spec())
	if err != nil {
		p.err = err
		return
	}
	p.options = m.Options
	p.timeline = timeline.New(m)
	p.show(p.timeline.Scene())
}

// Close drops the run and frees its memory.
func (p *Player) Close() {
	dropped := p.timeline
	if p.run = (run{edited: p.edited}); dropped != nil {
		dropped.Close()
	}
}

// Edit changes the program and leaves the run alone. The next move forward starts a new one.
func (p *Player) Edit(program Program) { p.edited = program }

// Program returns the program, with any edits.
func (p *Player) Program() Program { return p.edited }

// Stale reports whether the program has been edited since it was loaded.
func (p *Player) Stale() bool { return p.edited != p.program }

func (p *Player) refresh() {
	if p.Stale() {
		p.Load(p.edited)
	}
}

// Options returns the JVM's settings, or nil without a run.
func (p *Player) Options() *flags.Options { return p.options }

// Err returns why the program could not start: syntax.Errors, a *flags.Refusal or a limit of the lab.
func (p *Player) Err() error { return p.err }

// Scene returns what to show, or nil without a run.
func (p *Player) Scene() *timeline.Scene { return p.scene }

// Playing reports whether the run moves on by itself, at any speed.
func (p *Player) Playing() bool { return p.mode != paused }

// Racing reports whether the run is going to its end at full speed.
func (p *Player) Racing() bool { return p.mode == racing }

// Busy reports whether the run is on its way to another scene.
func (p *Player) Busy() bool { return p.timeline != nil && p.timeline.Busy() }

// CanGoBack reports whether there is an earlier scene.
func (p *Player) CanGoBack() bool { return p.scene != nil && !p.scene.AtStart }

// CanGoOn reports whether there is a later scene that may be shown.
func (p *Player) CanGoOn() bool {
	return p.scene != nil && p.scene.End == nil && p.scene.Moment < p.limit
}

// Held reports whether the run stands at its limit, with more to come.
func (p *Player) Held() bool { return p.scene != nil && p.scene.End == nil && !p.CanGoOn() && !p.aimed }

// Tick moves the run on by the time that has passed, working for as long as mayWork allows.
// It returns false if there is nothing more to do until a control is used.
func (p *Player) Tick(elapsed time.Duration, mayWork func() bool) bool {
	if p.timeline == nil {
		return false
	}
	if p.mode == playing && !p.timeline.Busy() {
		p.keepPace(elapsed)
	}
	more := p.timeline.Work()
	for more && mayWork() {
		more = p.timeline.Work()
	}
	p.follow()
	return more || p.timeline.Busy() || p.Playing()
}

// Settle finishes the move that is under way. It is for runs that are known to be short.
func (p *Player) Settle() {
	for p.Busy() {
		p.timeline.Wait()
		p.follow()
	}
}

// follow takes the timeline's newest scene, or calls it back if it has passed the limit.
func (p *Player) follow() {
	scene := p.timeline.Scene()
	if scene.Moment > p.limit {
		if !p.recalled {
			p.timeline.Seek(p.limit)
		}
		p.recalled = p.timeline.Busy()
		return
	}
	if p.recalled && !p.timeline.Busy() {
		p.recalled, p.limit = false, scene.Moment // the limit lay between two stops
	}
	if scene != p.scene {
		p.show(scene)
	}
	if !p.timeline.Busy() && (p.mode == racing || !p.CanGoOn() && !p.Loop) {
		p.rest()
	}
}

func (p *Player) show(scene *timeline.Scene) {
	p.scene, p.waited = scene, 0
	if p.farthest == nil || scene.Moment >= p.farthest.Moment {
		p.farthest = scene
	}
}

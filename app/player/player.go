package player

import (
	"slices"
	"time"

	"heaplab/sim/act"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// A Player shows a run, or a few side by side. The zero Player has nothing loaded, and its controls do nothing.
type Player struct {
	Speed       Speed
	Stride      timeline.Stride // of Step and Back
	Loop        bool            // start again after the end
	Breakpoints []int           // lines
	OnAct       func()          // called when an Act or an Undo is over
	// InSlices has Tick do whatever takes long, so that no call holds up a page.
	InSlices bool

	edited Program // what the editor holds, which may be newer than the run
	launch *launch
	queue  queue
	showing
}

// A Run is a program, and what the learner or a lesson does to it on the way.
type Run struct {
	Program Program
	Acts    []machine.Act
}

// showing is the part of a Player that Load replaces.
type showing struct {
	program  Program
	beside   []Run // that Open was given
	err      error
	band     *band
	scenes   []*timeline.Scene
	farthest []*timeline.Scene // the latest shown so far, for their consoles
	focus    int
	history  History
	answers  int
	refusal  *act.Refusal

	mode     mode
	lastMode mode          // in which the run got here
	resume   mode          // once an answer has been taken
	limit    Sight         // nothing after it is shown
	waited   time.Duration // at this scene, while playing
	hurry    float64       // shortens the waits of a long PlayTo
	streak   int           // how many scenes in a row have been of one phase of a pause
	aimed    bool          // the limit is only the goal of a PlayTo, and ends with it
	recalled bool          // the band passed the limit, and is on its way back
	sequel   *sequel
}

type mode uint8

const (
	paused  mode = iota
	playing      // from stop to stop, at Speed
	racing       // to the end, as fast as the simulator goes
)

// Err returns why the program could not start: syntax.Errors, a *flags.Refusal or a limit of the lab.
func (p *Player) Err() error { return p.err }

// Scenes returns what to show of each run. The list is never changed.
func (p *Player) Scenes() []*timeline.Scene { return p.scenes }

// Focus returns the index of the run that Scene, Seek, Survey, Transcript and History are about.
func (p *Player) Focus() int { return p.focus }

// SetFocus turns to another run.
func (p *Player) SetFocus(run int) {
	if run != p.focus && run < len(p.scenes) {
		p.focus, p.history = run, History{}
	}
}

func (p *Player) track() *track { return p.band.tracks[p.focus] }

// Scene returns the scene in focus, or nil without a run.
func (p *Player) Scene() *timeline.Scene {
	if p.band == nil {
		return nil
	}
	return p.scenes[p.focus]
}

// Sight returns where the runs stand.
func (p *Player) Sight() Sight { return sightOf(p.scenes) }

// Options returns the JVM's settings in one of the runs.
func (p *Player) Options(run int) *flags.Options { return p.band.tracks[run].options }

// MainClass returns the name that a java command would be given.
func (p *Player) MainClass() string { return p.track().mainClass }

// ProgramOf returns the program of one of the runs.
func (p *Player) ProgramOf(run int) Program { return p.band.tracks[run].program }

// Waits reports whether a run stands still while another's collector works.
func (p *Player) Waits(run int) bool { return p.band.tracks[run].waits && p.scenes[run].End == nil }

// OutOfStep reports whether runs side by side have gone beyond MaxBeats.
func (p *Player) OutOfStep() bool {
	return p.band != nil && !p.Over() && slices.ContainsFunc(p.band.tracks, (*track).lost)
}

// Playing reports whether the run moves on by itself, at any speed.
func (p *Player) Playing() bool { return p.mode != paused || p.Racing() }

// Racing reports whether the run is going to its end at full speed, or will move once it is ready.
func (p *Player) Racing() bool { return p.mode == racing || p.queue.eager }

// Busy reports whether the run is on its way to another scene.
func (p *Player) Busy() bool { return p.launch != nil || p.band != nil && p.band.busy() }

// Over reports whether every run stands at its end.
func (p *Player) Over() bool {
	return p.band != nil && !p.any(func(_ int, s *timeline.Scene) bool { return s.End == nil })
}

// CanGoBack reports whether there is an earlier scene.
func (p *Player) CanGoBack() bool {
	return p.any(func(_ int, s *timeline.Scene) bool { return !s.AtStart })
}

// CanGoOn reports whether there is a later scene that may be shown.
func (p *Player) CanGoOn() bool {
	return p.any(func(i int, s *timeline.Scene) bool { return s.End == nil && s.Moment < p.limit[i] })
}

// Held reports whether the run stands at its limit, with more to come.
func (p *Player) Held() bool { return p.band != nil && !p.Over() && !p.CanGoOn() && !p.aimed }

func (p *Player) any(test func(run int, scene *timeline.Scene) bool) bool {
	for i, scene := range p.scenes {
		if test(i, scene) {
			return true
		}
	}
	return false
}

// Package event is the simulator's sense of time, and its vocabulary for what happens.
//
// A run is a sequence of steps: one instruction of the program, or one object
// handled by a collector. The number of steps taken so far is a Moment, and
// since a run is deterministic, a moment names one exact state.
//
// A collector is a plain loop that ticks the clock after each object:
//
//	if clock.Tick(cost) {
//		clock.Report(event.Marked{...})
//	}
//
// Tick is only a count and a comparison. An event is built just when somebody
// is watching or the run has reached its limit, and at the limit Report parks
// the loop where it stands. Events carry figures, never words.
package event

import "time"

// A Moment is a number of steps since the JVM was launched.
type Moment int64

// Never is a limit that no run reaches.
const Never Moment = 1 << 62

// A Clock counts steps and virtual time. The zero Clock has no limit and no watcher.
type Clock struct {
	Now     Moment
	Elapsed time.Duration // virtual: it follows from the work done, not from the host

	// Landmark, if set, is told of every event given to Step, watched or not.
	Landmark func(Event)

	limit Moment
	watch func(Event)
	park  func()
}

// Attend sets who is told of events, and what to call once the clock has reached limit. Both may be nil.
func (c *Clock) Attend(watch func(Event), limit Moment, park func()) {
	c.watch, c.limit, c.park = watch, limit, park
}

// StopHere brings the limit forward to the present. A watcher calls it.
func (c *Clock) StopHere() { c.limit = c.Now }

// Limit returns the moment at which the run is to stop.
func (c *Clock) Limit() Moment { return c.limit }

// Tick takes one step. If it returns true, the caller must Report or Pass.
func (c *Clock) Tick(cost time.Duration) bool {
	c.Now++
	c.Elapsed += cost
	return c.watch != nil || c.Now >= c.limit
}

// Report describes the step just taken. The heap must be fit to be looked at: the caller may be parked here.
func (c *Clock) Report(e Event) {
	c.Note(e)
	c.Pass()
}

// Pass is Report for a step that has nothing to tell.
func (c *Clock) Pass() {
	if c.Now >= c.limit && c.park != nil {
		c.park()
	}
}

// Step is Tick and Report together, for the rare events that give a run its
// outline: the beginnings and ends of pauses, collections and phases.
func (c *Clock) Step(cost time.Duration, e Event) {
	c.Tick(cost)
	if c.Landmark != nil {
		c.Landmark(e)
	}
	c.Report(e)
}

// Watched reports whether anybody would hear a Note.
func (c *Clock) Watched() bool { return c.watch != nil }

// Note tells the watcher of something that is part of a step, without taking one.
func (c *Clock) Note(e Event) {
	if c.watch != nil {
		c.watch(e)
	}
}

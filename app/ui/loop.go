package ui

import (
	"errors"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/picture"
	"heaplab/sim/timeline"
)

const (
	longestFrame = 100 * time.Millisecond // time in a hidden tab does not count as watched
	renderPeriod = 100 * time.Millisecond // nobody reads words that change faster
	// hiddenAfter is how long work goes on without a frame. The browser sends none to a hidden tab.
	hiddenAfter = time.Second
)

// A loop is the state of a bench's animation frames, and of the slices of work between
// them. Both run outside go-app, and only while there is something to do.
type loop struct {
	callback  app.Func
	requested bool
	pump      *pump
	headroom  headroom
	touched   bool          // by the learner, since the last frame
	last      time.Duration // the time of the last frame
	seen      time.Time     // the same, by Go's clock

	drawn      [maxRuns]*timeline.Scene
	samples    int           // in the scrubber as drawn
	surveyedAt time.Duration // when the survey was last drawn
	rendered   outline
	renderedAt time.Duration
}

// An outline is whatever can change in the markup without the learner doing anything.
type outline struct {
	scenes        [maxRuns]*timeline.Scene
	entries       int // of the history
	answers       int
	researched    bool
	surveyed      bool // to the end, for a view of the whole run
	playing, busy bool
	failure       string
}

func (b *bench) startLoop() {
	b.loop.callback = app.FuncOf(func(_ app.Value, args []app.Value) any {
		b.loop.requested = false
		b.frame(time.Duration(args[0].Float() * float64(time.Millisecond)))
		return nil
	})
	b.loop.headroom.adjust()
	b.loop.pump = newPump(b.between)
	wake := app.FuncOf(func(app.Value, []app.Value) any { b.wake(); return nil })
	resizes := app.Window().Get("ResizeObserver").New(wake)
	for _, id := range []string{picturesID, scrubberID} {
		resizes.Call("observe", app.Window().GetElementByID(id))
	}
	app.Window().Call("addEventListener", "resize", wake) // also fired by a change of pixel density
	media("(prefers-color-scheme: dark)").Call("addEventListener", "change", wake)
	b.loop.touched = true
	b.frame(0)
}

func media(query string) app.Value { return app.Window().Call("matchMedia", query) }

// wake asks for an animation frame.
func (b *bench) wake() {
	if b.loop.callback != nil && !b.loop.requested {
		b.loop.requested = true
		app.Window().Call("requestAnimationFrame", b.loop.callback)
	}
}

func (b *bench) frame(now time.Duration) {
	more, moving := false, false
	b.guard(func() {
		slice := workSlice
		if b.loop.pump.pending {
			slice = 0
		}
		more = b.work(min(now-b.loop.last, longestFrame), slice)
		if b.loop.touched || !b.isHurried() || now-b.loop.surveyedAt >= renderPeriod {
			b.draw(now, !more)
		}
		moving = slices.ContainsFunc(b.panes[:len(b.Scenes())], func(p *pane) bool { return p.stage.Moving() })
	})
	b.loop.last, b.loop.seen, b.loop.touched = now, time.Now(), false
	if !b.catchUp(now) || more || moving {
		b.wake()
	}
	b.keepWorking(more)
}

// isHurried reports whether the learner is waiting for the run, rather than watching it.
func (b *bench) isHurried() bool { return b.Busy() && (b.Racing() || !b.Playing()) }

// keepWorking asks for a slice of work, unless all that is left is to wait for the next scene of a run that plays.
func (b *bench) keepWorking(more bool) {
	if more && b.loop.pump != nil && (b.Busy() || !b.Playing()) {
		b.loop.pump.request()
	}
}

// between does a slice of work between two frames.
func (b *bench) between() {
	slice, hurried := workSlice, b.isHurried()
	if hurried {
		slice = hurriedSlice
	}
	more := false
	b.guard(func() { more = b.work(0, slice) })
	if hurried && !b.Busy() {
		b.catchUp(b.loop.last)
	}
	b.wake()
	b.keepWorking(more && time.Since(b.loop.seen) < hiddenAfter)
}

// work goes on for a slice of time, or until a scene that is waited for has been reached.
func (b *bench) work(elapsed, slice time.Duration) (more bool) {
	inTime, waited := within(slice), b.isHurried()
	mayWork := func() bool { return (!waited || b.Busy()) && inTime() }
	if b.onFrame != nil {
		more = b.onFrame(inTime)
	}
	b.loop.headroom.lift(b.Launching())
	more = b.Tick(elapsed, mayWork) || more
	return b.Playing() || b.reasons.Work(inTime) || b.comparer.Work(inTime) || more
}

// scenes returns the runs' scenes in a form that can be compared.
func (b *bench) scenes() (scenes [maxRuns]*timeline.Scene) {
	copy(scenes[:], b.Scenes())
	return scenes
}

// draw brings the canvases up to date.
func (b *bench) draw(now time.Duration, resting bool) {
	survey, changed := b.Survey(), b.loop.touched || b.scenes() != b.loop.drawn
	grown := resting || now-b.loop.surveyedAt >= renderPeriod && len(survey.Samples) != b.loop.samples
	if b.Scene() == nil {
		b.scrubber.Show(picture.Scrubber{})
	} else if changed || grown {
		b.showScrubber(picture.Scrubber{Survey: survey, Beside: b.CollectionsBeside(), Now: b.Scene().Moment})
	}
	if changed = changed || grown && kindOf(b.view).wholeRun; changed || grown {
		b.loop.drawn, b.loop.samples, b.loop.surveyedAt = b.scenes(), len(survey.Samples), now
	}
	err := b.scrubber.Tick(now)
	for run, p := range b.panes[:len(b.Scenes())] {
		if changed {
			p.stage.Duration = b.Motion()
			p.stage.Show(b.drawing(run))
		}
		err = errors.Join(err, p.stage.Tick(now))
	}
	if err != nil {
		b.fail(err)
	}
}

// catchUp has the markup follow the run, and reports whether it has.
func (b *bench) catchUp(now time.Duration) bool {
	present := outline{b.scenes(), len(b.History().Entries), b.Answers() + b.comparer.Changes + b.reasons.Changes, b.History().Complete,
		kindOf(b.view).wholeRun && b.Survey().End != nil, b.Playing(), b.Busy(), b.failure}
	if present == b.loop.rendered && !b.editorIsBehind() {
		return true
	}
	if (present.playing || present.busy) && now-b.loop.renderedAt < renderPeriod {
		return false
	}
	if present.scenes != b.loop.rendered.scenes {
		b.pagesBack, b.refusal = 0, nil
		b.afterRender(scrollConsole)
		if b.starved() {
			b.prompt()
		}
	}
	b.loop.rendered, b.loop.renderedAt = present, now
	b.guard(b.updateEditor)
	b.ctx.Update()
	b.afterRender(b.wake) // a canvas may have changed its size
	return true
}

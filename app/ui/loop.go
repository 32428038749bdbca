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
	workPerFrame = 8 * time.Millisecond
	hurriedWork  = 30 * time.Millisecond  // while the learner waits for the run, and nothing is animated
	longestFrame = 100 * time.Millisecond // time in a hidden tab does not count as watched
	renderPeriod = 100 * time.Millisecond // nobody reads words that change faster
)

// A loop is the state of a bench's animation frames. They run outside go-app, and only
// while there is something to do; the browser sends none to a hidden tab.
type loop struct {
	callback  app.Func
	requested bool
	held      bool          // a program is being compiled
	touched   bool          // by the learner, since the last frame
	last      time.Duration // the time of the last frame

	drawn      [maxRuns]*timeline.Scene
	samples    int // in the scrubber as drawn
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
	if b.loop.held {
		b.wake()
		return
	}
	more := false
	b.guard(func() {
		more = b.work(min(now-b.loop.last, longestFrame))
		b.draw(now, !more)
		more = more || slices.ContainsFunc(b.panes[:len(b.Scenes())], func(p *pane) bool { return p.stage.Moving() })
	})
	b.loop.last, b.loop.touched = now, false
	if !b.catchUp(now) || more {
		b.wake()
	}
}

func (b *bench) work(elapsed time.Duration) (more bool) {
	began := time.Now()
	mayWork := func() bool { return time.Since(began) < workPerFrame || b.Busy() && time.Since(began) < hurriedWork }
	if b.onFrame != nil {
		more = b.onFrame(mayWork)
	}
	more = b.Tick(elapsed, mayWork) || more
	mayStudy := func() bool { return time.Since(began) < hurriedWork }
	if b.Playing() {
		return true
	}
	return b.reasons.Work(mayStudy) || b.comparer.Work(mayStudy) || more
}

// scenes returns the runs' scenes in a form that can be compared.
func (b *bench) scenes() (scenes [maxRuns]*timeline.Scene) {
	copy(scenes[:], b.Scenes())
	return scenes
}

// draw brings the canvases up to date.
func (b *bench) draw(now time.Duration, resting bool) {
	survey, changed := b.Survey(), b.loop.touched || b.scenes() != b.loop.drawn
	if b.Scene() == nil {
		b.scrubber.Show(picture.Scrubber{})
	} else if changed || resting || len(survey.Samples) != b.loop.samples {
		b.showScrubber(picture.Scrubber{Survey: survey, Now: b.Scene().Moment})
	}
	changed = changed || kindOf(b.view).wholeRun && (resting || len(survey.Samples) != b.loop.samples)
	b.loop.drawn, b.loop.samples = b.scenes(), len(survey.Samples)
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

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/view/sizing"
	"heaplab/lessons/lesson"
)

func (b *bench) sizingView(run int) picture.View {
	return sizing.View{Subject: b.subject(run), Options: b.Options(run), Survey: b.SurveyOf(run), Movable: b.mayRetune, Drag: b.panes[run].drag}
}

func flagsOf(run int) flagsLine { return [...]flagsLine{firstFlags, besideFlags}[min(run, 1)] }

// editedRun is a run's program with the flags that are now in its field.
func (b *bench) editedRun(run int) player.Program {
	program := b.Program()
	program.Flags = *flagsOf(run)(&program)
	return program
}

// holdsBoundary reports whether the left and right arrows move a boundary, and not the run.
func (b *bench) holdsBoundary(run int) bool {
	return b.view == lesson.Sizing && b.mayRetune && b.Scene() != nil && sizing.Has(b.Options(run), b.panes[run].board.Selected)
}

// moveBoundary takes the events that drag or nudge a boundary of the heap.
func (b *bench) moveBoundary(run int, e app.Event) (taken bool) {
	p, kind := b.panes[run], e.Get("type").String()
	switch {
	case !b.mayRetune:
		return false
	case kind == "keydown":
		return b.boundaryKey(run, e)
	case kind == "pointerdown" && e.Get("button").Int() == 0:
		if p.drag, p.dragged = sizing.Grab(b.editedRun(run), b.shown(run), pointOf(e)), false; p.drag != nil {
			p.board.Selected = p.drag.Boundary
			e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
		}
	case kind == "click":
		return p.dragged
	case kind == "pointermove" && p.drag == nil:
		over := sizing.Grab(b.editedRun(run), b.shown(run), pointOf(e)) != nil
		e.Get("target").Get("style").Set("cursor", flag(over, "ew-resize"))
		return true
	case kind == "pointermove":
		p.drag.To(pointOf(e).X)
	case kind == "pointerup" && p.drag != nil && p.drag.Moved():
		drag := p.drag
		p.dragged = true
		b.dispatch(func() { b.retune(run, drag.Boundary, drag.Program) })
	case kind == "pointerup" || kind == "pointercancel":
		p.drag = nil
	default:
		return false
	}
	b.loop.touched = true
	b.wake()
	return true
}

func (b *bench) boundaryKey(run int, e app.Event) (taken bool) {
	key, boundary := e.Get("key").String(), b.panes[run].board.Selected
	if key == "Escape" {
		b.panes[run].drag = nil
	}
	direction := map[string]int64{"ArrowLeft": -1, "ArrowRight": +1}[key]
	if direction == 0 || modified(e) || !b.holdsBoundary(run) {
		return false
	}
	e.PreventDefault()
	b.dispatch(func() { b.retune(run, boundary, sizing.Nudge(b.editedRun(run), boundary, direction)) })
	return true
}

// retune starts a run afresh under other flags. The boundary stays selected, so that a screen reader tells where it now is.
func (b *bench) retune(run int, boundary sizing.Boundary, tuned player.Program) {
	if tuned == b.editedRun(run) {
		return
	}
	b.edit(func(p *player.Program) { *flagsOf(run)(p) = tuned.Flags })
	if b.open(b.Program()); b.Scene() != nil {
		b.choose(run, boundary)
	}
}

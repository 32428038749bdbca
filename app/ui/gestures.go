package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/lessons/lesson"
)

// listenToPictures hands the pointer and the keys to the picture that they are aimed at.
// It passes go-app by, which would render the whole page for every move of the mouse.
func (b *bench) listenToPictures() {
	handlers := map[string]func(run int, e app.Event) graph.Outcome{
		"pointerdown": b.press, "pointermove": b.move, "pointerup": b.release, "pointercancel": b.cancel, "pointerleave": b.cancel,
		"wheel": b.wheel, "click": b.click, "keydown": b.key,
	}
	for name, handle := range handlers {
		b.listen(app.Window().GetElementByID(picturesID), name, func(e app.Event) {
			for run := range b.Scenes() {
				if e.Get("target").Get("id").String() == b.panes[run].id("heap") {
					b.input(run, e, handle)
				}
			}
		})
	}
}

func (b *bench) input(run int, e app.Event, handle func(int, app.Event) graph.Outcome) {
	if own := kindOf(b.view).input; own != nil && own(b, run, e) {
		return
	}
	wasBusy := b.board(run).Busy()
	outcome := handle(run, e)
	if outcome.Handled && e.Get("type").String() != "pointerdown" { // which gives the canvas the focus
		e.PreventDefault()
	}
	words := outcome.Chosen || outcome.Clicked != 0 || outcome.Statement != "" || outcome.Refusal != nil
	if words || wasBusy != b.board(run).Busy() || outcome.Handled && e.Get("type").String() == "keydown" {
		b.dispatch(func() { b.conclude(run, outcome) })
	}
	if b.view == lesson.ObjectGraph {
		e.Get("target").Get("style").Set("cursor", b.board(run).Cursor())
		b.loop.touched = true
		b.wake()
	}
}

// conclude does what a gesture has come to.
func (b *bench) conclude(run int, outcome graph.Outcome) {
	if b.Scene() == nil {
		return
	}
	if b.refusal = outcome.Refusal; b.board(run).Busy() {
		b.turnTo(run)
		b.Pause()
	}
	switch {
	case outcome.Clicked != 0 && b.onPick != nil && run == 0:
		b.onPick(outcome.Clicked)
	case outcome.Statement != "":
		b.Act(outcome.Statement)
	case outcome.Chosen && b.onPick == nil:
		b.choose(run, b.board(run).Selected)
	}
}

func pointOf(e app.Event) picture.Point {
	return picture.Point{X: e.Get("offsetX").Float(), Y: e.Get("offsetY").Float()}
}

func (b *bench) press(run int, e app.Event) graph.Outcome {
	if b.view != lesson.ObjectGraph || e.Get("button").Int() != 0 {
		return graph.Outcome{}
	}
	e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	return b.board(run).Press(e.Get("pointerId").Int(), pointOf(e))
}

func (b *bench) move(run int, e app.Event) graph.Outcome {
	if b.view != lesson.ObjectGraph {
		return graph.Outcome{}
	}
	return b.board(run).Move(e.Get("pointerId").Int(), pointOf(e))
}

func (b *bench) release(run int, e app.Event) graph.Outcome {
	if b.view != lesson.ObjectGraph {
		return graph.Outcome{}
	}
	return b.board(run).Release(e.Get("pointerId").Int(), pointOf(e))
}

func (b *bench) cancel(run int, _ app.Event) graph.Outcome { return b.board(run).Cancel() }

// wheel zooms only a graph that has the focus, or is pinched, so that the page can still be scrolled past it.
func (b *bench) wheel(run int, e app.Event) graph.Outcome {
	if b.view != lesson.ObjectGraph || !e.Get("ctrlKey").Bool() && !e.Get("target").Call("matches", ":focus").Bool() {
		return graph.Outcome{}
	}
	return b.board(run).Wheel(pointOf(e), e.Get("deltaY").Float())
}

func (b *bench) click(run int, e app.Event) graph.Outcome {
	if b.view == lesson.ObjectGraph {
		return graph.Outcome{}
	}
	target, _ := b.shown(run).Hit(pointOf(e))
	if b.onPick == nil {
		b.board(run).Selected = target.Key
	}
	b.activate(run, target)
	return graph.Outcome{Chosen: true, Clicked: target.Object}
}

func (b *bench) key(run int, e app.Event) graph.Outcome {
	key, board := e.Get("key").String(), b.board(run)
	switch {
	case modified(e):
		return graph.Outcome{}
	case b.view == lesson.ObjectGraph:
		return board.Key(key, e.Get("shiftKey").Bool())
	case key == "ArrowDown":
		board.Selected = b.neighbour(run, +1)
	case key == "ArrowUp":
		board.Selected = b.neighbour(run, -1)
	case key == "Escape":
		board.Selected = ""
	case key == "Enter":
		target, _ := b.shown(run).Find(board.Selected)
		b.activate(run, target)
		return graph.Outcome{Handled: true, Clicked: target.Object}
	default:
		return graph.Outcome{}
	}
	return graph.Outcome{Handled: true, Chosen: true}
}

// activate lets a view answer a click on one of its targets.
func (b *bench) activate(run int, target picture.Target) {
	if answer := kindOf(b.view).activate; answer != nil && target.Key != "" {
		b.dispatch(func() { answer(b, run, target) })
	}
}

// neighbour returns the picture's next target in a direction. While objects or regions are being picked, it passes over all else.
func (b *bench) neighbour(run, step int) picture.Key {
	shown, key := b.shown(run), b.board(run).Selected
	for range shown.Targets {
		key = shown.Next(key, step)
		if target, _ := shown.Find(key); b.mayStopAt(target) {
			break
		}
	}
	return key
}

func (b *bench) mayStopAt(target picture.Target) bool {
	if b.onPickRegion != nil {
		_, isRegion := picture.RegionOf(target.Key)
		return isRegion
	}
	return b.onPick == nil || target.Object != 0
}

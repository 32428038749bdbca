package ui

import (
	"strconv"

	"heaplab/app/graph"
	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/app/view/sizing"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// maxRuns is how many runs can stand side by side.
const maxRuns = 3

// A pane is the state of one run's picture. The board holds the selection of every view.
type pane struct {
	run      int
	stage    *paint.Stage
	board    graph.Board
	threaded bool         // several threads have been seen
	drag     *sizing.Drag // of a boundary of the heap
	dragged  bool         // the click that ends it is to select nothing
}

func newPane(run int) *pane {
	p := &pane{run: run}
	p.stage = paint.NewStage(p.id("heap"))
	return p
}

// id gives an element of the pane its id. The first pane's have no number.
func (p *pane) id(name string) string { return name + flag(p.run > 0, "-"+strconv.Itoa(p.run)) }

// drawing is the heap map behind a view that has no picture.
func (b *bench) drawing(run int) picture.View {
	if draw := kindOf(b.view).draw; draw != nil {
		return draw(b, run)
	}
	return kindOf(lesson.HeapMap).draw(b, run)
}

// graphView is the object graph, which words its own selection.
type graphView struct{ *graph.Board }

func (g graphView) Explain(picture.Target) text.Rich { return g.Announce() }

func (b *bench) graphView(run int) picture.View { return graphView{b.board(run)} }

// board returns a run's object graph, brought up to date.
func (b *bench) board(run int) *graph.Board {
	board := &b.panes[run].board
	board.Scene, board.Lang, board.HideGarbage, board.Editable = b.Scenes()[run], b.Lang, b.hideGarbage, b.mayAct
	if board.Picked = nil; run == 0 {
		board.Picked = b.picked
	}
	return board
}

func (b *bench) subject(run int) picture.Subject {
	board := b.board(run)
	subject := picture.Subject{Scene: board.Scene, Lang: b.Lang, Selected: board.Selected, Picked: board.Picked, HideGarbage: b.hideGarbage}
	if run == 0 {
		subject.Choosing, subject.PickedRegions = b.onPickRegion != nil, b.pickedRegions
	}
	return subject
}

// activateRegion picks a region, if an exercise is asking for some.
func (b *bench) activateRegion(run int, target picture.Target) {
	if number, isRegion := picture.RegionOf(target.Key); isRegion && run == 0 && b.onPickRegion != nil {
		b.onPickRegion(number)
	}
}

// shown returns a run's picture as it is now.
func (b *bench) shown(run int) *picture.Picture {
	b.panes[run].stage.Show(b.drawing(run))
	return b.panes[run].stage.Picture()
}

// choose selects something in one run's picture and opens the inspector on it, or with no key closes that.
func (b *bench) choose(run int, key picture.Key) {
	b.turnTo(run)
	b.panes[run].board.Selected = key
	b.Inspect(b.selectedObject())
	if key != "" {
		b.showTab(inspectorTab)
	} else if b.tab == inspectorTab {
		b.showTab(consoleTab)
	}
}

// turnTo puts a run in focus. Only that one has a selection.
func (b *bench) turnTo(run int) {
	if run != b.Focus() {
		b.panes[b.Focus()].board.Selected = ""
		b.SetFocus(run)
	}
}

func (b *bench) selection() picture.Key { return b.panes[b.Focus()].board.Selected }

func (b *bench) selectedObject() event.ID {
	if b.view == lesson.ObjectGraph {
		return b.board(b.Focus()).Object()
	}
	target, _ := b.shown(b.Focus()).Find(b.selection())
	return target.Object
}

// gesturing reports whether the learner is in the middle of dragging or aiming.
func (b *bench) gesturing() bool { return b.Scene() != nil && b.board(b.Focus()).Busy() }

func (b *bench) cancelGestures() {
	for _, p := range b.panes {
		p.drag = nil
		if p.board.Cancel(); p.board.Busy() {
			p.board.Key("Escape", false)
		}
	}
}

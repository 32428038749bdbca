// Package graph draws the heap as objects and references, and lets the learner change them.
//
// A frame becomes a model: nodes, which are objects, and slots, which are the variables and
// fields that hold references. Each node is given a cell of a grid when it is first seen, and
// keeps it, so the picture holds still while its arrows change. The grid is stretched over the
// viewport, and the camera stretches it further: zooming makes room for words, and never blurs them.
//
// A Board changes no object. Gestures and keys come in, and at most a Java statement goes
// out, for the timeline to run. The picture then changes because the heap has.
package graph

import (
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A Board is one canvas's object graph. It remembers where things are, how it is
// looked at and what the hand is doing. The zero Board is ready for a new program.
type Board struct {
	Scene    *timeline.Scene
	Lang     text.Lang
	Selected picture.Key // an object, a variable or a field
	Picked   []event.ID  // the objects that the learner has chosen in an exercise
	// HideGarbage draws garbage like any other object, while an exercise asks which is which.
	HideGarbage bool
	Editable    bool // references may be cut and dragged

	places places
	camera camera
	hand   hand
	model  *model
	laid   *model // the one that the sheet is for
	sheet  sheet  // as last drawn, which is what gestures are about
}

// An Outcome is what the page has to do about an input, besides showing the board again.
type Outcome struct {
	Handled   bool      // the browser should do nothing more with it
	Statement string    // an act to run
	Refusal   text.Rich // why what was tried cannot be done
	Chosen    bool      // Selected has changed
	Clicked   event.ID  // an object that was tapped, or entered from the keyboard
}

// Draw implements picture.Drawing.
func (b *Board) Draw(size picture.Size) *picture.Picture {
	if b.Scene == nil {
		return &picture.Picture{Size: size}
	}
	b.modelled()
	b.layOut(size)
	return b.draft().draw()
}

func (b *Board) layOut(size picture.Size) {
	b.laid = b.model
	b.sheet = sheetFor(size, b.Scene.Frame.Cycle != nil)
	b.places.assign(b.model, b.sheet.field.W, b.sheet.field.H)
	b.sheet.arrange(b.model, &b.places, b.camera)
	b.sheet.route(b.model, b.shows)
}

// Object returns the object that the selection is or refers to, or 0.
func (b *Board) Object() event.ID {
	if n := b.selectedNode(); n != nil && n.Object != nil {
		return n.ID
	}
	return 0
}

func (b *Board) selectedNode() *node {
	m := b.modelled()
	if s := m.slot[b.Selected]; s != nil {
		return s.target
	}
	return m.node[b.Selected]
}

// modelled returns the model of the scene, which is made anew only when that or the selection changes.
func (b *Board) modelled() *model {
	if wanted := (viewpoint{b.Scene, b.Lang, b.Selected, b.HideGarbage}); b.model == nil || b.model.viewpoint != wanted {
		b.hand.refusal, b.hand.direct = nil, false
		b.model = newModel(wanted, b.model)
	}
	return b.model
}

// current also lays the model out, since input may come before the next picture.
func (b *Board) current() *model {
	if b.modelled() != b.laid && b.Scene != nil && b.sheet.W > 0 {
		b.layOut(b.sheet.Size)
	}
	return b.model
}

func (b *Board) choose(key picture.Key) Outcome {
	changed := key != b.Selected
	b.Selected = key
	return Outcome{Handled: true, Chosen: changed}
}

package graph

import (
	"math"
	"slices"

	"heaplab/app/picture"
	"heaplab/app/text"
)

// A hand is what the learner is in the middle of.
type hand struct {
	fingers []finger
	gesture gesture
	grip    hit  // what the first finger came down on
	hover   hit  // what the mouse is over
	direct  bool // the last input moved something by hand
	refusal text.Rich

	aimed, candidate picture.Key // from the keyboard: a slot, and the node that it would point at
}

type finger struct {
	id       int
	from, at point
}

type gesture int

const (
	tapping gesture = iota // so far
	panning
	pinching
	pulling  // a reference
	carrying // a node, to another cell
	spoilt   // nothing more will come of it
)

const (
	// wobble is how far a tap may stray.
	wobble = 6
	// leastPull is how far a reference has to be pulled before letting go does anything.
	leastPull = 16
)

// Busy reports whether the learner is in the middle of something that a change of scene would disturb.
func (b *Board) Busy() bool { return len(b.hand.fingers) > 0 || b.hand.aimed != "" && b.aim() != nil }

// Cursor returns the CSS cursor for where the mouse is.
func (b *Board) Cursor() string {
	switch h := b.hand; {
	case len(h.fingers) > 0 && h.gesture == spoilt:
		return "not-allowed"
	case len(h.fingers) > 0 && h.gesture != tapping:
		return "grabbing"
	case h.hover.part == handle && b.Editable:
		return "grab"
	case h.hover.part != background:
		return "pointer"
	}
	return "default"
}

// Press takes a pointer's coming down.
func (b *Board) Press(pointer int, at picture.Point) Outcome {
	h := &b.hand
	h.fingers = slices.DeleteFunc(h.fingers, func(f finger) bool { return f.id == pointer })
	h.fingers, h.refusal = append(h.fingers, finger{pointer, at, at}), nil
	if h.gesture = pinching; len(h.fingers) == 1 {
		h.gesture, h.grip = tapping, b.hitAt(at)
	}
	return Outcome{Handled: true}
}

// Move takes a pointer's moving, whether it is down or not.
func (b *Board) Move(pointer int, at picture.Point) Outcome {
	h := &b.hand
	i := slices.IndexFunc(h.fingers, func(f finger) bool { return f.id == pointer })
	if i < 0 {
		b.hoverAt(at)
		return Outcome{}
	}
	before := h.fingers[i].at
	if h.gesture == tapping && distance(h.fingers[i].from, at) <= wobble {
		return Outcome{Handled: true}
	}
	h.fingers[i].at, h.direct = at, true
	if h.gesture == tapping {
		if refusal := b.beginDrag(); refusal != nil {
			return b.refuse(refusal)
		}
	}
	switch {
	case h.gesture == panning:
		b.camera.pan(b.sheet.view, at.X-before.X, at.Y-before.Y)
	case h.gesture == pinching && len(h.fingers) == 2:
		other := h.fingers[1-i].at
		b.camera.zoomAt(b.sheet.view, xy((before.X+other.X)/2, (before.Y+other.Y)/2), max(distance(at, other), 1)/max(distance(before, other), 1))
		b.camera.pan(b.sheet.view, (at.X-before.X)/2, (at.Y-before.Y)/2)
	}
	return Outcome{Handled: true}
}

func (b *Board) hoverAt(at point) {
	if b.hand.hover = b.hitAt(at); b.hand.aimed != "" {
		if n := b.nodeAt(at); n != nil {
			b.hand.candidate = n.key
		}
	}
}

func (b *Board) beginDrag() (refusal text.Rich) {
	h, m := &b.hand, b.current()
	s := m.slot[h.grip.key]
	switch {
	case s != nil && b.Editable:
		// What can only be cut may still be pulled off.
		if _, refusal = m.place(s); refusal != nil {
			if _, uncuttable := m.cut(s); uncuttable != nil {
				h.gesture = spoilt
				return refusal
			}
		}
		h.gesture, h.aimed = pulling, ""
	case h.grip.part == body && b.camera.zoom == 0:
		h.gesture = carrying
	default:
		h.gesture = panning
	}
	return nil
}

// Release takes a pointer's being lifted.
func (b *Board) Release(pointer int, at picture.Point) Outcome {
	h := &b.hand
	i := slices.IndexFunc(h.fingers, func(f finger) bool { return f.id == pointer })
	if i < 0 {
		return Outcome{}
	}
	outcome := b.Move(pointer, at)
	switch aim, n := b.aim(), b.current().node[h.grip.key]; {
	case h.gesture == tapping:
		outcome = b.tap(at)
	case h.gesture == pulling && aim != nil:
		outcome = b.commit(aim)
	case h.gesture == carrying && n != nil:
		b.places.move(b.current(), n, b.sheet.cellAt(at))
	}
	h.fingers, h.direct, h.hover = slices.Delete(h.fingers, i, i+1), false, hit{}
	h.gesture = panning // for a finger that stays down after a pinch
	return outcome
}

func (b *Board) tap(at point) Outcome {
	h, m := &b.hand, b.current()
	if h.aimed != "" {
		if n := b.nodeAt(at); n != nil {
			h.candidate = n.key
			return b.commit(b.aim())
		}
		h.aimed = ""
		return Outcome{Handled: true}
	}
	if s := m.slot[h.grip.key]; s != nil && h.grip.part == cutButton {
		return b.act(m.cut(s))
	}
	outcome := b.choose(h.grip.key)
	if h.grip.part == body {
		outcome.Clicked = b.Object()
	}
	return outcome
}

// Cancel drops whatever the pointers were doing, as when the browser takes them over or the mouse leaves.
func (b *Board) Cancel() Outcome {
	b.hand.fingers, b.hand.hover, b.hand.direct = nil, hit{}, false
	return Outcome{}
}

// Wheel zooms around a point. The delta is in pixels, and positive zooms out.
func (b *Board) Wheel(at picture.Point, delta float64) Outcome {
	before := b.camera
	b.camera.zoomAt(b.sheet.view, at, math.Exp(-picture.Clamp(delta, -120, 120)/400))
	b.hand.direct = true
	return Outcome{Handled: b.camera != before}
}

func (b *Board) act(statement string, refusal text.Rich) Outcome {
	if refusal != nil {
		return b.refuse(refusal)
	}
	return Outcome{Handled: true, Statement: statement}
}

func (b *Board) refuse(refusal text.Rich) Outcome {
	b.hand.refusal = refusal
	return Outcome{Handled: true, Refusal: refusal}
}

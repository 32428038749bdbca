package picture

import (
	"math"
	"slices"
)

// A Change leads from one picture to another. Shapes in both travel, and the others fade.
type Change struct {
	parts []part
	shown Picture
}

// A part is a shape that is on its way. If it is in only one of the pictures, it may come out of a shape of the other, or go into one.
type part struct {
	from, to *Shape
	holder   *Shape
	still    bool
}

// Between returns the change from one picture to another.
func Between(from, to *Picture) *Change {
	before, after := indexOf(from), indexOf(to)
	c := &Change{parts: make([]part, 0, len(to.Shapes)), shown: Picture{Size: to.Size, Targets: to.Targets}}
	var travellers []part
	for i := range to.Shapes {
		shape := &to.Shapes[i]
		switch old := before.shapes[shape.Key]; {
		case old == nil:
			c.parts = append(c.parts, part{to: shape, holder: before.holder(shape)})
		case len(shape.Holds) > 0 && math.Hypot(old.X-shape.X, old.Y-shape.Y) > 24: // far enough to pass over others
			travellers = append(travellers, part{from: old, to: shape})
		default:
			c.parts = append(c.parts, part{from: old, to: shape, still: shape.LooksLike(*old)})
		}
	}
	for i := range from.Shapes {
		// What is all but gone is let go, or changes that keep interrupting each other would pile shapes up.
		if shape := &from.Shapes[i]; after.shapes[shape.Key] == nil && shape.Fade < 0.5 {
			c.parts = append(c.parts, part{from: shape, holder: after.holder(shape)})
		}
	}
	c.parts = append(c.parts, travellers...)
	c.shown.Shapes = make([]Shape, len(c.parts))
	return c
}

// At returns the picture at a time from 0 to 1. It holds until the next call.
func (c *Change) At(t float64) *Picture {
	t = t * t * (3 - 2*t)
	for i, p := range c.parts {
		switch shown := &c.shown.Shapes[i]; {
		case p.still:
			*shown = *p.to
		case p.from == nil:
			*shown = passing(*p.to, p.holder, 1-t)
		case p.to == nil:
			*shown = passing(*p.from, p.holder, t)
		default:
			*shown = moving(p.from, *p.to, t)
		}
	}
	return &c.shown
}

type index struct{ shapes, holders map[Key]*Shape }

func indexOf(p *Picture) index {
	x := index{make(map[Key]*Shape, len(p.Shapes)), map[Key]*Shape{}}
	for i := range p.Shapes {
		shape := &p.Shapes[i]
		x.shapes[shape.Key] = shape
		for _, key := range shape.Holds {
			x.holders[key] = shape
		}
	}
	return x
}

func (x index) holder(shape *Shape) *Shape {
	if holder := x.holders[shape.Key]; holder != nil || shape.Source == "" {
		return holder
	}
	return x.shapes[shape.Source]
}

func moving(old *Shape, shape Shape, t float64) Shape {
	shape.Rect = mixRects(old.Rect, shape.Rect, t)
	shape.Dead = mix(old.Dead, shape.Dead, t)
	shape.Fade = mix(old.Fade, shape.Fade, t)
	if len(shape.Points) == len(old.Points) {
		shape.Points = slices.Clone(shape.Points)
		for i, p := range old.Points {
			shape.Points[i] = Point{mix(p.X, shape.Points[i].X, t), mix(p.Y, shape.Points[i].Y, t)}
		}
	}
	if !shape.Label.Fits(shape.Rect) {
		shape.Label = old.Label
	}
	return shape.tidy()
}

// passing returns a shape that the other picture lacks, on its way there.
func passing(shape Shape, holder *Shape, gone float64) Shape {
	if holder != nil {
		shape.Rect = mixRects(shape.Rect, holder.Rect, gone)
		gone *= gone * gone // stay in sight for most of the journey
	}
	shape.Fade = mix(shape.Fade, 1, gone)
	return shape.tidy()
}

// tidy drops a label that a changing box is too small for just now.
func (s Shape) tidy() Shape {
	if !s.Label.Fits(s.Rect) {
		s.Label = Label{}
	}
	return s
}

func mixRects(a, b Rect, t float64) Rect {
	return Rect{mix(a.X, b.X, t), mix(a.Y, b.Y, t), mix(a.W, b.W, t), mix(a.H, b.H, t)}
}

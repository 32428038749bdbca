package picture

import (
	"cmp"
	"math"
	"slices"
)

// Between returns the picture at time t of the change from one picture to another.
// Time runs from 0 to 1. Shapes in both pictures travel, and the others fade.
func Between(from, to *Picture, t float64) *Picture {
	if t >= 1 {
		return to
	}
	c := change{before: indexOf(from), after: indexOf(to), t: t * t * (3 - 2*t)}
	between := &Picture{Size: to.Size, Targets: to.Targets}
	var travellers []Shape
	for _, shape := range to.Shapes {
		if c.travels(shape.Key) {
			travellers = append(travellers, c.arriving(shape))
		} else {
			between.add(c.arriving(shape))
		}
	}
	for _, shape := range from.Shapes {
		// What is all but gone is let go, or changes that keep interrupting each other would pile shapes up.
		if _, stays := c.after.shapes[shape.Key]; !stays && shape.Fade < 0.5 {
			between.add(c.passing(shape, c.after, c.t))
		}
	}
	between.add(travellers...)
	return between
}

type change struct {
	before, after index
	t             float64
}

type index struct {
	shapes  map[Key]*Shape
	holders map[Key]*Shape
}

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

func (x index) source(shape Shape) *Shape {
	if shape.Source == "" {
		return nil
	}
	return x.shapes[shape.Source]
}

// travels reports whether a box of objects goes far enough to pass over others.
func (c change) travels(key Key) bool {
	a, b := c.before.shapes[key], c.after.shapes[key]
	return a != nil && b != nil && len(b.Holds) > 0 && math.Hypot(a.X-b.X, a.Y-b.Y) > 24
}

func (c change) arriving(shape Shape) Shape {
	old := c.before.shapes[shape.Key]
	if old == nil {
		return c.passing(shape, c.before, 1-c.t)
	}
	shape.Rect = mixRects(old.Rect, shape.Rect, c.t)
	shape.Dead = mix(old.Dead, shape.Dead, c.t)
	shape.Fade = mix(old.Fade, shape.Fade, c.t)
	if len(shape.Points) == len(old.Points) {
		shape.Points = slices.Clone(shape.Points)
		for i, p := range old.Points {
			shape.Points[i] = Point{mix(p.X, shape.Points[i].X, c.t), mix(p.Y, shape.Points[i].Y, c.t)}
		}
	}
	if !shape.Label.Fits(shape.Rect) {
		shape.Label = old.Label
	}
	return shape.tidy()
}

// passing returns a shape that the other picture lacks, on its way there.
func (c change) passing(shape Shape, other index, gone float64) Shape {
	if holder := cmp.Or(other.holders[shape.Key], other.source(shape)); holder != nil {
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

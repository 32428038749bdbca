// Package paint puts pictures on the page.
//
// A picture is first reduced to marks, of which there are only two kinds: a path and
// a line of text. SVG writes them as elements, for pages that must be readable before
// the program has loaded. A Stage sends them to a canvas as one batch of numbers a frame. Marks
// name their colours, and the stylesheet says what the names mean, so both follow the theme.
package paint

import (
	"math"

	"heaplab/app/picture"
)

// A mark is a Path or a Text.
type mark struct {
	Path         path
	Fill, Stroke picture.Ink
	Weight       float64
	Dash         picture.Dash
	Fade         float64
	Text         *lettering
}

type lettering struct {
	Words        string
	X, Y         float64 // of the baseline
	Size         float64
	Room         float64 // the width that the layout allowed for
	Align        picture.Align
	Bold, Turned bool
}

// eachMark reduces a picture to marks, from the back to the front.
func eachMark(p *picture.Picture, use func(*mark)) {
	var marks []mark
	for i := range p.Shapes {
		shape := &p.Shapes[i]
		switch marks = marks[:0]; shape.Form {
		case picture.Box:
			marks = label(box(marks, shape), shape)
		case picture.Arrow:
			marks = arrow(marks, shape)
		case picture.Line:
			marks = append(marks, inked(polyline(shape.Points), shape.Look))
		}
		for j := range marks {
			marks[j].Fade = shape.Fade
			use(&marks[j])
		}
	}
}

func inked(p path, look picture.Look) mark {
	return mark{Path: p, Fill: look.Fill, Stroke: look.Stroke, Weight: look.Weight, Dash: look.Dash}
}

func box(marks []mark, s *picture.Shape) []mark {
	if s.Fill == "" && s.Stroke == "" {
		return marks
	}
	outline := roundRect(s.Rect, s.Radius, s.Radius)
	if dead := (picture.Rect{X: s.X, Y: s.Y, W: s.W, H: s.H * s.Dead}); dead.H >= 1 {
		edge := s.Look
		edge.Fill = ""
		ground, stripes := picture.Garbage, picture.Hatch
		if s.Hatch != "" {
			ground, stripes = s.Fill, s.Hatch
		}
		marks = append(marks,
			mark{Path: outline, Fill: s.Fill},
			mark{Path: roundRect(dead, s.Radius, max(0, s.Radius-(s.H-dead.H))), Fill: ground},
			mark{Path: hatching(dead, min(s.Radius, s.W/2, s.H/2)/3), Stroke: stripes, Weight: 1.2},
			inked(outline, edge))
	} else {
		marks = append(marks, inked(outline, s.Look))
	}
	if s.Badge != "" {
		marks = append(marks, badge(s)...)
	}
	return marks
}

// badge is a tick in a disc, on the top edge of a box.
func badge(s *picture.Shape) []mark {
	radius := max(3, min(6, s.W/2))
	x, y, k := s.Right()-min(radius-1, s.W/2), s.Y, radius/6
	disc := picture.Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}
	return []mark{
		{Path: roundRect(disc, radius, radius), Fill: s.Badge, Stroke: picture.Paper, Weight: 1},
		{Path: path{'M', x - 2.8*k, y, 'L', x - 0.8*k, y + 2.2*k, 'L', x + 2.8*k, y - 2*k}, Stroke: picture.Paper, Weight: 1.6 * k},
	}
}

func label(marks []mark, s *picture.Shape) []mark {
	if len(s.Label.Lines) == 0 {
		return marks
	}
	const capitalsAbove = 0.36 // how far the middle of the letters is above the baseline
	size, centre := s.Label.Size(), s.Centre()
	x := [...]float64{picture.Centred: centre.X, picture.Left: s.X, picture.Right: s.Right()}[s.Label.Align]
	offset, room := -size.H/2, s.W
	if s.Label.Turned {
		offset, room = -size.W/2, s.H
	}
	for _, line := range s.Label.Lines {
		baseline := offset + line.Size*(picture.Leading/2+capitalsAbove)
		offset += line.Size * picture.Leading
		at := picture.Point{X: x, Y: centre.Y + baseline}
		if s.Label.Turned {
			at = picture.Point{X: x + baseline, Y: centre.Y}
		}
		marks = append(marks, mark{Fill: line.Ink, Text: &lettering{
			Words: line.Text, X: at.X, Y: at.Y, Size: line.Size, Room: math.Ceil(room),
			Align: s.Label.Align, Bold: line.Bold, Turned: s.Label.Turned,
		}})
	}
	return marks
}

func arrow(marks []mark, s *picture.Shape) []mark {
	last := len(s.Points) - 3
	first, second, tip := s.Points[last], s.Points[last+1], s.Points[last+2]
	// The head points along the last stretch of the curve, not its tangent at the very tip.
	dx, dy := tip.X-(0.88*second.X+0.12*first.X), tip.Y-(0.88*second.Y+0.12*first.Y)
	k := (3.5 + 2.5*s.Weight) / max(math.Hypot(dx, dy), 0.01)
	dx, dy = dx*k, dy*k
	x, y := tip.X-dx, tip.Y-dy
	shaft := path{'M', s.Points[0].X, s.Points[0].Y}
	for p := s.Points[1:last]; len(p) > 0; p = p[3:] {
		shaft = append(shaft, 'C', p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
	}
	shaft = append(shaft, 'C', first.X, first.Y, second.X, second.Y, x, y)
	head := path{'M', tip.X, tip.Y, 'L', x - dy/2, y + dx/2, 'L', x + dy/2, y - dx/2}
	return append(marks, inked(shaft, s.Look), mark{Path: head, Fill: s.Stroke})
}

// A path is commands, each followed by its numbers. M, L and C are SVG's. R is a whole
// rectangle: its corner, its size, and the radii of its top corners and its bottom ones.
type path []float64

func polyline(points []picture.Point) path {
	p, command := make(path, 0, 3*len(points)), 'M'
	for _, point := range points {
		p, command = append(p, float64(command), point.X, point.Y), 'L'
	}
	return p
}

// roundRect keeps the radii from going below zero in a squeezed picture, which a canvas would refuse.
func roundRect(r picture.Rect, top, bottom float64) path {
	most := min(r.W, r.H) / 2
	return path{'R', r.X, r.Y, r.W, r.H, max(0, min(top, most)), max(0, min(bottom, most))}
}

// hatching crosses a rectangle with diagonals, keeping a margin to stay inside round corners.
// They lie on one grid for the whole picture, so that neighbours' lines join up.
func hatching(r picture.Rect, margin float64) path {
	const pitch = 8
	left, top, right, bottom := r.X+margin, r.Y+margin, r.Right()-margin, r.Bottom()-margin
	var p path
	for sum := math.Ceil((left+top)/pitch) * pitch; top < bottom && sum < right+bottom; sum += pitch {
		from, to := max(left, sum-bottom), min(right, sum-top)
		p = append(p, 'M', from, sum-from, 'L', to, sum-to)
	}
	return p
}
